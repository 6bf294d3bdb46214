"""What every screen is made of: the stack of pages, keys and commands, forms and prose."""
