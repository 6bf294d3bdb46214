"""The page of a game of Kwan, and a scene for each of its stages."""
