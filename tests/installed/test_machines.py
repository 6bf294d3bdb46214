"""The commands among odd streams and locales, and what is installed on each system."""

import os
import socket
import subprocess

import pytest

from core.engine.simulation import simulate
from core.i18n import Refusal
from core.net.port import open_port
from core.options import Setup, completed
from core.seats import Level, seat_all
from kwan_tui.game import KWAN
from play import sync_flags
from tests.support.pty import installed


def shell(line, **env):
    path = os.pathsep.join([installed(""), os.environ["PATH"]])
    return subprocess.run(line, shell=True, capture_output=True, env={**os.environ, "PATH": path, **env})


def test_output_is_utf8_under_any_locale():
    assert "а".encode() in shell("kwan topics --lang ru", LC_ALL="C", PYTHONIOENCODING="ascii").stdout


@pytest.mark.parametrize("line", ["kwan judge --topic Fruit <&-", "parlour history --json >&-"])
def test_a_closed_stream_is_no_crash(line):
    done = shell(line)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_closed_pipe_ends_a_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([installed("parlour"), "--completion", "bash"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["kwan topics", "kwan --version"])
def test_a_full_disk_is_named(command):
    done = shell(f"{command} >/dev/full")
    assert (done.returncode, done.stderr) == (1, b"kwan: Cannot read or write: No space left on device.\n")


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (socket.gaierror(8, "nodename nor servname provided"), "nodename nor servname provided"),
        (OSError(10048, "Only one usage is permitted (while attempting to bind)"), "Only one usage is permitted"),
    ],
)
def test_another_systems_error_number_keeps_its_own_words(monkeypatch, error, cause):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(socket, "getaddrinfo", fail)
    with pytest.raises(Refusal, match=rf": {cause}\.$"):
        open_port("127.0.0.1", 0)


def test_a_simulation_in_which_nobody_can_score_says_so():
    setup = completed(KWAN.options, Setup(seat_all((), [Level.NORMAL] * 2), {"seconds": 1}))
    with pytest.raises(Refusal, match="scored nothing in 50 rounds"):
        list(simulate(KWAN, setup, 1, seed=1))


@pytest.mark.parametrize(
    ("libc", "morfeusz"),
    [(("glibc", "2.36"), True), (("glibc", "2.17"), False), (("musl", "1"), False), (("", ""), False)],
)
def test_playing_installs_no_tools_and_morfeusz_only_where_it_has_a_wheel(libc, morfeusz):
    assert sync_flags(False, libc) == ["--no-default-groups", *["--extra=polish"] * morfeusz]
