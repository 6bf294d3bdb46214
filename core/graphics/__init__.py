"""Pixels, the palette, art files, and the canvas on which pictures are put together."""
