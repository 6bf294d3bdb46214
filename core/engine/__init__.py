"""The table, its event log, its bots and its clock. No screen, network or database."""
