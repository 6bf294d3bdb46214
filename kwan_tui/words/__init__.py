"""What the referee knows: letters, word lists, dictionaries, packs and house words."""
