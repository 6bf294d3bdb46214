"""What the user keeps: saved games in SQLite, settings, and the folder that holds them."""
