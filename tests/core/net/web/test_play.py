"""A browser's seat, as its socket has it."""

from random import Random

import pytest

from core.net.web.widths import with_widths
from core.store.user_data import UserData
from tests.support.guests import all_press, eventually
from tests.support.tables import deal_hints, fitting_words
from tests.support.web_guests import WebParty, words
from twardowski_tui.rules import model as inn
from twardowski_tui.suspects import Feature


async def racing(party):
    ann, bob = await party.browser(name="Ann"), await party.guest("Bob")
    await party.play("kwan", ann, bob)
    await all_press("enter", ann, bob)
    return ann, bob


async def test_a_forms_rows_are_buttons_and_its_text_row_is_the_field(party):
    ann = await party.browser(language="pl")
    assert ann.outline["field"]["wanted"] and ann.outline["field"]["label"] == "Twoje imię"
    await ann.press(ann.outline["rows"][0]["key"])
    await ann.submit("Ann")
    assert ann.outline["language"] == "en" and not ann.outline["field"]["wanted"]
    await ann.submit("[b]<i>hi\x1b")
    assert "Ann: [b]<i>hi" in words(ann.outline["aside"]) and ann.outline["field"]["text"] == ""
    await ann.press(ann.outline["rows"][0]["key"])
    await ann.press(next(row["less"] for row in ann.outline["rows"] if row["label"] == "Game"))
    assert party.lobby.rooms[0].game.name == "twardowski"
    await ann.press("f1")
    assert "everybody at the table is ready" in ann.outline["prose"][0] and ann.buttons == ["go on"]


async def test_the_topics_are_text_and_a_word_is_a_secret_until_it_is_called(party):
    ann, bob = await racing(party)
    round = party.phase.round
    assert words(ann.outline["passages"][0]) == list(round.card) and "letter" in ann.outline["caption"]
    assert {"pass", "topic"} <= set(ann.buttons) and ann.outline["countdown"]
    his, hers = [word for word in fitting_words(party.table.view(None)) if len(word) > 6][:2]
    await bob.press(his)
    await ann.write(hers)
    assert "»Bob" in ann.text and his[2:] not in str(ann.messages) and hers[2:].encode() not in bob.raw
    await ann.submit(hers)
    assert [call.word for call in party.phase.round.calls] == [hers] and hers in ann.prompt


async def test_text_is_kept_when_refused_and_never_lands_in_another_field(party):
    ann, _ = await racing(party)
    await ann.write("abc")
    await ann.write("x" * 200)
    assert "There is room for" in ann.prompt and ann.outline["field"]["text"] == "abc"
    await ann.press("f2")
    chat = ann.outline["field"]["number"]
    await ann.press("escape")
    await ann.send("write", field=chat, text="late")
    await ann.send("press", key="enter", field=chat)
    assert ann.outline["field"]["text"] == "abc" and ann.outline["heard"] == 9 and not ann.prompt


async def test_the_credential_gives_the_seat_back_and_the_code_alone_does_not(party):
    ann, bob = await racing(party)
    thief = await party.browser(name="Ann")
    assert thief.outline["name"] == ""
    ann.go_silent()
    await party.wait(4)
    assert "Connection lost: Ann" in bob.text
    thief = await party.browser(name="Ann", table=1)
    assert "being asked" in thief.prompt and not thief.outline["passages"]
    back = await party.browser(ann.credential)
    assert "Get ready" in back.prompt and not back.outline["passages"], "a held game shows no topics"
    await party.wait(3)
    assert words(back.outline["passages"][0]) == list(party.phase.round.card)
    assert ann.credential.encode() not in b"".join(
        path.read_bytes() for path in party.server.host.home.folder.glob("*.db*")
    )


async def test_before_a_game_a_page_comes_back_to_its_name_and_table(party):
    ann, bob = await party.browser(name="Ann"), await party.guest("Bob")
    await all_press("enter", bob, ann)
    ann.connection.abort()
    await eventually(lambda: len(party.lobby.guests) == 1)
    await party.browser(ann.credential, name=ann.outline["name"], table=ann.outline["table"])
    assert [guest.name for guest in party.lobby.rooms[0].guests] == ["Bob", "Ann"]
    second_tab = await party.browser(ann.credential)
    assert second_tab.outline["credentialInUse"]


async def test_lag_is_credited_from_the_answers_to_probes(party, monkeypatch):
    ann, _ = await racing(party)
    answer = ann.session.terminal.feed
    monkeypatch.setattr(ann.session.terminal, "feed", lambda data: party.clock.call_later(0.2, lambda: answer(data)))
    monkeypatch.setattr("core.engine.lag.LEAST_CREDIT", 0.02)
    for _ in range(100):
        await party.wait(0.1)
    seating = party.lobby.rooms[0].seating
    hers, his = map(seating.shown_lag, seating.players)
    assert 200 <= hers <= 300 and his <= 100


@pytest.mark.parametrize(("text", "marked"), [("aя▀“", "aя▀“"), ("猫😀", "猫\0😀\0"), ("q\u0301ש", "q\b\u0301ש")])
def test_widths_are_marked(text, marked):
    assert with_widths(text.encode()).decode() == marked


async def messages_sent(folder, tile):
    """To those who are masked until the unmasking; to those who earn no hint; and to the reader."""
    async with WebParty(UserData(folder)) as party:
        ann, bob, cyd = [await party.browser(name=name) for name in ("Ann", "Bob", "Cyd")]
        await party.play("twardowski", ann, bob, cyd, notebook=True)
        dot = await party.browser(name="Dot", table=1)
        assert "you are watching" in dot.outline["title"]
        await all_press("enter", ann, bob, cyd)
        await ann.press(tile, pause=1.5)
        masked = [list(client.messages) for client in (bob, cyd, dot)]
        await party.wait(1)
        await bob.press(tile)
        await all_press("enter", ann, bob, cyd)
        await bob.press("1", "tab", "enter", "tab")
        await all_press("tab", ann, cyd, dot)
        assert isinstance(party.phase, inn.Studying)
        return masked, [list(client.messages) for client in (ann, cyd, dot)], list(bob.messages)


async def test_no_message_depends_on_the_tile_before_the_unmasking_nor_on_an_unearned_hint(tmp_path, monkeypatch):
    monkeypatch.setattr("core.engine.table.Random", lambda seed: Random(1))
    monkeypatch.setattr("core.hosting.room.random_code", lambda length: "same-word")
    runs = []
    for number, (tile, hint) in enumerate([("s", Feature.CAP), ("s", Feature.PIPE), ("4", Feature.EYES)]):
        deal_hints(monkeypatch, hint)
        runs.append(await messages_sent(tmp_path / str(number), tile))
    assert all(masked == runs[0][0] for masked, _, _ in runs)
    assert runs[0][1] == runs[1][1]
    assert runs[0][2] != runs[1][2] and runs[0][1] != runs[2][1], "what may be seen does differ"
