"""A screen's text as plain strings with their looks, for the page to set in a type of its own."""

from collections.abc import Container

from msgspec import Struct
from textual.content import Content
from textual.style import Style

from core.ui.widgets.text_view import TextView
from core.ui.widgets.theme import THEME


class Run(Struct, omit_defaults=True):
    text: str
    ink: str = ""
    paper: str = ""
    bold: bool = False
    struck: bool = False


class Line(Struct, omit_defaults=True):
    runs: list[Run]
    key: str = ""  # what a tap on it counts as


class Passage(Struct):
    lines: list[Line]
    ink: str
    paper: str
    narrow: bool  # a sidebar, whose short lines may as well run on


def _style(style: str | Style) -> Style:
    return style if isinstance(style, Style) else Style.parse(style, THEME.variables)


def _run(text: str, style: Style) -> Run:
    ink, paper = (colour.hex6 if colour else "" for colour in (style.foreground, style.background))
    return Run(text, ink, paper, bool(style.bold), bool(style.strike))


def _line(content: Content, working: Container[str]) -> Line:
    pieces = [(text, style) for text, style in content.render(Style(), end="", parse_style=_style) if text]
    keys = {style.meta.get("key", "") for _, style in pieces}
    key = keys.pop() if len(keys) == 1 else ""
    return Line([_run(*piece) for piece in pieces], key if key in working else "")


def passage(view: TextView, working: Container[str] = ()) -> Passage:
    """What the view has been given to show. A line is a button if all of it clicks as one of the working keys."""
    base = _run("", view.visual_style)
    narrow = view.real_text and view.region.height > view.region.width / 2
    rows: list[Content] = []
    for row in view.content.split("\n"):
        if narrow and rows and row.plain.startswith("  "):  # it is indented for want of room on the line before
            rows[-1] += row
        elif row.plain.strip():
            rows.append(row)
    return Passage([_line(row, working) for row in rows], base.ink, base.paper, narrow)
