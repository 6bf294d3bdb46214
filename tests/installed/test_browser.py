"""Hosted play between a phone-sized touch page in real Chromium and the stock ssh client."""

import re

import pytest

from tests.support.far_link import FarLink
from tests.support.pty import Pty, dice_letters, ssh_to
from tests.support.sshd import sshd, users_ssh_files

pytest.importorskip("playwright")

from tests.support.browser import PHONE, Tab, chromium, web_host

WORDS = "apple bread cloud dance eagle forest garden house island jungle kitten lemon mouse night ocean paper queen "
WORDS += "river stone table uncle violin water xylophone yellow zebra"
WITH_THE_KEYBOARD = [(390, 470), (360, 330), (844, 180)]


@pytest.fixture
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def pair(browser):
    """Ann on ssh and Bob on a phone, both in the lobby; and the network between Bob and the host."""
    with web_host() as (_, port, link), FarLink(link) as network, Pty(*ssh_to(port, "test-code")) as ann:
        bob = Tab(browser.new_context(**PHONE), network.link, ann.idle)
        ann.expect("Your name")
        ann.step("Ann", "enter", until="LOBBY")
        bob.type("Bob", until="LOBBY")
        yield ann, bob, network
        assert not bob.errors and {request.partition("#")[0] for request in bob.requests} == {
            network.link.split("#")[0]
        }


def test_a_whole_game_of_kwan_with_a_reload_and_a_change_of_network(pair):
    ann, bob, network = pair
    bob.tap("New table: Show Me The Kwan", until="At the table")
    bob.tap("White die: next", until=r"Points to win\s+‹\s+30")
    bob.page.get_by_role("button", name="Children's variant: next").tap()
    bob.page.get_by_role("button", name="Seconds a round: next").tap()
    for _ in range(29):
        bob.page.get_by_role("button", name="Points to win: previous").dispatch_event("click")
    bob.expect(r"Points to win\s+‹\s+1\s")
    ann.step("enter", until="At the table")
    bob.tap("I am ready", until="is ready")
    ann.step("enter", until="Ready")
    ann.step("enter", until="Waiting for Bob")
    bob.tap("Roll", until="Any word you like(?s:.*)Call")
    for size in (*WITH_THE_KEYBOARD, (844, 390), (360, 640)):
        bob.resize(*size)
        assert not bob.misfits() and bob.page.evaluate("document.activeElement.id") == "text"

    bob.page.reload()
    bob.expect("Any word you like")
    ann.expect("Enter call")
    word = next(word for word in WORDS.split() if word[0].upper() in dice_letters(ann))
    network.change_network()
    keyboard = bob.page.context.new_cdp_session(bob.page)  # as Android's, which composes every word
    keyboard.send("Input.imeSetComposition", {"text": word[:3], "selectionStart": 3, "selectionEnd": 3})
    assert bob.field.input_value() == word[:3], "the echo needs no link"
    keyboard.send("Input.insertText", {"text": word})
    ann.expect("Connection lost: Bob")
    bob.expect("Get ready")
    bob.expect("Any word you like")
    assert bob.field.input_value() == word
    bob.tap("Call", until=f"Bob: “{word}”")
    assert bob.field.input_value() == ""

    bob.tap("Pass", until="Passed: Bob")
    ann.step("0", until="12th die")
    ann.step("enter", until="Waiting for Bob")
    bob.tap("Go on", until="Bob wins!")
    ann.expect("Bob wins!")


def test_a_whole_game_of_twardowski_with_a_reload_and_a_cut(pair):
    ann, bob, network = pair
    ann.step("down", "enter", until="At the table")
    bob.tap("Join table 1", until="At the table")
    bob.tap("I am ready", until="is ready")
    ann.step("enter", until="your turn to change")
    ann.step("enter", until="Waiting for Bob")
    bob.tap("Ready", until="Ann is turning")
    with bob.page.expect_websocket():
        network.cut()
        ann.idle(0.5)
    bob.page.wait_for_selector("#notice", state="hidden")
    ann.expect("Turn over one tile")
    ann.step("d", until="Will they find it")
    bob.expect("has changed")
    bob.idle(0.5)
    bob.tap_picture(0.62, 0.56)
    bob.expect("spotted it")
    ann.step("enter", until="Waiting for Bob")
    bob.tap("To the hints", until="which hint card")
    hint = bob.tap("1", until=r"Twardowski: [\w ]+\.")[0]
    bob.page.reload()
    bob.expect(hint)
    bob.tap("Enter", until="your turn to change")
    bob.tap("Suspects", until="One of these six")
    bob.tap("1", until="really Twardowski")
    bob.tap("Yes, accuse him", until="Ann is taking")
    assert hint.encode() not in ann.raw
    assert ann.step("2", until=r"\w+ is Twardowski!")[0] == bob.expect(r"\w+ is Twardowski!")[0]


def test_through_a_relay_a_page_speaks_its_browsers_language_and_keeps_text_as_text(browser, tmp_path):
    with (
        sshd(tmp_path / "relay", "GatewayPorts=yes") as relay,
        web_host("--via", "relay", **users_ssh_files(tmp_path, relay)) as (host, _, link),
    ):
        host.expect("█")  # the QR code
        context = browser.new_context(**PHONE, locale="ru-RU")
        ann = Tab(context, re.sub("#.*", "#wrong", link))
        ann.expect("Код неверный")
        ann.page.fill("#code", "Test code")
        ann.tap("войти", until="Язык")
        ann.type("猫שלום", until="Новый стол")
        ann.type("<img src=x>[b]", until=re.escape("猫שלום: <img src=x>[b]"))
        bob = Tab(context, link)  # a second player in the same browser
        bob.page.wait_for_function("(first) => sessionStorage['parlour-credential'] !== first",
                                   arg=ann.page.evaluate("sessionStorage['parlour-credential']"))  # fmt: skip
        bob.type("Bob", until="猫שלום, Bob")
        ann.page.reload()
        ann.expect("Bob, 猫שלום")
        host.process.terminate()
        ann.expect("Войти снова")
        assert not ann.errors and not bob.errors
