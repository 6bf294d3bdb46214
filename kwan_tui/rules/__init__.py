"""The rules of Show Me The Kwan. Start with `kwan.py`."""
