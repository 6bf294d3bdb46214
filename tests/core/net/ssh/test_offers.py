"""A host's packs, at their tables."""

from core.ui.hosting.offer_rows import offer_rows
from kwan_tui.game import KWAN


async def at_a_table_with_an_offer(party, tmp_path):
    (path := tmp_path / "Hats.csv").write_text("topic,words\nHats,beret\n")
    party.lobby.offers.add(KWAN, "pack", str(path))
    guest = await party.guest("Ann")
    party.lobby.open_room(party.lobby.guests[0], KWAN)
    await party.wait(1)
    await guest.press("up", "up", "right")
    assert "Own cards" in guest.text and "Hats" in guest.text
    return guest, path


async def test_a_guest_picks_an_offer_by_name(party, tmp_path):
    guest, path = await at_a_table_with_an_offer(party, tmp_path)
    party.lobby.rooms[0].choose("pack", str(path))
    assert party.lobby.rooms[0].setup.values["pack"] == ""
    await guest.press("right", "enter")
    assert party.table.view(None).config.pack.cards == (("Hats",),)
    assert tmp_path.name.encode() not in guest.raw


async def test_a_lost_file_is_refused_without_its_path(party, tmp_path):
    guest, path = await at_a_table_with_an_offer(party, tmp_path)
    path.unlink()
    await guest.press("enter")
    assert "can no longer be read" in guest.text and tmp_path.name.encode() not in guest.raw


async def test_the_host_browses_to_an_offer_and_takes_it_back(party, terminal, tmp_path):
    guest, _path = await at_a_table_with_an_offer(party, tmp_path)
    (tmp_path / "Pets.csv").write_text("topic,words\nPets,cat\n")
    host = await terminal()
    host.member.do(lambda app: offer_rows(app, party.lobby)[0].run())
    await host.wait(1)
    await host.press("down", "enter", "enter")
    assert list(party.lobby.offers.of(KWAN, "pack")) == ["Hats", "Pets"]
    offer_rows(host.app, party.lobby)[1].run()
    await party.wait(1)
    assert "Hats" not in guest.text and party.lobby.rooms[0].setup.values["pack"] == ""
