"""What the screens of every game are made of: the play page, its scenes, and its place at a table."""
