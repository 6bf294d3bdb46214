"""Guests get a game and nothing else. Every target here is this test's own server or file."""

import asyncio
import math

import asyncssh
import pytest

from core.cli.host import new_server
from core.hosting.join_code import WORDS_IN_A_CODE, JoinCodeGate, code_words, network_of, random_code
from core.hosting.limits import Limits
from core.i18n import Refusal
from core.net.ssh.acceptor import host_key
from tests.support.guests import CODE, Party, all_press, eventually, two
from tests.support.tables import fitting_words


async def test_no_command_sftp_or_forwarding(party, tmp_path):
    port, socket = party.server.port, str(tmp_path / "socket")
    attempts = [
        lambda ssh: ssh.run(f"touch {tmp_path}/ran", term_type="xterm"),
        lambda ssh: ssh.start_sftp_client(),
        lambda ssh: ssh.open_connection("127.0.0.1", port),
        lambda ssh: ssh.open_unix_connection(socket),
        lambda ssh: ssh.forward_remote_port("127.0.0.1", 0, "127.0.0.1", port),
        lambda ssh: ssh.forward_remote_path(socket, socket),
    ]
    for attempt in attempts:
        async with party.connect() as ssh:
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await attempt(ssh)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home"]


async def test_no_agent_no_x11_and_no_second_session(party):
    client = await party.arrive()
    x11 = b"\0" + asyncssh.packet.String("MIT-MAGIC-COOKIE-1") + asyncssh.packet.String("00") + bytes(4)
    assert not await client.channel._make_request(b"auth-agent-req@openssh.com")
    assert not await client.channel._make_request(b"x11-req", x11)
    with pytest.raises(asyncssh.ChannelOpenError):
        await client.connection.create_process(term_type="xterm")


async def test_no_terminal_no_game(party):
    async with party.connect() as ssh:
        result = await ssh.run()
    assert result.exit_status == 1 and "needs a terminal" in result.stderr


async def test_nothing_of_the_hosts_is_on_offer(party, home):
    guest = await party.guest("Ann")
    page = guest.app.page
    await guest.press("ctrl+p", "ctrl+z", "\x13", "\x1c")
    assert guest.app.page is page and len(guest.app.screen_stack) == 2
    await guest.press("up", "up", "enter", "down", "down", "right")
    assert "SETTINGS" in guest.text and not guest.app.settings.animations
    await guest.press("escape", "down", "down", "enter")
    party.lobby.rooms[0].chosen["pack"] = str(home.folder / "pack.csv")
    await guest.press("enter")
    assert party.table.view(None).config.pack is None
    for word in ("History", "Own cards", "House words", "Hosting", str(home.folder), CODE):
        assert word.encode() not in guest.raw
    assert home.settings.animations and not (home.folder / "settings.json").exists()


def test_the_default_code_is_40_bits_of_plain_words():
    words = code_words()
    assert len(set(words)) == len(words) and WORDS_IN_A_CODE * math.log2(len(words)) >= 40
    assert random_code() != random_code() and set(random_code().split("-")) <= set(words)


def test_wrong_codes_are_slowed_per_address_and_compared_in_constant_time(monkeypatch):
    gate, now, waits, compared = JoinCodeGate(CODE, Limits()), 0, [], []
    for _ in range(6):
        assert not gate.opens("wrong", "one", now)
        waits.append(gate.wait("one", now))
        now += waits[-1]
    assert waits == [1, 2, 4, 8, 10, 10] and gate.wait("other", 0) == 0
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    monkeypatch.setattr("hmac.compare_digest", lambda *pair: compared.append(list(map(len, pair))))
    assert not gate.opens(CODE, "other", now) and compared == [[32, 32]]


@pytest.mark.parametrize("code", ["wrong", "", CODE + "x", CODE[:-1]])
async def test_a_wrong_code_is_refused(party, code, new_key):
    with pytest.raises(asyncssh.Error):
        await party.connect(code, new_key())
    assert not party.lobby.guests


async def test_behind_a_shared_address_a_strangers_slips_cost_a_friend_nothing_and_guessing_stays_slow(party):
    for _ in range(4):
        with pytest.raises(asyncssh.PermissionDenied, match="wrong"):
            await party.connect("wrong")
    (await party.connect()).close()
    gate, now, guesses = party.server.host.gate, party.clock.now, 0
    while now < 100:
        now += gate.wait("127.0.0.1", now)
        guesses += not gate.opens("wrong", "127.0.0.1", now)
    assert guesses == pytest.approx(20 + 2 * 100, abs=5) and gate.wait("127.0.0.1", now) <= 0.5
    trying = asyncio.ensure_future(party.connect())
    await eventually(lambda: any(each._tried and not each._inside for each in party.server.connections))
    assert not any(each._admitted and not each._inside for each in party.server.connections)
    party.clock.advance(101)
    (await trying).close()


async def test_the_host_key_is_private_and_lasts_and_the_default_is_loopback(party, home):
    assert (home.folder / "ssh_host_key").stat().st_mode & 0o777 == 0o600
    again = new_server(home, asyncio.get_running_loop())
    async with party.connect() as connection:
        assert connection.get_server_host_key().public_data == host_key(home.folder).public_data
    assert again.bind == "127.0.0.1"
    with pytest.raises(Refusal, match="Address already in use"):
        await again.listen("127.0.0.1", party.server.port)


async def test_limits_on_guests_tables_and_window_size(home):
    async with Party(home, guests=2, tables=1) as party:
        ann, bob = await party.guest("Ann"), await party.guest("Bob")
        with pytest.raises(asyncssh.PermissionDenied, match="full"):
            await party.connect()
        await ann.press("enter")
        await bob.press("down", "enter")
        assert "All 1 tables are in use" in bob.text
        bob.channel.change_terminal_size(60000, 60000)
        await party.wait(1)
        assert bob.app.size == (250, 80)


async def test_idle_connections_push_each_other_out_and_never_a_friend_who_is_reading_sshs_questions(home):
    async with Party(home, logging_in=20) as party:
        port, server = party.server.port, party.server
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"SSH-2.0-slow\r\n" + bytes([0, 0, 4, 12]) + bytes(400))  # as far as a key exchange's start
        await eventually(lambda: any(each._received > 400 for each in server.connections))
        (friend,) = server.connections
        idle = []
        for _ in range(40):
            party.clock.advance(0.01)
            idle.append(await asyncio.open_connection("127.0.0.1", port))
            await idle[-1][0].readline()
        assert len(server.connections) == 20 and friend in server.connections and not reader.at_eof()
        assert "Your name" in (await party.arrive()).text and server.host.limits.login_seconds == 120


async def test_whoever_does_not_log_in_or_ask_for_a_terminal_is_closed(home):
    async with Party(home, login_seconds=2) as party:
        idle = await party.connect()
        reader, _writer = await asyncio.open_connection("127.0.0.1", party.server.port)
        await asyncio.gather(reader.read(), return_exceptions=True)
        party.clock.advance(16)
        await idle.wait_closed()
        await eventually(lambda: not party.server.connections)


async def test_a_table_plays_on_while_one_client_floods_and_another_has_stopped_reading(home):
    async with Party(home, unread=20_000) as party:
        ann, bob = await two(party, "kwan", seconds=600)
        flooder, sleeper = await party.guest("Flo"), await party.guest("Zed", size=(200, 60))
        for watcher in (flooder, sleeper):
            await watcher.press("enter")
        await all_press("enter", ann, bob)
        sleeper.channel.pause_reading()
        sleeper.session._channel._send_window = 0  # as after the two megabytes that a client's window holds

        pressed = []
        flooder.app.page.press = pressed.append
        await flooder.press("x" * 5000, pause=0)
        assert 0 < len(pressed) <= party.server.host.limits.key_burst
        flooder.channel.write(b"x" * 500_000)
        await eventually(lambda: flooder.closed)

        for _ in range(5):
            await sleeper.press("f1", "escape")
            await ann.press(next(fitting_words(party.table.view(None))), "enter")
            assert sleeper.session.unread() < 80_000
        assert len(party.phase.round.calls) == 5
        await party.wait(31)
        assert [guest.name for guest in party.lobby.guests] == ["Ann", "Bob"] and not party.table.held


async def test_a_client_that_reads_again_gets_a_whole_picture(home):
    async with Party(home, unread=100) as party:
        guest = await party.guest("Ann")
        channel = guest.session._channel
        channel._send_window = 0
        await guest.press("f1", "escape", "enter")
        channel._send_window = 1 << 20
        channel._flush_send_buf()
        await party.wait(2)
        assert "At the table" in guest.text and "Watch" not in guest.text


async def test_the_host_removes_a_guest_and_changes_the_code(terminal, home, new_key):
    host, key = await terminal(), new_key()
    await host.click("Host")
    await host.press("down", "0", "enter")
    await eventually(lambda: hasattr(host.page, "_navigator"))
    server = host.page._navigator.hosting.server
    await host.wait(1)
    await host.press("Ann", "enter")
    assert server.invitation.line in host.text

    def connect(code, **options):
        return asyncssh.connect(
            "127.0.0.1", server.port, username=code, known_hosts=None, config=None, agent_path=None, **options
        )

    code = server.host.gate.code
    async with connect(code, client_keys=[key]) as ssh:
        guest = await ssh.create_process(term_type="xterm")
        await eventually(
            lambda: any(
                each.session and each.session.terminal and each.session.terminal.app for each in server.connections
            )
        )
        await host.click("Hosting")
        await host.click("Remove ?")
        assert (await guest.stdout.read()).endswith("The host has removed you.\r\n")
    with pytest.raises(asyncssh.Error):
        async with connect(code, client_keys=[key]) as ssh:
            await ssh.create_process(term_type="xterm")
    await host.click("Make a new code")
    with pytest.raises(asyncssh.PermissionDenied):
        await connect(code, client_keys=None, password="")
    assert server.host.gate.code in host.text


async def test_a_slow_flood_ends_too(home):
    async with Party(home, bytes_in_all=20_000) as party:
        guest = await party.arrive()
        for _ in range(6):
            if not guest.closed:
                await guest.press("\x00" * 4000)
        await eventually(lambda: guest.closed)
        assert not party.lobby.guests
