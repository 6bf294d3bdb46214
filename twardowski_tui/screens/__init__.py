"""The page of a game of Pan Twardowski, and a scene for each of its stages."""
