"""Checks that nothing on a screen is cut off."""

import contextlib
import itertools
from unittest import mock

from rich.cells import cell_len
from textual.content import Content

from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import TextView


@contextlib.contextmanager
def shortened_texts():
    """Collects every text that is shortened with an ellipsis to make it fit."""
    shortened, truncate = set(), Content.truncate

    def watched(content, width, ellipsis=False, pad=False):
        if ellipsis and content.cell_length > width:
            shortened.add(f"{content.plain!r} is cut to {width} cells")
        return truncate(content, width, ellipsis=ellipsis, pad=pad)

    with mock.patch.object(Content, "truncate", watched):
        yield shortened


def overflows(page):
    for widget in page.query("TextView, CanvasView"):
        if not all(node.display for node in widget.ancestors_with_self[:-1]):
            continue
        name = widget.id or type(widget).__name__
        if widget.region and page.find_widget(widget).visible_region != widget.region:
            yield f"{name} at {widget.region} is partly hidden"
        if isinstance(widget, TextView) and widget.content:
            yield from (f"{name}: {fault}" for fault in _text_faults(widget))
        if isinstance(widget, CanvasView) and widget.canvas.picture:
            yield from (f"{name}: {fault}" for fault in _canvas_faults(widget))


def _text_faults(widget):
    width, height = widget.size
    rows = widget.content.split("\n")
    if widget.styles.text_wrap == "nowrap":
        yield from (f"{row.plain!r} is wider than {width}" for row in rows if row.rstrip().cell_length > width)
    elif widget.content.get_height(widget.styles, width) > height:
        yield f"{widget.content.plain!r} does not fit {height} lines of {width}"
    if len(rows) > height:
        yield f"{len(rows)} lines in a height of {height}"


def _canvas_faults(widget):
    canvas = widget.canvas
    if (canvas.width, canvas.height) != widget.size:
        yield f"a canvas of {canvas.width}x{canvas.height} in {widget.size}"
    labels = sorted((label for label in canvas.labels if label.text), key=lambda label: (label.y, label.x))
    for label in labels:
        if not (0 <= label.x <= canvas.width - cell_len(label.text) and 0 <= label.y < canvas.height):
            yield f"{label.text!r} runs off the picture"
    for one, other in itertools.pairwise(labels):
        if one.y == other.y and one.x + cell_len(one.text) > other.x:
            yield f"{one.text!r} runs into {other.text!r}"
