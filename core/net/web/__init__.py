"""The browser's way in: one page, and a socket that carries the same screens as SSH does."""
