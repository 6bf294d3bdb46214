"""Own screens: an SSH server that gives each guest the app and nothing else."""
