"""Gets a real pty into a round of Kwan: here, or over the stock ssh client."""

import contextlib

import pytest

from tests.support.pty import Pty, headless_host, ssh_to

LOCAL = ("kwan", "--players", "Ann", "--seconds", "600")
everywhere = pytest.mark.parametrize("where", ["local", "ssh"])


def guest_of(port, code="test-code", **options):
    return Pty(*ssh_to(port, code, None, "-oSendEnv=NO_COLOR"), **options)


def sit_alone(guest):
    guest.expect("Your name")
    guest.step("Ann", "enter", until="LOBBY")
    guest.step("enter", until="At the table")
    guest.step("enter", until="Ready")


def roll(term):
    term.expect("Ready")
    term.step("enter", until="Enter call")
    term.idle(1)


@contextlib.contextmanager
def racing(where="local", **options):
    """Ann alone in a round."""
    with contextlib.ExitStack() as stack:
        if where == "local":
            term = stack.enter_context(Pty(*LOCAL, **options))
        else:
            _, port = stack.enter_context(headless_host())
            term = stack.enter_context(guest_of(port, **options))
            sit_alone(term)
        roll(term)
        yield term
