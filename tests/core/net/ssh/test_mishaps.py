"""One table's or one person's trouble, and a bystander whose table plays on."""

import shutil
import sqlite3

import asyncssh
import pytest

from core.i18n import Refusal
from core.store.user_data import UserData
from core.ui.hosting.host_session import HostSession
from kwan_tui.rules import model as kwan
from tests.support.fitting import overflows
from tests.support.guests import CODE, Party, all_press, two
from tests.support.tables import fitting_words
from twardowski_tui.rules import model as inn


class Bystander:
    async def sit(self, party):
        self.party, self.client = party, await party.guest("Cyd")
        await self.client.click("New table: Show Me")
        self.room = party.lobby.rooms[-1]
        self.room.chosen["seconds"] = 600
        await self.client.press("enter", "enter", "")
        return self

    async def plays_on(self):
        table = self.room.table
        calls = len(table.view(None).phase.round.calls)
        await self.client.press(next(fitting_words(table.view(None))), "enter")
        return len(table.view(None).phase.round.calls) == calls + 1


async def racing(party, keys=(None, None)):
    ann, bob = await two(party, "kwan", keys, seconds=300)
    await all_press("enter", ann, bob)
    return ann, bob, await Bystander().sit(party)


def left(table):
    return table.view(None).phase.hourglass.left(table.now)


def word_of(client):
    return client.text.split("seat word: ")[1].split()[0]


async def test_a_host_that_starts_again_gives_back_the_code_the_bans_the_seats_the_secrets_and_the_time(home, new_key):
    key, banned = new_key(), new_key()
    async with Party(home, code=None) as party:
        ann, bob, cyd = await party.guest("Ann", key=key), await party.guest("Bob"), await party.guest("Cyd")
        await party.play("twardowski", ann, bob, cyd, seconds=60)
        await party.guest("Eve", key=banned)
        party.server.host.remove(party.lobby.guests[-1])
        await all_press("enter", ann, bob, cyd)
        cyd.connection.abort()
        await party.wait(1)
        await ann.press("f4", "s", pause=2)
        await party.wait(1)
        word, code, port, view, time = (
            word_of(bob),
            party.code,
            party.server.port,
            party.table.view(0),
            left(party.table),
        )
        assert view.flipped == 9 and UserData(home.folder).continuable() is None
    async with Party(UserData(home.folder), code=None) as party:
        assert (party.code, party.server.port) == (code, port)
        with pytest.raises(asyncssh.Error):
            await party.arrive(key=banned)
        ann = await party.arrive(key=key)
        await party.wait(100)
        assert "Connection lost: Bob." in ann.text and party.table.people == {0, 1} and party.table.stood_in == {2}
        bob = await party.guest("Bob")
        await bob.press(word, "enter", pause=0.1)
        assert party.table.view(0) == view and left(party.table) == pytest.approx(time, abs=0.5)
        await party.wait(4)
        assert not party.table.held and "has changed" in bob.text


async def test_a_table_that_was_cleared_or_a_host_that_was_stopped_does_not_come_back(home):
    async with Party(home, code=None) as party:
        await two(party, "kwan")
        code = party.code
    async with Party(home, code=None) as party:
        assert party.lobby.rooms
        party.clock.advance(601)
        assert home.continuable().id == 1
    async with Party(home, code=None) as party:
        assert not party.lobby.rooms and party.code == code
        party.server.host.forget()
    async with Party(home, code=None) as party:
        assert party.code != code


async def test_guests_with_no_key_who_both_drop_come_back_by_their_words_which_cannot_be_guessed_at(party):
    ann, bob, bystander = await racing(party)
    words = word_of(ann), word_of(bob)
    assert words[0].encode() not in bob.raw
    for client in (ann, bob):
        client.connection.abort()
    ann = await party.guest("Ann")
    assert "Nobody is there" in ann.text and not list(overflows(ann.app.page))
    await ann.press(words[1], "enter", "enter", "enter")
    assert "not this seat's word" in ann.text
    await ann.press("\x15", words[0].upper().replace("-", " "), "enter")
    assert "Too many" in ann.text and await bystander.plays_on()
    await party.wait(10)
    await ann.press("enter")
    await party.guest("Bob")
    await ann.press("f5", pause=4)
    assert not party.table.held


async def test_friends_who_share_a_key_cannot_take_each_others_seats(party, new_key):
    key = new_key()
    _, bob, bystander = await racing(party, (key, key))
    assert "already here" in (await party.guest("Bob", key=key)).text
    word = word_of(bob)
    bob.connection.abort()
    again = await party.guest("Bob", key=key)
    assert "being asked" in again.text and party.lobby.rooms[0].players[1].guest is None
    await again.press(word, "enter", pause=4)
    assert not party.table.held and "seat word" in again.text and await bystander.plays_on()


async def test_a_silent_link_holds_its_game_within_three_seconds_covers_it_and_counts_in(party, new_key):
    key = new_key()
    ann, bob, bystander = await racing(party, (None, key))
    time, topic = left(party.table), party.phase.round.card[0]
    bob.go_silent()
    await party.wait(3)
    assert "Connection lost: Bob" in ann.text and topic not in ann.text and await bystander.plays_on()
    await party.arrive(key=key)
    assert "Get ready!" in ann.text and time - 0.1 <= left(party.table) <= time + 1.5
    await party.wait(3)
    assert topic in ann.text


async def test_a_host_that_was_asleep_pauses_every_table_and_counts_in(party, monkeypatch):
    ann, _, bystander = await racing(party)
    time = left(party.table)
    party.clock.now += 200
    await party.wait(1)
    assert "Get ready!" in ann.text and left(party.table) >= time - 0.5
    await party.wait(4)
    assert not party.table.held and await bystander.plays_on()


async def test_a_fault_in_the_rules_on_the_hosts_own_key_ends_that_table_alone(party, terminal, home):
    bystander = await Bystander().sit(party)
    host = await terminal(start=lambda group: HostSession(group, party.server).begin())
    await host.press("Ann", "enter")
    await host.click("New table: Show Me")
    await host.press("enter", "enter")
    await party.wait(4)  # the count of three runs on the server's clock
    await host.wait(1)

    def crash(*_):
        raise RuntimeError("a secret")

    host.table._rules.decide = crash
    await host.press("0")
    log = (home.folder / "host.log").read_text()
    assert "has stopped" in host.text and "has stopped" in log and "secret" not in log + host.text and CODE not in log
    assert not host.app.crash and await bystander.plays_on() and "stopped" not in bystander.client.text


async def test_a_locked_database_is_not_waited_for_and_nothing_is_lost(party, home):
    ann, _, bystander = await racing(party)
    other = sqlite3.connect(home.database.path, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    await ann.press(next(fitting_words(party.table.view(None))), "enter")
    assert await bystander.plays_on() and home.database._connection.execute("PRAGMA busy_timeout").fetchone() == (0,)
    assert "locked" in str(party.server.host.troubles.latest) and str(home.folder).encode() not in ann.raw
    other.close()
    await party.wait(1.5)
    assert [len(home.history.load(game).log) for game in (1, 2)] == [4, 4]


async def test_a_deleted_home_is_told_of_and_everything_in_play_is_saved_anew(party, home):
    *_, bystander = await racing(party)
    shutil.rmtree(home.folder)
    assert await bystander.plays_on()
    await party.wait(6)
    assert "was deleted" in (home.folder / "host.log").read_text()
    assert sorted(record.players for record in UserData(home.folder).history.newest()) == [["Ann", "Bob"], ["Cyd"]]
    assert len(party.lobby.memory.tables()) == 2 and party.lobby.memory.host().code == CODE
    assert home.live_games() == {1, 2}


async def test_somebody_who_walks_away_is_asked_and_then_gone_on_without_until_their_next_key(party):
    ann, bob = await two(party, "twardowski")
    bystander = await Bystander().sit(party)
    await ann.press("enter", pause=45)
    assert "Still there?" in bob.text and "F4" not in ann.text and "Still there?" not in ann.text
    await party.wait(20)
    assert "F4 a bot for Bob" in ann.text and "F4" not in bob.text
    await ann.press("f4")
    assert isinstance(party.phase, inn.Choosing) and "A bot plays for you" in bob.text
    await bob.press("x")
    assert party.table.people == {0, 1} and await bystander.plays_on()


async def test_a_table_can_start_without_somebody_who_never_gets_ready(party):
    ann, bob = await party.guest("Ann"), await party.guest("Bob")
    await all_press("enter", ann, bob)
    await ann.press("enter", pause=21)
    await ann.click("Start without Bob")
    assert [seat.name for seat in party.table.setup.seats] == ["Ann"] and "you are watching" in bob.text


async def test_a_spectator_is_not_seated_at_the_rematch_and_a_stand_ins_feats_are_nobodys(party, home):
    ann, bob = await two(party, "kwan", target=1)
    dot = await party.guest("Dot")
    await dot.press("enter")
    await all_press("enter", ann, bob)
    seating = party.lobby.rooms[0].seating
    seating.replace(seating.players[1])
    await ann.press(next(fitting_words(party.table.view(None))), "enter", pause=0.1)
    await party.wait(50)
    assert {call.seat for call in party.phase.round.calls} == {0, 1}
    await party.wait(10)
    while not isinstance(party.phase, kwan.Over):
        await ann.press("enter")
    assert [who for who, _ in home.history.best_feats("kwan", 9)] == ["Ann"]
    finished = party.table
    await bob.press("x")
    await all_press("enter", ann, bob)
    assert party.table is not finished and len(party.table.setup.seats) == 2 and "you are watching" in dot.text


async def test_chat_outlasts_a_change_of_phase_and_of_page_and_has_its_place_where_there_is_room(party):
    ann, bob = await party.guest("Ann", size=(100, 34)), await party.guest("Bob")
    await bob.press("f2", "any")
    await ann.press("enter")
    await bob.press("body?", "enter")
    assert "Bob: anybody?" in bob.text
    await bob.click("Join table")
    await bob.press("enter", "f2", "go", pause=0.4)
    await ann.press("enter", pause=0)
    await bob.press("od ", pause=0)
    party.table.go_on([0, 1])
    await bob.press("luck", "enter", "f2", "now", "enter", pause=0.1)
    await party.wait(20)
    rows = [row.strip() for row in ann.text.split("\n")]
    assert rows[-5:-3] == ["Bob: good luck", "Bob: now"] and "SHOW ME" in rows[0] and not list(overflows(ann.app.page))


async def test_a_live_table_cannot_be_continued(party, terminal, home):
    await two(party, "twardowski")
    term = await terminal(home=UserData(home.folder))
    assert "Continue" not in term.text
    with pytest.raises(Refusal, match="is being played"):
        term.group.resume(home.history.load(1))
