"""Who is at which table: the lobby, rooms, guests, credentials and limits. No screen and no network."""
