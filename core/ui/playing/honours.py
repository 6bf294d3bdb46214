"""What a game's last screen says besides the winner: an award for everybody, the best feat, and the evening so far."""

from collections.abc import Sequence
from typing import Any

from textual.content import Content

from core.game import Award
from core.i18n import _, ngettext
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import column, line

HONOURS_WIDTH = 76


def honour_lines(page: PlayPage[Any], points: Sequence[int] = ()) -> list[Content]:
    """A line for each seat, the winner's first, and up to two more."""
    summary, awards, seats = page.table.summary, page.table.awards, range(len(page.names))
    rows = []
    for seat in sorted(seats, key=lambda seat: (seat != summary.winner, -points[seat] if points else 0)):
        award = next((each for each in awards if each.seat == seat), Award(seat, _("Good sport")))
        total = f"{points[seat]:>3}   " if points else ""
        detail = f": {award.detail}" if award.detail else ""
        rows.append(line(column(page.player(seat), 14), (total, "bold"), (award.title, "$gold"), (detail, "$muted")))
    if best := max(summary.feats, key=lambda feat: feat.merit, default=None):
        title = _(page.table.game.feat_title)
        rows.append(line((f"{title}: ", "$muted"), (best.text, "bold"), "  ", page.player(best.seat)))
    if (evening := page.sitting.evening) and len(seats) > 1:
        rows.append(line((_("This evening:"), "$muted"), " ", _series(page, evening.series)))
    rows = [row.truncate(HONOURS_WIDTH, ellipsis=True) for row in rows]
    indent = " " * ((HONOURS_WIDTH - max(row.cell_length for row in rows)) // 2)
    return [line(indent, row) for row in rows]


def _series(page: PlayPage[Any], wins: Sequence[int]) -> Content:
    if len(wins) == 2:
        return line(page.player(0), (f" {wins[0]} : {wins[1]} ", "bold"), page.player(1))
    winners = sorted((seat for seat, count in enumerate(wins) if count), key=lambda seat: -wins[seat])
    return Content(", ").join(line(page.player(seat), (f" {wins[seat]}", "bold")) for seat in winners) or line("0")


def rematch_offer(page: PlayPage[Any]) -> list[Content]:
    """A line for the prompt after a lopsided game; once it is accepted, another that says what the help is."""
    evening = page.sitting.evening
    if not (evening and evening.offer and page.sitting.seats):
        return []
    changes = [
        f"{name} {_stars(now)} → {_stars(then)}" if now else f"{name} {_stars(then)}"
        for name, now, then in zip(page.names, page.table.setup.handicaps, evening.offer, strict=True)
        if now != then
    ]
    stars = ngettext("{count} player", "{count} players", len(changes)) if changes[2:] else ", ".join(changes)
    if evening.accepted:
        told = _("Help in the rematch: {stars}", stars=stars), "bold $good"
    elif any(page.table.setup.handicaps):
        told = _("A closer rematch? H changes the help: {stars}", stars=stars), "$gold"
    else:
        told = _("A closer rematch? H gives help: {stars}", stars=stars), "$gold"
    helped = [seat for seat, steps in enumerate(evening.offer) if steps and evening.accepted]
    given = [(page.table.game.handicap_told(evening.next_setup, helped[0]), "$good")] if len(helped) == 1 else []
    return [line(each).truncate(page.app.size.width - 2, ellipsis=True) for each in (told, *given)]


def _stars(steps: int) -> str:
    return "★" * steps or _("none")
