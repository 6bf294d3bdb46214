"""Several terminals at the user's own Parlour, on the fake clock. tests/installed has the same through real tmux."""

from unittest import mock

import pytest

from core.cli.host import new_server
from core.hosting.guest import Guest
from core.i18n import Refusal
from core.options import Setup
from core.store.user_data import UserData
from core.ui.hosting.host_session import HostSession
from core.ui.menu.main_menu import MenuPage
from core.ui.menu.setup import SetupPage
from core.ui.playing.pause import PausePage
from kwan_tui.game import KWAN
from kwan_tui.rules import model as kwan
from tests.support.fitting import overflows
from tests.support.tables import deal_hints, fitting_words, saved_table, setup_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules import model as inn
from twardowski_tui.suspects import Feature


async def pair(terminal, game=None, home=None, **values):
    options = {"home": home} if home else {}
    ann = await terminal(guest=Guest("ann's", origin="here"), **options)
    bob = await terminal(joins=ann, guest=Guest("bob's", origin="there"), size=(120, 40), **options)
    if game:
        ann.group.start(game, setup_of(game, own_screens=True, **values), 1)
        await ann.wait(1)
    return ann, bob


async def racing(terminal, **values):
    ann, bob = await pair(terminal, KWAN, **values)
    await ann.press("enter")
    await bob.press("enter", pause=5)
    return ann, bob


def left(term):
    return term.phase.hourglass.left(term.table.now)


async def test_one_picks_while_the_other_watches_and_types_a_name(terminal, home):
    ann, bob = await pair(terminal)
    await bob.press("1")
    assert "First time?" in bob.text and "is setting the game up" in ann.text
    await ann.press("Ann", "down")
    assert "Only Player 2 can change" in ann.text
    await bob.press("down", "enter", "Bob", *["down"] * 5, "right")
    assert "Bob is setting" in (await ann.press("enter") or ann.text) and "65" in ann.text and "▷ Seconds" in ann.text
    await ann.press("a", pause=0.1)
    await bob.press("enter")
    assert "still typing" in bob.text
    await bob.wait(2)
    await bob.press("enter")
    assert [seat.name for seat in ann.table.setup.seats] == ["Anna", "Bob"] and ann.table.setup.values["seconds"] == 65
    assert (ann.page.sitting.seats, bob.page.sitting.seats) == ((0,), (1,))


async def test_names_follow_people_whoever_starts_the_next_evening(terminal, home):
    await pair(terminal, KWAN)
    home.remember(KWAN, ["Ann", "Bob"], [], Setup(()))
    later = UserData(home.folder)
    bob = await terminal(home=later, guest=Guest(origin="there"))
    ann = await terminal(home=later, joins=bob, guest=Guest(origin="here"))
    await bob.press("1", "down", "enter", "enter")
    assert [term.page.names[term.page.sitting.seats[0]] for term in (ann, bob)] == ["Ann", "Bob"]


async def test_backing_out_of_the_set_up_takes_the_watcher_along_and_a_picker_who_drops_hands_it_over(terminal, home):
    home.settings.learnt = ["kwan", "twardowski"]
    ann, bob = await pair(terminal)
    await bob.press("1", "escape")
    assert isinstance(ann.page, MenuPage)
    await bob.press("2")
    await ann.press("escape", "1")
    assert "PAN TWARDOWSKI" in ann.text
    await bob.drop()
    assert isinstance(ann.page, SetupPage) and "Enter start" in ann.text


async def test_both_get_the_guided_round(terminal):
    ann, bob = await pair(terminal)
    await ann.press("1", "enter")
    assert ann.page.sitting.teaching and bob.page.sitting.teaching and ann.table is not bob.table


async def test_a_pack_and_the_folder_are_the_pairs_too(terminal, tmp_path):
    (tmp_path / "pack.csv").write_text("topic,words\nHats,beret\n")
    _, bob = await pair(terminal, KWAN, pack=str(tmp_path / "pack.csv"))
    assert bob.table.view(None).config.pack.cards == (("Hats",),) and bob.page.sitting.keeps_files


@pytest.mark.parametrize("key", ["escape", "f1"])
async def test_a_pause_stops_the_clock_and_hides_the_game_from_both_until_a_count_of_three(terminal, key):
    ann, bob = await racing(terminal)
    topic, word, before = ann.phase.round.card[0], next(fitting_words(ann.table.view(None))), left(ann)
    await ann.press(word, pause=0)
    await bob.press(key, pause=30)
    await ann.press("enter")
    assert "Paused by Bob" in ann.text and topic not in ann.text and not list(overflows(ann.page))
    await bob.press("escape", pause=2.9)
    assert "Get ready!" in ann.text and topic not in bob.text and left(ann) == pytest.approx(before, abs=0.1)
    await ann.wait(1)
    await ann.press("enter")
    assert [call.word for call in ann.phase.round.calls] == [word]


async def test_whoever_drops_holds_the_game_and_a_read_only_terminal_never_gets_the_seat(terminal):
    ann, bob = await racing(terminal)
    before = left(ann)
    await bob.drop()
    watcher = await terminal(joins=ann, guest=Guest("other", read_only=True))
    await ann.wait(100)
    assert "Connection lost: Bob" in ann.text and not watcher.page.sitting.seats and left(ann) == before
    back = await terminal(joins=ann)
    await ann.wait(3)
    assert back.page.sitting.seats == (1,) and not ann.table.held


async def test_a_terminal_that_goes_silent_holds_the_game_within_three_seconds_and_gets_its_time_back(terminal):
    ann, bob = await racing(terminal)
    before, bob.answers = left(ann), False
    await ann.wait(3)
    assert "Connection lost: Bob" in ann.text and before - 0.1 <= left(ann) <= before + 1.1
    back = await terminal(joins=ann)
    assert back.page.sitting.seats == (1,) and not bob.page.sitting.seats


async def test_where_it_is_not_plain_whose_seat_it_is_the_newcomer_says(terminal):
    ann, bob = await pair(terminal)
    cyd = await terminal(joins=ann)
    ann.group.start(KWAN, setup_of(KWAN, ["Ann", "Bob", "Cyd"]))
    await ann.wait(1)
    await bob.drop()
    await cyd.drop()
    somebody = await terminal(joins=ann, guest=Guest("new"))
    assert "2 Bob, 3 Cyd" in somebody.text
    await somebody.press("3")
    assert somebody.page.sitting.seats == (2,) and "Connection lost: Bob" in ann.text


async def test_a_watcher_can_neither_stop_the_game_nor_end_it(terminal):
    ann, _ = await racing(terminal)
    watcher = await terminal(joins=ann)
    await watcher.press("escape")
    assert not ann.table.held and "One screen" not in watcher.text and "Leave the game" not in watcher.text


async def test_a_resumed_games_seats_can_be_swapped_only_before_anything_is_seen(terminal, home):
    saved_table(home)[0].everybody_goes_on()
    ann, bob = await pair(terminal)
    await bob.press("enter")
    assert isinstance(ann.page, PausePage) and "You are Ann" in ann.text and "You are Bob" in bob.text
    await ann.click("No, I am Bob")
    assert "You are Bob" in ann.text and "You are Ann" in bob.text
    await ann.press("enter")
    await bob.press("enter", pause=5)
    await ann.press("escape")
    assert "No, I am" not in ann.text and "One screen for all" in ann.text


async def test_no_swap_after_a_secret_could_be_seen_though_no_time_has_passed(terminal, home):
    saved_table(home, TWARDOWSKI)
    ann, bob = await pair(terminal)
    await ann.press("enter", "enter")
    await bob.press("enter", pause=0)
    await bob.press("escape")
    assert isinstance(bob.page, PausePage) and "No, I am" not in bob.text


async def test_a_rematch_waits_for_both(terminal):
    ann, bob = await racing(terminal, target=1)
    await bob.press(next(fitting_words(bob.table.view(None))), "enter")
    await ann.wait(70)
    while not isinstance(ann.phase, kwan.Over):
        await ann.press("enter")
        await bob.press("enter")
    finished = ann.table
    await ann.press("enter")
    assert ann.table is finished and "Waiting for Bob" in ann.text
    await bob.press("enter")
    assert ann.table is bob.table is not finished and bob.page.sitting.seats == (1,)


async def test_a_change_of_settings_is_kept_and_troubles_no_other_terminal(terminal, home):
    ann, bob = await pair(terminal)
    await bob.click("Settings")
    await bob.press("right", "right")
    await ann.press("right")
    assert "НАСТРОЙКИ" in bob.text and "History" in ann.text and UserData(home.folder).settings.language == "ru"


async def bytes_sent(terminal, home, tile):
    ann, bob = await pair(terminal, TWARDOWSKI, home)
    await ann.press("enter")
    await bob.press("enter")
    await ann.press(tile, pause=1)
    masked = bytes(bob.raw)
    await ann.wait(1.5)
    await bob.press(tile)
    for _ in range(5):
        if isinstance(ann.phase, inn.Showing):
            await ann.press("enter", pause=0)
            await bob.press("enter")
    await bob.press("1", "enter")
    assert isinstance(ann.phase, inn.Studying)
    return masked, bytes(ann.raw), bytes(bob.raw)


async def test_no_byte_depends_on_the_others_secret(terminal, tmp_path, monkeypatch):
    runs = []
    for number, (tile, hint) in enumerate([("s", Feature.CAP), ("s", Feature.PIPE), ("4", Feature.CAP)]):
        deal_hints(monkeypatch, hint)
        runs.append(await bytes_sent(terminal, UserData(tmp_path / str(number)), tile))
    assert runs[0][0] == runs[1][0] == runs[2][0] and runs[0][1] == runs[1][1]
    assert runs[0][2] != runs[1][2] and runs[0][1] != runs[2][1], "what may be seen does differ"


async def test_a_stranger_is_not_seated_unasked_and_the_owner_gets_the_seat_back_from_them(terminal, home):
    ann, bob = await racing(terminal)
    await bob.drop()
    second = await terminal(joins=ann, guest=Guest("ann's other", origin="here"))
    assert not second.page.sitting.seats
    await second.press("2")
    assert second.page.sitting.seats == (1,) and home.settings.names["here"] == "Ann"
    back = await terminal(joins=ann, guest=Guest("bob's"))
    assert back.page.sitting.seats == (1,) and not second.page.sitting.seats


async def test_leaving_and_continuing_gives_the_same_seats_and_no_swap(terminal):
    ann, bob = await pair(terminal, TWARDOWSKI)
    await ann.press("escape")
    await ann.click("Leave the game")
    await bob.click("Continue")
    assert "You are Bob" in bob.text and "No, I am" not in ann.text + bob.text


async def finished(ann, *others):
    await ann.press(next(fitting_words(ann.table.view(None))), "enter")
    await ann.wait(70)
    while not isinstance(ann.phase, kwan.Over):
        for term in (ann, *others):
            await term.press("enter")


async def test_a_rematch_keeps_a_seat_for_whoever_has_dropped_and_waits_for_no_bot(terminal):
    ann, bob = await racing(terminal, target=1)
    watcher = await terminal(joins=ann)
    await finished(ann, bob)
    await ann.press("enter")
    await bob.drop()
    await ann.wait(1)
    assert "Waiting for Bob" in ann.text and not watcher.page.sitting.seats
    bob = await terminal(joins=ann, guest=Guest("bob's"))
    await ann.press("enter", pause=61)
    await ann.press("f4", pause=2)
    await finished(ann)
    last = ann.table
    await ann.press("enter")
    assert ann.table is not last and bob.page.sitting.seats == (1,)


async def test_a_rematch_that_cannot_be_dealt_says_why_at_the_menu(terminal, monkeypatch):
    ann, bob = await racing(terminal, target=1)
    await finished(ann, bob)
    monkeypatch.setattr(KWAN, "check", mock.Mock(side_effect=Refusal("The pack has gone.")))
    await ann.press("enter")
    await bob.press("enter")
    assert isinstance(bob.page, MenuPage) and "The pack has gone." in ann.text


async def test_somebody_who_joins_a_game_against_a_bot_watches_and_changes_nothing(terminal):
    ann = await terminal(game=KWAN, people=["Ann"], bots=["easy"])
    guest = await terminal(joins=ann)
    assert "you are watching" in guest.text and not ann.table.held and ann.group.wanted == "auto"


async def test_a_partner_under_help_or_in_the_guided_round_is_not_left_behind_or_pulled_out(terminal, home):
    home.settings.learnt = ["kwan", "twardowski"]
    ann, bob = await pair(terminal)
    await ann.press("1")
    await bob.press("f1")
    await ann.press("escape", "2")
    assert "PAN TWARDOWSKI" in bob.text
    await bob.press("f2")
    await ann.press("enter")
    assert "still in the guided round" in ann.text and bob.page.sitting.teaching
    await ann.press("enter")
    assert bob.table is ann.table


async def test_when_hosting_each_terminal_has_its_own_seat_and_a_read_only_one_follows_them(terminal):
    ann, bob = await pair(terminal)
    HostSession(ann.group, server := new_server(ann.home, ann.clock)).begin()
    watcher = await terminal(joins=ann, guest=Guest("other", read_only=True))
    for term, name in ((ann, "Ann"), (bob, "Bob")):
        await term.press(name, "enter", "enter")
    for term in (ann, bob):
        await term.press("enter")
    assert "you are watching" in watcher.text and server.host.gate.code.encode() not in watcher.raw
    await bob.drop()
    stranger = await terminal(joins=ann, guest=Guest("third"))
    assert "Your name" in stranger.text and "Connection lost: Bob" in ann.text
    assert (await terminal(joins=ann, guest=Guest("bob's"))).page.sitting.seats == (1,)
