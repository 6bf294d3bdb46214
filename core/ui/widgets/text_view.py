"""Shows text. It is always built from pieces and never parsed, so a name such as [b] stays a name."""

import functools
from collections.abc import Iterable, Mapping

from rich.segment import Segment
from textual.content import Content, Span
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.style import Style

from core.ui.widgets.direct_paint import DirectPaintWidget
from core.ui.widgets.theme import THEME, seat_style

Piece = str | tuple[str, str] | Content


def line(*pieces: Piece) -> Content:
    """A piece is plain text, or text and its style."""
    return Content.assemble(*pieces)


def lines(rows: Iterable[Piece]) -> Content:
    """One under another."""
    return Content("\n").join(line(row) for row in rows)


def column(piece: Piece, width: int, *, right: bool = False) -> Content:
    """Exactly this wide."""
    content = line(piece)
    if content.cell_length > width:
        content = content.truncate(width, ellipsis=True)
    padding = " " * (width - content.cell_length)
    return line(padding, content) if right else line(content, padding)


def starred_name(name: str, seat: int, handicap: int, width: int) -> Content:
    """A column with a star for each step of help, or their number where they would crowd the name out."""
    stars = "★" * handicap if len(name) + handicap <= width or handicap < 3 else f"★{handicap}"
    named = line((name, seat_style(seat))).truncate(width - len(stars), ellipsis=True)
    return column(line(named, (stars, "$gold")), width)


def clickable(piece: Piece, key: str) -> Content:
    """A click on it counts as this key."""
    return line(piece).stylize(_click_style(key))


def buttons(labels: Mapping[str, str], chosen: str) -> Content:
    """A row of them. The labels are by the key that a click counts as."""
    return Content("  ").join(
        clickable((f" {label} ", "bold $ground on $gold" if key == chosen else "$ink on $shade"), key)
        for key, label in labels.items()
    )


@functools.lru_cache(maxsize=512)
def _click_style(key: str) -> Style:
    return Style.from_meta({"key": key})


@functools.lru_cache(maxsize=256)
def _style(style: str | Style) -> Style:
    return style if isinstance(style, Style) else Style.parse(style, THEME.variables)


@functools.lru_cache(maxsize=128)
def _strip(plain: str, spans: tuple[Span, ...], base: Style, width: int, centred: bool) -> Strip:
    """Kept for all apps alike: the guests at one table see mostly the same lines."""
    content = Content(plain, list(spans))
    indent = " " * ((width - content.cell_length) // 2 if centred else 0)
    pieces = [(indent, base), *content.render(base, end="", parse_style=_style)]
    return Strip(Segment(text, style.rich_style) for text, style in pieces).adjust_cell_length(width, base.rich_style)


@functools.lru_cache(maxsize=64)
def _split(plain: str, spans: tuple[Span, ...]) -> list[Content]:
    return Content(plain, list(spans)).split("\n", allow_blank=True)


class TextView(DirectPaintWidget):
    """It renders line by line, so that a change costs only the lines that differ."""

    def __init__(self, id: str | None = None, *, real_text: bool = False) -> None:
        """With `real_text`, a browser sets it in readable type beside the picture, and a screen reader announces it."""
        super().__init__(id=id)
        self.real_text = real_text
        self.content = Content()
        self._rows: list[Content] = []
        self._rows_size: Size | None = None

    def show(self, text: Piece) -> None:
        """In place of what it showed."""
        content = text if isinstance(text, Content) else line(text)
        if content is self.content or content.is_same(self.content):
            return
        before = self._laid_out()
        self.content, self._rows_size = content, None
        if self.styles.auto_dimensions or not before:
            self.refresh(layout=self.styles.auto_dimensions)
            return
        changed = (y for y, (old, new) in enumerate(zip(before, self._laid_out(), strict=True)) if not old.is_same(new))
        self.touch_up(Region(0, y, self.size.width, 1) for y in changed)

    def _laid_out(self) -> list[Content]:
        """One for each line of the widget."""
        if self._rows_size != self.size:
            width, height = self._rows_size = self.size
            content = self.content
            rows = _split(content.plain, tuple(content.spans)) if "\n" in content.plain else [content]
            if width and self.styles.text_wrap == "wrap":
                rows = [
                    part.rstrip() for row in rows for part in (row.wrap(width) if row.cell_length > width else [row])
                ]
            above = (height - len(rows)) // 2 if self.styles.content_align_vertical == "middle" else 0
            self._rows = [*[Content()] * above, *rows, *[Content()] * height][:height]
        return self._rows

    def render_line(self, y: int) -> Strip:
        row = next(iter(self._laid_out()[y:]), Content())
        return _strip(
            row.plain, tuple(row.spans), self.visual_style, self.size.width, self.styles.text_align == "center"
        )

    def render(self) -> Content:
        """For Textual to measure, where the size is automatic."""
        return self.content
