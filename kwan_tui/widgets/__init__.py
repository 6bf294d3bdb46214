"""The dice, the card and the sheets, drawn from a view."""
