"""The host's own page: where the friends are, the line for them, the code, and the guests."""

import functools
from collections.abc import Awaitable, Callable, Sequence

from textual.widget import Widget

from core.hosting.host import Listener
from core.hosting.limits import DEFAULT_BIND, DEFAULT_PORT, DEFAULT_WEB_PORT, EVERYWHERE
from core.hosting.relay_address import LONGEST, RelayAddress, relay_address
from core.i18n import N_, Refusal, _
from core.ui.hosting.host_session import HostSession
from core.ui.hosting.invitation import copying, with_join_line
from core.ui.hosting.offer_rows import offer_rows
from core.ui.menu.group import TerminalGroup
from core.ui.pages.commands import Command, on
from core.ui.pages.editor import Editor
from core.ui.pages.form import FormPage, Row
from core.ui.widgets.text_view import Piece, TextView, line, lines

FAR = "far"
_PLACES = {
    DEFAULT_BIND: (N_("this machine"), N_("For friends who are logged in to this computer.")),
    EVERYWHERE: (N_("local network"), N_("For the same home or office. Anybody on it can try the door.")),
    FAR: (N_("far away"), N_("Through an SSH server that you can log in to, and that allows remote forwarding.")),
}


class HostPage(FormPage):
    def __init__(self, group: TerminalGroup, server: Listener, hosting: HostSession | None = None) -> None:
        """Without a session, the server is yet to listen."""
        super().__init__()
        self._group, self._server, self._hosting = group, server, hosting
        self._place = FAR if server.via else server.bind
        self._port, self._relay = Editor(5), Editor(LONGEST, server.via)
        self._busy = self._browsers = False

    def heading(self) -> tuple[Piece, str]:
        return _("Hosting").upper(), ""

    def explain(self) -> str:
        return _(
            "Say where your friends are, and send them the line that starts with ssh. "
            "They install nothing, and get the games and nothing else."
        )

    def rows(self) -> Sequence[Row]:
        place = _(_PLACES[self._place][0]) if self._place in _PLACES else self._place
        rows = [Row(_("Your friends are"), _("Whoever can reach it still needs the code."), place, step=self._relocate)]
        if self._place == FAR:
            about = _("Type it as you would for ssh, and press Enter.")
            rows.append(Row(_("SSH server"), about, "user@host", editor=self._relay))
        about = _("Friends without a terminal open a link, or scan its QR code.")
        rows.append(
            Row(
                _("Phones and browsers"),
                about,
                _("yes") if self._seats_browsers else _("no"),
                step=self._switch_browsers,
            )
        )
        if not (hosting := self._hosting):
            port = Row(_("Port"), _("Change it if it is in use."), str(DEFAULT_PORT), editor=self._port)
            return [*rows, port, Row(_("Start hosting"), run=self._start, apart=True)]
        host = self._server.host
        if hosting.seats_browsers:
            rows.append(Row(_("Show the link and its QR code"), run=lambda: hosting.open_web_invitation(self.app)))
        rows.append(Row(_("Make a new code"), _("Those who are in stay in."), run=host.new_code))
        rows += offer_rows(self.app, host.lobby)
        rows += [
            Row(
                _("Remove {name}", name=guest.name or "?"),
                _("Make a new code too, or they may come back."),
                run=functools.partial(host.remove, guest),
                apart=not n,
                key=guest,
            )
            for n, guest in enumerate(guest for guest in host.lobby.guests if not guest.is_host)
        ]
        stop = functools.partial(self.attempt_later, hosting.stop)
        return [*rows, Row(_("Stop hosting"), _("This ends every table."), run=stop, apart=True)]

    def enter(self, row: Row) -> Command:
        if not self._hosting:
            return on("enter", _("start"), self._start)
        if row.editor is self._relay:
            return on(
                "enter",
                _("connect"),
                lambda: self._slowly(self._server.listen_through, relay_address(self._relay.text)),
            )
        return super().enter(row)

    @property
    def _invited(self) -> HostSession | None:
        """A line for this machine is no use to a friend far away."""
        return self._hosting if self._place != FAR or self._server.via else None

    def commands(self) -> Sequence[Command]:
        return [*super().commands(), *copying(self, self._invited)]

    def note(self, row: Row) -> Piece:
        if self._busy:
            return _("Dialling the relay…") if self._place == FAR else _("One moment…")
        return with_join_line(row.about, self._invited, self.app.size.width, needed=bool(row.about))

    @property
    def _seats_browsers(self) -> bool:
        return self._hosting.seats_browsers if self._hosting else self._browsers

    def _switch_browsers(self, _by: int) -> None:
        self._browsers = not self._seats_browsers
        if self._hosting:
            self._slowly(self._listen_for_browsers)

    async def _listen_for_browsers(self) -> None:
        """No row asks for a port, since nobody has to type it: the usual one, or else any."""
        try:
            await self._server.listen_for_browsers(DEFAULT_WEB_PORT if self._browsers else None)
        except Refusal:
            await self._server.listen_for_browsers(0)

    def uncovered(self) -> None:
        if self._hosting and self._place != FAR:  # the page on top may have opened it to the network
            self._place = self._server.bind

    def _relocate(self, by: int) -> None:
        places = list(_PLACES)
        place = places[(places.index(self._place) + by) % len(places)] if self._place in places else DEFAULT_BIND
        if self._hosting:
            self.attempt_later(self._move_to, place)
        else:
            self._place = place

    async def _move_to(self, place: str) -> None:
        await self._server.listen(DEFAULT_BIND if place == FAR else place, self._server.port)
        await self._server.listen_through(None)
        self._place = place

    def _slowly(self, work: Callable[..., Awaitable[None]], *arguments: object) -> None:
        """Keys are taken meanwhile: a relay may be long in answering."""

        async def attempt() -> None:
            try:
                await work(*arguments)
            except Refusal as refusal:
                self.complaint = str(refusal)
            self._busy = False
            self.draw()

        if not self._busy:
            self._busy = True
            self.app.in_background(attempt)

    def _start(self) -> None:
        text = self._port.text or str(DEFAULT_PORT)
        if not (text.isascii() and text.isdigit() and int(text) < 2**16):
            raise Refusal(N_("A port is a number up to 65535."))
        self._slowly(self._serve, int(text), relay_address(self._relay.text) if self._place == FAR else None)

    async def _serve(self, port: int, relay: RelayAddress | None) -> None:
        server, began = self._server, False
        try:
            await server.listen(DEFAULT_BIND if relay else self._place, port)
            await self._listen_for_browsers()
            await server.listen_through(relay)
            if began := self.app.page is self:
                HostSession(self._group, server).begin()
        finally:
            if not began:
                await server.close()

    def aside(self) -> Widget:
        return TextView("company")

    def draw_aside(self) -> None:
        text: list[Piece] = []
        if self._invited and self._server.via:
            invitation, width = self._server.invitation, 60 if self.wide else 32
            text += [_(invitation.remark) or _("Anybody with the line can join, from anywhere."), ""]
            if said := [row for each in invitation.said for row in line((each, "$wood")).fold(width)]:
                text += [(_("The relay says:"), "bold $gold"), *said[: 24 if self.wide else 10]]
        else:
            for title, about in _PLACES.values():
                text += [*[""] * bool(text), (_(title).capitalize(), "bold $gold"), _(about)]
        self.text("company").show(lines(text))
