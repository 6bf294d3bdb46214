"""Finds out which colours really reach a terminal: from its environment, and by asking it."""

import re
import sys
from collections.abc import Mapping

from core.graphics.palette import ColourMode, detect_mode

_WHO_ARE_YOU = "\x1b[>c"
_WHICH_COLOUR_IS_SET = "\x1b[48:2::1:2:3m\x1bP$qm\x1b\\\x1b[m"  # DECRQSS
_HAVE_YOU_RGB = "\x1bP+q524742\x1b\\\x1bP+q5463\x1b\\"  # XTGETTCAP, for RGB and Tc
# A terminal that does not know a question may print it, so the line is erased.
QUESTIONS = f"\r{_WHO_ARE_YOU}{_WHICH_COLOUR_IS_SET}{_HAVE_YOU_RGB}\r\x1b[2K"
_YES = re.compile(r"\x1bP(?:[01]\$r[0-9;]*48[:;]2[:;](?:\d*:)?1[:;]2[:;]3m|1\+r(?:524742(?!=2[dD]31)|5463))")
GNU_SCREEN, _TMUX = "\x1b[>83;", "\x1b[>84;"  # how their answers to the first question begin


class ColourSense:
    def __init__(self, env: Mapping[str, str]) -> None:
        self._env = env
        self._confirmed = False
        term = env.get("TERM", "")
        self._in_screen = "STY" in env or (term.startswith("screen") and "TMUX" not in env)
        self._multiplexed = self._in_screen or "TMUX" in env or term.startswith("tmux")
        self.linux_console = term.startswith("linux")

    @property
    def worth_asking(self) -> bool:
        """GNU screen would print the questions past its own picture, and tmux knows its clients best."""
        few = self.mode in (ColourMode.XTERM, ColourMode.ANSI)
        return few and not (self._multiplexed or self.linux_console)

    def hear(self, answer: str) -> None:
        if answer.startswith((GNU_SCREEN, _TMUX)):  # under a TERM that hides it
            self._multiplexed = True
        elif _YES.match(answer):
            self._confirmed = True

    @property
    def mode(self) -> ColourMode:
        env = dict(self._env)
        if self._multiplexed:  # it is the outer terminal's
            env.pop("WT_SESSION", None)
        elif self._confirmed or (sys.platform == "win32" and "TERM" not in env):  # any console of Windows 10
            env["COLORTERM"] = "truecolor"
        if self._in_screen and (env.pop("COLORTERM", "") or "WT_SESSION" in self._env or "256" in env.get("TERM", "")):
            env["TERM"] = "screen-256color"
        return detect_mode(env)
