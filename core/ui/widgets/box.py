"""Containers that only place their children. Unlike Textual's, they have nothing of their own to render."""

from textual.widget import Widget


class Box(Widget, inherit_css=False):
    BLANK = True
    DEFAULT_CSS = "Box { width: 1fr; height: 1fr; layout: vertical; }"


class Centred(Box):
    DEFAULT_CSS = "Centred { height: auto; align-horizontal: center; }"
