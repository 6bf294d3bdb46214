"""The line to send to a friend. Only a host is shown it."""

from typing import TYPE_CHECKING

from core.i18n import _
from core.ui.pages.commands import Command, on
from core.ui.pages.page import Page
from core.ui.widgets.text_view import Piece, line, lines

if TYPE_CHECKING:
    from core.ui.hosting.host_session import HostSession


def with_join_line(note: str, hosting: "HostSession | None", width: int, *, needed: bool = False) -> Piece:
    """Two rows. A line that needs both takes the note's, as does the browsers' link unless the note is needed."""
    if not hosting:
        return note
    invitation = hosting.server.invitation
    if hosting.just_copied:
        note = _("Copied, if your terminal allows it. Send it to your friend.")
    if not invitation.line:
        return lines([note, (_(invitation.remark), "bold $gold")])
    rows = line((invitation.line, "bold $gold")).fold(width - 2)
    if (
        len(rows) == 1
        and not (needed or hosting.just_copied)
        and 0 < len(link := hosting.server.web_invitation.line) < width - 1
    ):
        return lines([rows[0], (link, "bold $gold")])
    if len(rows) > 1:
        return note if hosting.just_copied else lines(rows)
    beside = line(rows[0], "  ", _("(this machine only)"))
    return lines([note, beside if hosting.is_here_only and beside.cell_length <= width - 2 else rows[0]])


def copying(page: Page, hosting: "HostSession | None") -> list[Command]:
    if not (hosting and hosting.server.invitation.line):
        return []
    return [on("f3", _("copy the line"), lambda: hosting.copy_line(page.app, hosting.server.invitation.line))]
