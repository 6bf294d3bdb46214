"""The page, its link and its QR code."""

import asyncio
import gzip
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from core.hosting.join_code import code_words
from core.net.web.address import address_for_phones, link
from core.ui.hosting.web_invitation import qr_picture
from tests.support.guests import eventually
from tests.support.pty import Pty


async def get(party, path, *headers):
    reader, writer = await asyncio.open_connection("127.0.0.1", party.web.port)
    writer.write("\r\n".join([f"GET {path} HTTP/1.1", f"Host: {party.address}", *headers, "", ""]).encode())
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    return head.decode(), body


async def test_the_page_is_one_small_response_with_a_strict_policy_and_there_is_no_other(party):
    head, page = await get(party, "/?from=chat")
    assert "default-src 'none'" in head and "unsafe" not in head and "Referrer-Policy: no-referrer" in head
    assert len(page) <= 50_000 and party.code.encode() not in page and b"://" not in page
    _, compressed = await get(party, "/", "Accept-Encoding: gzip, deflate")
    assert gzip.decompress(compressed) == page and len(compressed) < 13_500, "it fits in TCP's first flight"
    for path in ("/main.js", "/page/index.html", "/../server.py", "/%2e%2e/server.py", "//"):
        assert " 404 " in (await get(party, path))[0]


async def test_the_link_follows_the_code_and_the_ssh_side_and_guests_stay_until_it_is_turned_off(party):
    ann = await party.browser(name="Ann")
    party.server.host.new_code()
    await party.server.listen("localhost", party.server.port)
    assert party.server.web_invitation.line == f"http://localhost:{party.web.port}/#{party.code}"
    await party.browser(name="Bob")
    assert [guest.name for guest in party.lobby.guests] == ["Ann", "Bob"]
    await party.server.listen_for_browsers(None)
    await eventually(lambda: ann.closed)
    assert ann.outline["farewell"] == "The host has stopped." and not any(party.server.web_invitation)
    with pytest.raises(ConnectionRefusedError):
        await get(party, "/")


def test_a_phone_is_given_the_home_networks_address(monkeypatch):
    found = ["127.0.0.1", ("fe80::1", 0, 2), "169.254.1.1", "172.17.0.1", "192.168.1.20"]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in found])])
    assert address_for_phones() == "192.168.1.20" and link("::1", 80, "a") == "http://[::1]:80/#a"


def test_the_longest_usual_link_scans_from_the_smallest_window():
    zxingcpp = pytest.importorskip("zxingcpp")
    longest = link("192.168.100.100", 65535, "-".join([max(code_words(), key=len)] * 5))
    picture = qr_picture(longest, 2 * 19)
    image = Image.frombytes("L", (len(picture),) * 2, bytes(255 * (pixel == "x") for row in picture for pixel in row))
    on_the_ground = Image.new("L", (400, 400))
    on_the_ground.paste(image.resize((8 * image.width,) * 2, Image.NEAREST), (40, 40))
    assert zxingcpp.read_barcode(on_the_ground).text == longest


def test_the_host_is_shown_the_link_and_can_turn_it_off_and_on():
    with Pty("parlour", "host", "--port", "0", "--web", "0", "--code", "abc") as host:
        host.expect(r"^ *ssh -p \d+ abc@127.0.0.1\n *http://127.0.0.1:\d+/#abc$")
        host.step("enter", until="Your name")
        host.step("escape", until="Show the link")
        host.step("down", "right", until="browsers +◀ +no")
        host.step("right", until="Show the link")
        host.step("down", "enter", until=r"^ *http://127.0.0.1:\d+/#abc$")


def test_without_web_none_of_it_is_imported():
    with Pty(
        sys.executable, "-X", "importtime", "-c", "from core.cli import main; main()", "host", "--port", "0"
    ) as host:
        host.expect("Your name")
        host.step("escape", until="Phones and browsers")
        assert b" core.ui.hosting.controls" in host.raw
        assert not [name for name in (b"core.net.web", b"websockets", b"segno") if name in host.raw]
