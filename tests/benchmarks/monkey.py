"""100,000 random events over every screen. It fails on the first crash or dead end, and names the seed."""

import argparse
import asyncio
import itertools
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from core.store.user_data import UserData
from tests.support.monkey import rampage
from tests.support.tours import TOURS


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first rampage")
    args = parser.parse_args()
    seen = Counter()
    for seed in itertools.count(args.seed):
        tour = TOURS[seed % len(TOURS)]
        with tempfile.TemporaryDirectory() as folder:
            try:
                seen += await rampage(UserData(Path(folder)), tour, Random(seed).randrange(30) // 2, 250, seed)
            except BaseException as error:
                error.add_note(f"--seed {seed}")
                raise
        if seen.total() >= args.events:
            break
    print(f"{seen.total()} events, no crash and no dead end:", dict(seen.most_common()))


if __name__ == "__main__":
    asyncio.run(main())
