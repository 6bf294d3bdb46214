"""Reads the suspects off a screen as a child would: by their pictures alone."""

from twardowski_tui.widgets.cards import WIDTH

CROSS = "dc3c32", "d70000"  # in true colour, and in 256


def not_crossed_out(term):
    """The keys of the portraits that have no red cross through their top corners."""
    left, top = term.page.query_one("#cards").region.offset
    corners = (term.cells[top][left + place * (WIDTH + term.page.scene.gap)] for place in range(6))
    return [str(key) for key, cell in enumerate(corners, 1) if cell.bg not in CROSS]
