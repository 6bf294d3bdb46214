"""The rules of Pan Twardowski. Start with `twardowski.py`."""
