"""Own screens, against the real server."""

import gc
import weakref
from random import Random

import asyncssh
import pytest

from core.store.user_data import UserData
from kwan_tui.rules import model as kwan
from kwan_tui.rules.dice import Face
from tests.support.guests import Party, all_press, eventually, two
from tests.support.tables import deal_hints, fitting_words
from twardowski_tui.rules import model as inn
from twardowski_tui.suspects import AS_TWARDOWSKI, Feature


async def test_a_whole_game_of_kwan_with_a_player_cut_off_and_let_back_in(party):
    ann, bob = await two(party, "kwan", target=1)
    await all_press("enter", ann, bob)
    words = fitting_words(party.table.view(None))
    word = next(word for word in words if len(word) > 5)
    await bob.press(word)
    assert "»Bob" in ann.text and word[2:].encode() not in ann.raw
    await bob.press("enter")

    bob.connection.abort()
    await party.wait(100)
    assert "Connection lost: Bob" in ann.text and isinstance(party.phase, kwan.Racing)
    stranger = await party.guest("Bob")
    await ann.press("f6")
    assert "did not let you in" in stranger.text and party.table.held
    bob = await party.guest("bob")
    await ann.press("f5")
    assert "Get ready!" in ann.text and word[:6] not in bob.text and party.table.held
    await party.wait(3)
    assert word[:6] in bob.text and not party.table.held

    await all_press("0", ann, bob)
    await all_press("enter", ann, bob)
    assert "Bob wins!" in ann.text and "Bob wins!" in bob.text
    finished = party.table
    await all_press("enter", ann, bob)
    assert party.table is not finished and isinstance(party.phase, kwan.Gathering)


async def test_a_key_gives_the_seat_back_with_its_knowledge_while_the_dead_connection_lingers(party, new_key):
    key = new_key()
    ann, bob = await two(party, "twardowski", (new_key(), key), notebook=True)
    await all_press("enter", ann, bob)
    assert "Turn over one tile" in ann.text and "Masks on" in bob.text
    await ann.press("s", pause=2.5)
    await bob.press("s")
    await all_press("enter", ann, bob)
    await bob.press("1", "enter")
    hint = AS_TWARDOWSKI[party.table.view(1).hints[0]]

    bob.go_silent()
    back = await party.arrive(key=key)
    assert hint in back.text and hint not in ann.text
    assert [guest.name for guest in party.lobby.guests] == ["Ann", "Bob"]

    await back.press("tab", "1", "enter")
    await ann.press("2")
    assert party.table.summary.finished
    await all_press("escape", ann, back)
    await ann.press("down", "right", "enter")
    await back.press("enter")
    assert party.table.game.name == "kwan"


async def test_the_code_alone_or_a_borrowed_public_key_takes_no_seat(party, new_key):
    key = new_key()
    _, bob = await two(party, "twardowski", (None, key))
    assert "already here" in (await party.guest("Bob", key=new_key())).text
    bob.connection.abort()

    (forged,) = asyncssh.load_keypairs([new_key()])
    forged.public_data = key.public_data
    for client in (await party.guest("Bob"), await party.guest("Bob", key=forged)):
        assert "being asked" in client.text
    assert party.lobby.rooms[0].players[1].guest is None


async def test_friends_who_share_a_key_get_a_seat_each(party, new_key):
    key = new_key()
    await two(party, "kwan", (key, key))
    third = await party.guest("Cyd", key=key)
    assert "Watch table 1" in third.text
    assert [player.guest.name for player in party.lobby.rooms[0].players] == ["Ann", "Bob"]


async def test_the_others_can_go_on_with_a_bot_until_the_player_is_back(party, new_key):
    key = new_key()
    ann, bob = await two(party, "kwan", (None, key))
    await all_press("enter", ann, bob)
    bob.connection.abort()
    await party.wait(1)
    await ann.press("f4", pause=40)
    assert party.table.people == {0} and party.phase.round.calls
    await party.arrive(key=key)
    assert party.table.people == {0, 1}


async def test_a_table_that_everybody_dropped_out_of_waits_and_is_then_cleared(party):
    for client in await two(party, "kwan"):
        client.connection.abort()
    await eventually(lambda: not party.lobby.guests)
    party.clock.advance(599)
    assert party.lobby.rooms
    party.clock.advance(2)
    assert not party.lobby.rooms


async def test_two_calls_for_one_die_in_one_instant_give_one_winner_and_two_answers(party, monkeypatch):
    monkeypatch.setattr("kwan_tui.rules.dice.LetterDice.roll", lambda *_: tuple(Face(x, 1) for x in "cdpbhgmlstaw"))
    ann, bob = await two(party, "kwan", children=True, no_special_die=True)
    await all_press("enter", ann, bob)
    ann.channel.write(b"cat\r")
    bob.channel.write(b"cow\r")
    await party.wait(0.1)
    (call,) = party.phase.round.calls
    winner, loser = (ann, bob) if call.seat == 0 else (bob, ann)
    name = ("Ann", "Bob")[call.seat]
    assert f"{name}: “{call.word}”, +1" in winner.text and f"{name} took the C first." in loser.text


async def bytes_sent(folder, tile):
    """The bytes of those who are masked until the unmasking; of those who earn no hint; and of the reader."""
    async with Party(UserData(folder)) as party:
        ann, bob, cyd = [await party.guest(name) for name in ("Ann", "Bob", "Cyd")]
        await party.play("twardowski", ann, bob, cyd, notebook=True)
        dot = await party.guest("Dot")
        await dot.press("enter")
        assert "you are watching" in dot.text
        await all_press("enter", ann, bob, cyd)
        await ann.press("right", "down", pause=0)
        await ann.press(tile, pause=1.5)
        masked = [bytes(client.raw) for client in (bob, cyd, dot)]
        await party.wait(1)
        await bob.press(tile)
        await all_press("enter", ann, bob, cyd)
        await bob.press("1", "tab", "enter", "tab")
        await all_press("tab", ann, cyd, dot)
        assert isinstance(party.phase, inn.Studying)
        return masked, [bytes(client.raw) for client in (ann, cyd, dot)], bytes(bob.raw)


async def test_no_byte_depends_on_the_tile_before_the_unmasking_nor_on_an_unearned_hint(tmp_path, monkeypatch):
    monkeypatch.setattr("core.engine.table.Random", lambda seed: Random(1))
    monkeypatch.setattr("core.hosting.room.random_code", lambda length: "same-word")
    runs = []
    for number, (tile, hint) in enumerate(
        [("s", Feature.CAP), ("s", Feature.PIPE), ("4", Feature.EYES), ("z", Feature.CAP)]
    ):
        deal_hints(monkeypatch, hint)
        runs.append(await bytes_sent(tmp_path / str(number), tile))
    assert all(masked == runs[0][0] for masked, _, _ in runs)
    assert runs[0][1] == runs[1][1]
    assert runs[0][2] != runs[1][2] and runs[0][1] != runs[3][1], "what may be seen does differ"


async def test_each_guest_has_their_own_size_colours_and_language_at_tables_of_their_own(party):
    ann = await party.guest("Ann", size=(120, 40), env={"COLORTERM": "truecolor", "LANG": "pl_PL.UTF-8"})
    bob = await party.guest("Боб", term="xterm", env={"LANG": "ru_RU.UTF-8"})
    cyd = await party.guest("Cyd")
    await party.play("kwan", ann, bob)
    await party.play("kwan", cyd)
    await all_press("enter", ann, bob)
    await bob.press("f2", "[b]привет\x07", "enter")
    assert "Боб: [b]привет" in ann.text and "привет" not in cyd.text and b"\x07" not in ann.raw
    assert ("Runda 1" in ann.text, "Раунд 1" in bob.text, "Round 1" in cyd.text) == (True,) * 3
    assert (b"38;2;" in ann.raw, b"38;" in bob.raw, b"38;5;" in cyd.raw) == (True, False, True)
    assert [type(room.table.view(None).phase) for room in party.lobby.rooms] == [kwan.Racing, kwan.Gathering]


@pytest.mark.parametrize("where", ["draw", "stage"])
async def test_a_guests_crash_ends_their_connection_alone(party, home, where):
    ann, bob = await two(party, "kwan")

    def crash(*_):
        raise RuntimeError("a secret")

    setattr(bob.app.page, where, crash)
    await ann.press("enter")
    await eventually(lambda: bob.closed)
    await party.wait(1)
    await ann.press("f4", pause=2)
    assert isinstance(party.phase, kwan.Racing) and b"Join again" in bob.raw
    assert b"a secret" not in bob.raw and str(home.folder).encode() not in bob.raw
    assert "a secret" in next(home.folder.glob("crash-*")).read_text()


async def test_a_request_for_a_seat_lapses_when_its_owner_is_back(party, new_key):
    key = new_key()
    ann, bob = await two(party, "kwan", (None, key))
    bob.connection.abort()
    stranger = await party.guest("Bob")
    back = await party.arrive(key=key)
    await ann.press("f5")
    assert "did not let you in" in stranger.text and "Ready?" in back.text


async def test_a_host_searches_for_garbage_only_while_no_sand_runs(party, monkeypatch):
    ann, bob = await two(party, "kwan", seconds=20)
    await all_press("enter", ann, bob)
    searched = []
    monkeypatch.setattr(gc, "get_count", lambda: (0, 0, 99))
    monkeypatch.setattr(gc, "collect", lambda: searched.append(party.table.timed))
    await party.wait(30)
    assert searched and not any(searched)


async def test_the_apps_of_guests_who_have_left_are_freed(party):
    apps = []
    for name in ("Ann", "Bob", "Cyd", "Dot"):
        guest = await party.guest(name)
        await guest.press("enter", "enter", "escape", "up", "up", "enter")
        apps.append(weakref.ref(guest.app))
        guest.connection.abort()
        await eventually(guest.session.task.done)
        party.clients.clear()
        party.clock.advance(60)
    gc.collect()
    assert [app() for app in apps[:2]] == [None, None]  # a cancelled timer may hold the latest a little longer
