"""What every game shares. It knows no game by name."""

from core import aliases

aliases.install()
