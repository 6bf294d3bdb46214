"""The link for browsers, and its QR code. Only a host is shown them."""

import functools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import segno
from textual.widget import Widget

from core.graphics.canvas import Canvas
from core.graphics.pixels import Picture
from core.i18n import _
from core.ui.pages.commands import Command, on
from core.ui.pages.page import Page
from core.ui.widgets.box import Box
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView, line, lines

if TYPE_CHECKING:
    from core.ui.hosting.host_session import HostSession

QUIET_ZONE = 4  # modules of white round the code, where there is room


@functools.lru_cache(maxsize=4)
def qr_picture(link: str, most: int) -> Picture:
    """Black on white whatever the terminal's colours. Empty if it needs more than so many pixels."""
    code = segno.make_qr(link, error="L")
    border = min(QUIET_ZONE, (most - len(code.matrix)) // 2)
    rows = code.matrix_iter(border=border) if border > 0 else ()
    return tuple("".join("k" if dark else "x" for dark in row) for row in rows)


class WebInvitationPage(Page):
    def __init__(self, hosting: "HostSession") -> None:
        super().__init__()
        self._hosting, self._server = hosting, hosting.server

    def heading(self) -> tuple[Piece, str]:
        return _("Phones and browsers").upper(), ""

    def explain(self) -> str:
        return _(
            "Whoever opens the link sits in the same lobby as everybody else, with nothing to install.\n\n"
            "The link holds the code, so give it only to friends. Plain HTTP can be read on the way."
        )

    def commands(self) -> Sequence[Command]:
        link = self._server.web_invitation.line
        commands = [on("enter", _("go on"), self.app.back)]
        if link:
            commands.append(on("f3", _("copy the link"), lambda: self._hosting.copy_line(self.app, link)))
        if self._hosting.is_here_only:
            commands.append(on("l", _("local network"), lambda: self.attempt_later(self._hosting.open_to_network)))
        return commands

    def body(self) -> Iterable[Widget]:
        yield Box(CanvasView("qr"), TextView("scanning"), id="invitation")
        yield TextView("addresses")

    def draw_body(self) -> None:
        invitation, width = self._server.web_invitation, self.app.size.width - 2
        ssh = [self._server.invitation.line] * (0 < len(self._server.invitation.line) <= width)
        addresses = [*(line((each, "$muted")) for each in ssh), *line((invitation.line, "bold $gold")).fold(width)]
        self.text("addresses").show(lines(addresses))
        scannable = invitation.line and not invitation.remark
        room = 2 * (self.app.size.height - 2 - len(addresses))
        picture = qr_picture(invitation.line, room) if scannable else ()
        self.picture("qr").show(Canvas(picture))
        self.text("scanning").show(lines(piece for each in self._advice(bool(picture)) for piece in (each, "")))

    def _advice(self, has_picture: bool) -> Iterable[Piece]:
        invitation = self._server.web_invitation
        if invitation.remark:
            yield _(invitation.remark), "bold $gold"
            yield from ((each, "$wood") for each in invitation.said)
        elif has_picture:
            yield _("Point a phone's camera at the code, or send the link."), "bold $gold"
        else:
            yield _("Send the link. Its QR code needs a taller window."), "bold $gold"
        if self._hosting.is_here_only:
            yield _("For phones, and a QR code, press L. Anybody on this network can then try the door.")
        elif not self._server.via:
            yield _("The phone must be on the same network as this computer.")
        if self.complaint:
            yield self.complaint, "bold $bad"
        elif self._hosting.just_copied:
            yield _("Copied, if your terminal allows it. Send it to your friend."), "$good"
