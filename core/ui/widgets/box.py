"""Containers that only place their children. Unlike Textual's, they have nothing of their own to render."""

from textual.widget import Widget


class Box(Widget, inherit_css=False):
    """Fills its room, with its children one under another."""

    BLANK = True
    DEFAULT_CSS = "Box { width: 1fr; height: 1fr; layout: vertical; }"


class Centred(Box):
    """As high as its children, which stand midway between its sides."""

    DEFAULT_CSS = "Centred { height: auto; align-horizontal: center; }"
