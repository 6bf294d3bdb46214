import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import DataError
from core.graphics.artfile import read_sprites
from core.graphics.pixels import blank, paste
from core.i18n import LANGUAGES
from docs.tools import contact_sheet
from docs.tools.sight import faintest
from tests.support.tables import table_of
from twardowski_tui import artwork, rooms
from twardowski_tui.artwork import ROOMS, room_names
from twardowski_tui.difference import LEAST_PIXELS
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rooms import load_room, read_room
from twardowski_tui.tiles import changed_phrases

INN = (ROOMS / "inn.txt").read_text("utf-8")


def test_every_pair_that_can_be_dealt_differs_enough_to_every_eye():
    pairs = [
        pair
        for name in room_names()
        for tile in load_room(name).tiles
        for level in tile.pairs.values()
        for pair in level
    ]
    assert len(pairs) >= 400
    assert [(changed_phrases(a, b), faintest(a.picture, b.picture)) for a, b in pairs
            if faintest(a.picture, b.picture)[0] < LEAST_PIXELS] == []  # fmt: skip


def test_a_pure_red_to_green_swap_does_not():
    red, green, gone = (paste(blank(16, 10, "k"), blank(8, 6, colour), 4, 2) for colour in "rgk")
    assert faintest(red, green)[0] < LEAST_PIXELS <= faintest(green, gone)[0]


def test_pixels_under_the_key_and_the_cursor_do_not_count():
    assert faintest(blank(16, 10, "k"), blank(16, 10, "x"))[0] == 160 - 16


@pytest.mark.parametrize("name", room_names())
def test_every_tile_has_two_things_that_change_at_every_level_named_in_every_language(name):
    room = load_room(name)
    assert room.title.keys() == LANGUAGES.keys()
    for tile in room.tiles:
        assert len({look.picture for look in tile.looks.values()}) == len(tile.looks) >= 6
        assert all(phrase.keys() == LANGUAGES.keys() for thing in tile.things for phrase in thing.phrases)
        for pairs in tile.pairs.values():
            assert len({one.phrases.index(changed_phrases(one, other)[0]) for one, other in pairs}) >= 2


def test_a_new_room_takes_data_only(tmp_path, monkeypatch):
    (tmp_path / "cellar.txt").write_text(INN.replace('@title The inn "Rome"', "@title The cellar"), "utf-8")
    for module in (artwork, rooms):
        monkeypatch.setattr(module, "ROOMS", tmp_path)
    assert table_of(TWARDOWSKI, room="cellar").view(None).config.room["en"] == "The cellar"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("@fill 0 0 4 4 ?", ":1: '\\?' is not in the palette"),
        ("@fill 0 0 4", ":1: expected @fill X Y WIDTH HEIGHT COLOUR"),
        ("# a\n@fixed 0 x rug\nrr", ":2: 'x' is not a whole number"),
        ("@fixed 0 0 rug\nrr\nrrr", ":3: 'rrr' is 3 pixels wide, expected 2"),
        ("@fixed 0 0 rug\nr!", ":2: '!' is not in the palette"),
        ("@tile p 0 0 a | b\nr g", ":1: 'p' is not a tile's key"),
        ("@tile 1 0 0 a | b\nr g\nr", ":3: 1 drawings in this row, expected 2"),
        ("@tile 1 15 0 a | b\nrr gg", ":1: the drawing runs past its tile"),
        ("@tile 1 0 0 a | b\nr g\n@in ru а", ":3: 1 names, expected 2"),
        ("@tile 1 0 0 a | b\nr g", "no @tile for 2 3 4 q"),
        ("\n@title a\n@tale", ":3: unknown @tale"),
        ("rr", ":1: pixels before"),
        pytest.param("@tile 1 0 0 a | b\nr g\n" * 40, ":17: tile 1 now has more than 256 looks", id="too many looks"),
    ],
)
def test_a_mistake_has_its_file_and_line(tmp_path, text, message):
    (path := tmp_path / "room.txt").write_text(text, "utf-8")
    with pytest.raises(DataError, match=message) as caught:
        read_room(path)
    assert str(caught.value).startswith(str(path))


@given(
    at=st.integers(0, 2500),
    cut=st.integers(0, 5),
    junk=st.one_of(st.binary(max_size=4), st.text("@|-\n 9x", max_size=4).map(str.encode)),
)
def test_any_damage_to_an_art_file_is_read_or_reported(tmp_path_factory, at, cut, junk):
    path = tmp_path_factory.getbasetemp() / "damaged.txt"
    for source, read in (
        (ROOMS / "inn.txt", lambda: read_room(path).tiles),
        (artwork.ART / "drama.txt", lambda: read_sprites.__wrapped__(path)),
    ):
        data = source.read_bytes()
        path.write_bytes(data[:at] + junk + data[at + cut :])
        try:
            assert read()
        except DataError as error:
            assert str(error).startswith(f"{path}:")


def test_the_contact_sheet_draws_a_room_and_names_its_faults(tmp_path, monkeypatch, capsys):
    (tmp_path / "rooms").mkdir()
    path = shutil.copy(ROOMS / "inn.txt", tmp_path / "rooms")
    monkeypatch.setattr("sys.argv", ["contact_sheet", path, "--out", str(tmp_path)])
    assert contact_sheet.main() == 0 and (tmp_path / "inn-looks.png").stat().st_size
    with open(path, "a") as file:  # noqa: PTH123
        file.write("\n@tile 1 5 5 a red dot | a green dot\nr g\n")
    assert contact_sheet.main() == 1 and "a red dot / a green dot: only 0 pixels" in capsys.readouterr().err
