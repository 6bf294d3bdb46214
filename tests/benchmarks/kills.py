"""200 kills at random moments, 100 in each game. It fails on the first event that was shown and lost."""

import os
import tempfile
from pathlib import Path

from core.store.user_data import UserData
from tests.support.kills import kill_and_check

if __name__ == "__main__":
    for game in ("kwan", "twardowski"):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PARLOUR_HOME"] = folder
            events = kill_and_check(UserData(Path(folder)), game, kills=100, seed=1)
            print(f"{game}: 100 kills, {events} events, none lost; every game resumed and ended", flush=True)
