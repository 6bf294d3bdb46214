"""Terminals of the same account on this machine: the clients of a tmux session, and `parlour join`."""
