"""The host's own page: who can join, the code, and the guests."""

import functools
from collections.abc import Sequence

from textual.widget import Widget

from core.hosting.host import Listener
from core.hosting.join_code import random_code
from core.hosting.limits import DEFAULT_BIND, DEFAULT_PORT
from core.i18n import N_, Refusal, _
from core.ui.hosting.chat_form import with_join_line
from core.ui.hosting.host_session import HostSession
from core.ui.menu.group import TerminalGroup
from core.ui.pages.commands import Command, on
from core.ui.pages.editor import Editor
from core.ui.pages.form import FormPage, Row
from core.ui.widgets.text_view import Piece, TextView, lines

EVERYWHERE = "0.0.0.0"


class HostPage(FormPage):
    def __init__(self, group: TerminalGroup, server: Listener, hosting: HostSession | None = None) -> None:
        """Without a session, the server is yet to listen."""
        super().__init__()
        self._group, self._server, self._hosting = group, server, hosting
        self._bind = server.bind
        self._port = Editor(5)

    def heading(self) -> tuple[Piece, str]:
        return _("Hosting").upper(), ""

    def explain(self) -> str:
        return _(
            "Send your friends the line that starts with ssh. They need no account, and get the games and nothing else."
        )

    def rows(self) -> Sequence[Row]:
        place = {DEFAULT_BIND: _("this machine"), EVERYWHERE: _("local network")}.get(self._bind, self._bind)
        rows = [Row(_("Who can join"), _("Whoever can reach it still needs the code."), place, step=self._rebind)]
        if not (hosting := self._hosting):
            port = Row(_("Port"), _("Change it if it is in use."), str(DEFAULT_PORT), editor=self._port)
            return [*rows, port, Row(_("Start hosting"), run=self._start, apart=True)]
        server = hosting.server
        rows.append(
            Row(
                _("Make a new code"),
                _("Those who are in stay in."),
                run=lambda: setattr(server.host.gate, "code", random_code()),
            )
        )
        rows += [
            Row(
                _("Remove {name}", name=guest.name or "?"),
                _("Make a new code too, or they may come back."),
                run=functools.partial(server.host.remove, guest),
                apart=not n,
                key=guest,
            )
            for n, guest in enumerate(guest for guest in server.host.lobby.guests if not guest.is_host)
        ]
        return [
            *rows,
            Row(
                _("Stop hosting"), _("This ends every table."), run=lambda: self.attempt_later(hosting.stop), apart=True
            ),
        ]

    def enter(self, row: Row) -> Command:
        return super().enter(row) if self._hosting else on("enter", _("start"), self._start)

    def note(self, row: Row) -> Piece:
        return with_join_line(row.about, self._hosting)

    def _rebind(self, _by: int) -> None:
        bind = EVERYWHERE if self._bind == DEFAULT_BIND else DEFAULT_BIND
        if self._hosting:
            self.attempt_later(self._move_to, self._hosting.server, bind)
        else:
            self._bind = bind

    async def _move_to(self, server: Listener, bind: str) -> None:
        await server.listen(bind, server.port)
        self._bind = bind

    def _start(self) -> None:
        text = self._port.text or str(DEFAULT_PORT)
        if not (text.isascii() and text.isdigit() and int(text) < 2**16):
            raise Refusal(N_("A port is a number up to 65535."))
        self.attempt_later(self._serve, int(text))

    async def _serve(self, port: int) -> None:
        await self._server.listen(self._bind, port)
        HostSession(self._group, self._server).begin()

    def aside(self) -> Widget:
        return TextView("company")

    def draw_aside(self) -> None:
        port = self._hosting.server.port if self._hosting else self._port.text or DEFAULT_PORT
        ways = (
            (_("This machine"), _("For friends who are logged in to this computer.")),
            (_("Local network"), _("For the same home or office. Anybody on it can try the door.")),
            (_("From afar"), _("Keep “this machine”. A friend with an account here first opens a tunnel:")),
        )
        text = [piece for title, told in ways for piece in ("", (title, "bold $gold"), told)][1:]
        self.text("company").show(lines([*text, (f"ssh -NL {port}:localhost:{port} …", "$wood")]))
