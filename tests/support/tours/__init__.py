"""Walks through every screen by keys alone. Each tour yields a name and the terminal at every screen."""

from tests.support.tours import kwan, menus, twardowski

TOURS = (*menus.TOURS, *kwan.TOURS, *twardowski.TOURS)
