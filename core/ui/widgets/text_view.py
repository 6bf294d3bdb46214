"""Shows text. It is always built from pieces and never parsed, so a name such as [b] stays a name."""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style
from textual.widget import Widget

Piece = str | tuple[str, str] | Content


def line(*pieces: Piece) -> Content:
    """A piece is plain text, or text and its style."""
    return Content.assemble(*pieces)


def lines(rows: Iterable[Piece]) -> Content:
    return Content("\n").join(line(row) for row in rows)


def column(piece: Piece, width: int, *, right: bool = False) -> Content:
    """Exactly this wide."""
    content = line(piece)
    if content.cell_length > width:
        content = content.truncate(width, ellipsis=True)
    padding = " " * (width - content.cell_length)
    return line(padding, content) if right else line(content, padding)


def clickable(piece: Piece, key: str) -> Content:
    """A click on it counts as this key."""
    return line(piece).stylize(Style.from_meta({"key": key}))


class TextView(Widget):
    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.content = Content()

    def show(self, text: Piece) -> None:
        content = line(text)
        if not content.is_same(self.content):
            self.content = content
            self.refresh(layout=self.styles.auto_dimensions)

    def render(self) -> Content:
        return self.content
