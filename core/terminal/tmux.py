"""Inside tmux, COLORTERM says nothing about the terminals that are attached now. tmux itself knows."""

import subprocess
from collections.abc import Mapping


def with_true_colour_checked(env: Mapping[str, str]) -> Mapping[str, str]:
    """For a terminal without true colour tmux would map the colours itself, and turn brown to olive."""
    if "TMUX" not in env:
        return env
    command = ["tmux", "list-clients", "-F", "#{client_termfeatures}"]
    try:
        clients = subprocess.run(command, capture_output=True, timeout=1, env=env).stdout.splitlines()
    except (OSError, subprocess.TimeoutExpired):
        clients = []
    return {**env, "COLORTERM": "truecolor" if clients and all(b"RGB" in each for each in clients) else ""}
