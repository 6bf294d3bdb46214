"""What the benchmarks measure with. Linux only: it reads /proc."""

import os
import re
import statistics
import time
from pathlib import Path


def as_users_have_it():
    """With bytecode cached, and not inside somebody's tmux."""
    for name in ("TMUX", "STY", "SSH_CONNECTION", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)


def cpu_seconds(pid):
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e9


def memory_mb(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def median_and_p99(times):
    return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]


def ms_until(term, marker, start=None):
    """Until these bytes arrive. It does not parse the screen, which would take longer than what is measured."""
    start, seen = start or time.perf_counter(), len(term.raw)
    while marker not in term.raw[seen:]:
        term.read(1)
        assert time.perf_counter() - start < 30, f"{marker!r} never came:\n{term.text}"
    return 1000 * (time.perf_counter() - start)
