"""A port on loopback that stands for the network between a browser and a host: it can be slow, and cut."""

import asyncio
import contextlib
import re
import threading


class FarLink:
    def __init__(self, link, round_trip=0.0):
        """`self.link` leads to the same page as `link`."""
        self._port, self._delay = int(re.search(r":(\d+)/", link)[1]), round_trip / 2
        self._loop, self._writers, self._lost = asyncio.new_event_loop(), set(), set()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.link = link.replace(f":{self._port}/", f":{self._server.sockets[0].getsockname()[1]}/")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        """Both ends are told."""
        for writer in list(self._writers):
            self._loop.call_soon_threadsafe(writer.close)

    def change_network(self):
        """The connections that are open carry nothing more, and neither end is told."""
        self._lost |= self._writers

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _close(self):
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _connect(self, near_reader, near_writer):
        self._writers.add(near_writer)
        await asyncio.sleep(2 * self._delay)  # TCP's own greeting
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers.add(far_writer)
        await asyncio.gather(self._carry(near_reader, far_writer), self._carry(far_reader, near_writer))

    async def _carry(self, reader, writer):
        with contextlib.suppress(OSError):
            while data := await reader.read(1 << 16):
                if writer not in self._lost:
                    self._loop.call_later(self._delay, lambda data=data: writer.is_closing() or writer.write(data))
        if writer not in self._lost:
            self._loop.call_later(self._delay, writer.close)
