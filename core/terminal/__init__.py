"""Bytes to and from a terminal, local or remote."""
