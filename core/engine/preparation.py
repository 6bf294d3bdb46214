"""Opens a table once its slow things have loaded, without holding up any screen meanwhile."""

import asyncio
from collections.abc import Callable

from core.engine.table import Table


def open_when_prepared(table: Table, failed: Callable[[Exception], object]) -> None:
    def prepared(loading: "asyncio.Future[None]") -> None:
        try:
            loading.result()
            table.open()
        except Exception as error:
            failed(error)

    asyncio.get_running_loop().run_in_executor(None, table.prepare).add_done_callback(prepared)
