"""Head-to-head records and best feats, as the lines of History's tabs."""

from core.engine.registry import games
from core.i18n import _, ngettext
from core.store.history import History, title_of
from core.ui.widgets.text_view import Piece, column, line
from core.ui.widgets.theme import seat_style

BEST = 8


def rivalry_lines(history: History) -> list[Piece]:
    return [
        line(
            column((title_of(rivalry.game), "$muted"), 20),
            column((rivalry.one, seat_style(0)), 13, right=True),
            (f" {rivalry.one_won:>3} : {rivalry.other_won:<3} ", "bold"),
            column((rivalry.other, seat_style(1)), 14),
            (ngettext("{count} game", "{count} games", rivalry.games), "$muted"),
        )
        for rivalry in history.rivalries()
    ]


def feat_lines(history: History) -> list[Piece]:
    report: list[Piece] = []
    for game in games().values():
        if feats := history.best_feats(game.name, BEST):
            report.append((f"{_(game.title)}: {_(game.feats_title)}", "bold $gold"))
            report += [line((f"{n:>3}  ", "$muted"), column(who, 14), what) for n, (who, what) in enumerate(feats, 1)]
            report.append("")
    return report
