"""Keeps the first release's imports working, for games written against it. Nothing here is for new code."""

import importlib
import importlib.machinery
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

# Old module to new, both inside `core`.
MOVED = {
    "arguments": "cli.arguments",
    "artfile": "graphics.artfile",
    "bots": "engine.bot_seats",
    "chronicle": "engine.event_log",
    "clock": "engine.clock",
    "crash": "cli.crash",
    "game_command": "cli.game_command",
    "home": "store.folder",
    "household": "store.user_data",
    "keyboard": "terminal.keyboard",
    "launch": "cli.launch",
    "opening": "engine.preparation",
    "palette": "graphics.palette",
    "pixels": "graphics.pixels",
    "registry": "engine.registry",
    "settings": "store.settings",
    "simulation": "engine.simulation",
    "ssh": "net.ssh",
    "ssh.acceptor": "net.ssh.acceptor",
    "ssh.command": "cli.host",
    "ssh.connection": "net.ssh.connection",
    "ssh.door": "hosting.join_code",
    "ssh.guest": "hosting.guest",
    "ssh.hosting": "ui.hosting.host_session",
    "ssh.limits": "hosting.limits",
    "ssh.lobby": "hosting.lobby",
    "ssh.pages": "ui.hosting",
    "ssh.pages.gathering": "ui.hosting.chat_form",
    "ssh.pages.host": "ui.hosting.controls",
    "ssh.pages.lobby": "ui.hosting.lobby",
    "ssh.pages.name": "ui.hosting.name",
    "ssh.pages.room": "ui.hosting.room",
    "ssh.port": "net.port",
    "ssh.room": "hosting.room",
    "ssh.server": "net.ssh.server",
    "ssh.session": "net.ssh.session",
    "ssh.sitting": "ui.hosting.sitting",
    "ssh.visit": "ui.hosting.navigator",
    "table": "engine.table",
    "terminal.tmux": "net.local.tmux",
    "ui.animation": "ui.playing.animation",
    "ui.canvas": "graphics.canvas",
    "ui.commands": "ui.pages.commands",
    "ui.editor": "ui.pages.editor",
    "ui.guard": "ui.pages.key_guard",
    "ui.lesson": "ui.menu.lesson",
    "ui.local": "ui.menu.sittings",
    "ui.page": "ui.pages.page",
    "ui.pages.history": "ui.menu.history",
    "ui.pages.learn": "ui.menu.learn",
    "ui.pages.menu": "ui.menu.main_menu",
    "ui.pages.option_rows": "ui.menu.option_rows",
    "ui.pages.pause": "ui.playing.pause",
    "ui.pages.records": "ui.menu.records",
    "ui.pages.settings": "ui.menu.settings",
    "ui.pages.setup": "ui.menu.setup",
    "ui.painter": "terminal.painter",
    "ui.play": "ui.playing.page",
    "ui.plot": "ui.widgets.plot",
    "ui.replay": "ui.playing.replay",
    "ui.scene": "ui.playing.scene",
    "ui.sitting": "ui.playing.sitting",
    "ui.theme": "ui.widgets.theme",
    "ui.widgets.bars": "ui.pages.bars",
    "ui.widgets.leaf": "ui.widgets.direct_paint",
}
# By old module: names that changed, or that went to another module than the rest.
RENAMED = {
    "bots": {"Bots": "engine.bot_seats:BotSeats"},
    "chronicle": {"Chronicle": "engine.event_log:EventLog"},
    "clock": {"Alarm": "timer:Alarm", "Clock": "timer:Clock", "Reminder": "timer:Reminder"},
    "household": {"Household": "store.user_data:UserData"},
    "ssh.door": {"Door": "hosting.join_code:JoinCodeGate"},
    "ssh.guest": {"Remark": "hosting.guest:ChatLine"},
    "ssh.hosting": {"Hosting": "ui.hosting.host_session:HostSession"},
    "ssh.limits": {"Allowance": "hosting.limits:TokenBucket"},
    "ssh.pages.gathering": {"GatheringPage": "ui.hosting.chat_form:ChatFormPage"},
    "ssh.server": {"Server": "net.ssh.server:SshServer"},
    "ssh.visit": {"Visit": "ui.hosting.navigator:LobbyNavigator"},
    "table": {
        "PAUSED": "engine.play_clock:Hold.PAUSED",
        "BEAT": "engine.play_clock:BEAT",
        "STALL": "engine.play_clock:STALL",
    },
    "ui.page": {"Blank": "ui.pages.page:BareScreen"},
    "ui.widgets.leaf": {"Leaf": "ui.widgets.direct_paint:DirectPaintWidget"},
}


class _OldModule(ModuleType):
    """Holds nothing itself, so an old name is the very object that the new one is."""

    def __getattr__(self, name: str) -> Any:
        from pkgutil import resolve_name

        old = self.__name__.removeprefix("core.")
        if target := RENAMED.get(old, {}).get(name):
            return resolve_name(f"core.{target}")
        module = importlib.import_module(f"core.{MOVED[old]}")
        if name == "__all__":
            return [*(each for each in vars(module) if not each.startswith("_")), *RENAMED.get(old, ())]
        if name.startswith("__") or f"{old}.{name}" in MOVED:
            raise AttributeError(name)
        return getattr(module, name)


class _OldModuleImporter:
    """Asked last, so it costs a present name nothing."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        package, _, old = name.partition(".")
        if package != "core" or old not in MOVED:
            return None
        is_package = any(other.startswith(f"{old}.") for other in MOVED)
        return importlib.machinery.ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def install() -> None:
    sys.meta_path.append(_OldModuleImporter())
