"""The time and memory that reading a pack takes, at the usual size and at ten times that."""

import csv
import io
import json
import tempfile
import time
import tracemalloc
from pathlib import Path

from kwan_tui.words.pack import read_pack
from kwan_tui.words.topics import built_in_topics
from tests.support.workbooks import ods, xlsx

USUAL_TOPICS, WORDS = 30, 20


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


FORMATS = {
    "csv": as_csv,
    "json": lambda rows: json.dumps({topic: words.split(", ") for topic, words in rows[1:]}).encode(),
    "xlsx": lambda rows: xlsx({"Cards": rows}),
    "ods": lambda rows: ods({"Cards": rows}),
}


def cost(path):
    """The least processor time of nine, in ms, and the peak of Python's heap, in KB."""
    times = []
    for _ in range(9):
        began = time.process_time()
        read_pack(path, "en")
        times.append(time.process_time() - began)
    tracemalloc.start()
    read_pack(path, "en")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * min(times), peak / 1024


def main():
    words = built_in_topics("en").plain_words(())
    rows = [[f"Topic {n}", ", ".join(words[n * 7 : n * 7 + WORDS])] for n in range(10 * USUAL_TOPICS)]
    with tempfile.TemporaryDirectory() as folder:
        for name, save in FORMATS.items():
            path, costs = Path(folder, f"pack.{name}"), []
            for count in (USUAL_TOPICS, 10 * USUAL_TOPICS):
                path.write_bytes(save([["topic", "words"], *rows[:count]]))
                costs.append(cost(path))
            (ms, kb), (more_ms, more_kb) = costs
            print(f"{name}: {ms:.1f} → {more_ms:.1f} ms (×{more_ms / ms:.1f})", end=", ")
            print(f"{kb:.0f} → {more_kb:.0f} KB (×{more_kb / kb:.1f})")


if __name__ == "__main__":
    main()
