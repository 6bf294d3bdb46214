"""Ways for a terminal to reach a table. Each supplies bytes, a size and a credential, and knows no game."""
