"""Hosted play through the stock ssh client."""

import subprocess

import pytest

from tests.support.pty import Pty, headless_host, missing, ssh_to


@pytest.mark.skipif(missing("ssh-keygen"), reason="needs the OpenSSH client")
def test_a_whole_game_over_stock_ssh_with_a_player_cut_off_and_back(tmp_path):
    key = tmp_path / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    with headless_host() as (_, port), Pty(*ssh_to(port, "test-code")) as ann:
        ann.expect("Your name")
        ann.step("Ann", "enter", until="LOBBY")
        ann.step("down", "enter", until="At the table")
        with Pty(*ssh_to(port, "test-code", key)) as bob:
            bob.expect("Your name")
            bob.step("Bob", "enter", until="Join table 1")
            bob.step("enter", until="At the table")
            bob.step("enter", until="is ready")
            ann.step("enter", until="your turn to change")
            ann.step("enter", until="Waiting for Bob")
            bob.step("enter", until="Ann is turning")
            ann.step("d", until="Will they find it")
            bob.expect("has changed")
            bob.step("d", until="spotted it")
            bob.step("enter", until="Waiting for Ann")
            ann.step("enter", until="Bob is choosing")
            hint = bob.step("1", until=r"Twardowski: [\w ]+\.")[0]
        ann.expect("Connection lost: Bob")
        with Pty(*ssh_to(port, "test-code", key)) as bob:
            bob.expect(hint)
            bob.step("enter", until="your turn to change")
            bob.step("tab", "1", until="really Twardowski")
            bob.step("enter", until="Ann is taking")
            assert hint.encode() not in ann.raw
            ann.step("2", until="is Twardowski!")
            assert bob.expect(r"\w+ is Twardowski!")[0] in ann.text


def test_a_wrong_code_and_a_command_fail_with_the_stock_client():
    with headless_host() as (_, port):
        wrong = subprocess.run(ssh_to(port, "wrong"), capture_output=True, text=True, stdin=subprocess.DEVNULL)
        command = subprocess.run(
            [*ssh_to(port, "test-code"), "id"], capture_output=True, text=True, stdin=subprocess.DEVNULL
        )
    assert wrong.returncode == command.returncode == 255
    assert "That code is wrong" in wrong.stderr and "exec request failed" in command.stderr
