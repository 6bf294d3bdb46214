"""Pan Twardowski."""
