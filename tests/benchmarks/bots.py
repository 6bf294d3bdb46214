"""Do better bots win, does a handicap even a game, and does `match` match? Seeded games, with seats swapped."""

import argparse
from multiprocessing import Pool

from core.engine.simulation import simulate, tally
from core.i18n import LANGUAGES
from core.seats import MOST_HANDICAP
from kwan_tui.game import KWAN
from tests.support.tables import setup_of
from twardowski_tui.game import TWARDOWSKI

GAMES = {game.name: game for game in (KWAN, TWARDOWSKI)}
SEEN_BY_MATCH = 5


def results_of(game, setup, count):
    if setup.seats[0].bot != "match":
        return list(simulate(game, setup, count, seed=1))
    # Each result is that of a new `match` bot's sixth game.
    return [list(simulate(game, setup, SEEN_BY_MATCH + 1, seed))[-1] for seed in range(count)]


def line(job):
    count, name, bots, values = job
    result = tally(results_of(GAMES[name], setup_of(GAMES[name], (), bots, **values), count), len(bots))
    share = result.wins[0] / sum(result.wins)
    return f"{name} {values} {bots}: {share:.1%} of {sum(result.wins)} decided, {result.median_rounds:g} rounds"


def pairings(part, name):
    if part == "levels":
        return [(bots, {}) for bots in (("hard", "normal"), ("normal", "easy"))]
    if part == "handicaps":
        return [(("easy", "hard"), {"handicaps": (steps, 0)}) for steps in range(MOST_HANDICAP + 1)]
    if part == "match":
        return [(("match", level), {}) for level in ("easy", "normal", "hard")]
    if part == "length":
        return [(("normal", "normal"), {"lang": language}) for language in LANGUAGES if name == KWAN.name]
    raise SystemExit(f"There is no part called {part!r}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["levels", "handicaps", "match", "length"])
    parser.add_argument("--games", type=int, default=1000)
    args = parser.parse_args()
    jobs = [(args.games, name, *each) for part in args.parts for name in GAMES for each in pairings(part, name)]
    with Pool() as pool:
        for report in pool.imap(line, jobs):
            print(report, flush=True)


if __name__ == "__main__":
    main()
