"""Show Me The Kwan."""
