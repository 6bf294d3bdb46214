"""Widgets that show what they are given, and hold no game state."""
