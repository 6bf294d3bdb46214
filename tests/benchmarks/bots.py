"""Do better bots win, and how long do games last? 1,000 seeded games for each line, with seats swapped."""

from core.engine.simulation import simulate, tally
from core.i18n import LANGUAGES
from kwan_tui.game import KWAN
from tests.support.tables import setup_of
from twardowski_tui.game import TWARDOWSKI

GAMES = 1000


def report(game, bots, **values):
    result = tally(list(simulate(game, setup_of(game, (), bots, **values), GAMES, seed=1)), len(bots))
    share = result.wins[0] / sum(result.wins)
    print(f"{game.name} {values} {bots}: {share:.1%} of {sum(result.wins)} decided, {result.median_rounds:g} rounds")


def main():
    for game in (KWAN, TWARDOWSKI):
        for bots in (("hard", "normal"), ("normal", "easy")):
            report(game, bots)
    for language in LANGUAGES:
        report(KWAN, ("normal", "normal"), lang=language)


if __name__ == "__main__":
    main()
