"""Packs of PNGs for viewers who have never seen the art, and the scoring of their answers."""
