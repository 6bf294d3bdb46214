"""The inn, the portraits and the cards, drawn from a view."""
