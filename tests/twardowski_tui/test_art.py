import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import DataError
from core.graphics.artfile import read_sprites
from core.graphics.pixels import blank, paste
from docs.tools import contact_sheet
from docs.tools.room_faults import LEAST_PIXELS, faults
from docs.tools.sight import faintest, terminals
from tests.support.tables import table_of
from twardowski_tui import artwork, ranking, rooms
from twardowski_tui.artwork import ROOMS
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.room_file import read_drawing
from twardowski_tui.rooms import read_room
from twardowski_tui.suspects import Feature

INN = (ROOMS / "inn.txt").read_text("utf-8")


@pytest.mark.parametrize("path", sorted(ROOMS.rglob("*.txt")), ids=lambda path: str(path.relative_to(ROOMS)))
def test_a_drawing_has_no_fault(path):
    """Among them: every change differs enough, in every colour mode and to every eye."""
    assert list(faults(read_drawing(path))) == []


def test_a_large_drawing_must_have_the_small_ones_things(tmp_path):
    shutil.copytree(ROOMS, tmp_path, dirs_exist_ok=True)
    shutil.copy(ROOMS / "large/yard.txt", tmp_path / "large/inn.txt")
    with pytest.raises(DataError, match=r"large/inn\.txt:1: tile 1 must have the small drawing's things"):
        read_room(tmp_path / "inn.txt")


def test_a_pure_red_to_green_swap_does_not_differ_enough():
    red, green, gone = (paste(blank(16, 10, "k"), blank(8, 6, colour), 4, 2) for colour in "rgk")
    assert faintest(red, green)[0] < LEAST_PIXELS[0] <= faintest(green, gone)[0]


@pytest.mark.parametrize("room", ["inn", "yard"])
def test_the_kept_plainness_is_what_would_be_measured(room):
    kept = json.loads(ranking.KEPT.read_text()).get(str(ranking.checksum(room)))
    assert kept == ranking.measure(room), "run python -m twardowski_tui.ranking"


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
        ("@size huge", ":1: expected @size small or @size large"),
        ("@title a\n@size small", ":2: @size must be the first"),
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
    assert contact_sheet.main() == 0 and (tmp_path / "inn-qwer.png").stat().st_size
    with open(path, "a") as file:  # noqa: PTH123
        file.write("\n@tile 1 5 5 a red dot | a green dot\nr g\n")
    assert contact_sheet.main() == 1 and "a red dot / a green dot: only 0 pixels" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["caught-1", "caught-4", "escape-1", "escape-4"])
def test_the_finale_shows_the_man_who_was_unmasked(name):
    scenes = [artwork.finale(name, f"suspect-{feature}", coat) for feature in Feature for coat in "ut"]
    assert len(set(scenes)) == 12 and not any("*" in "".join(scene) for scene in scenes)


@pytest.mark.parametrize("terminal", ["16/xterm", "16/vga"])
def test_brown_eyes_are_not_red_in_16_colours(terminal):
    brown = set("".join(artwork.likeness("hint-eyes"))) - set("".join(artwork.likeness("suspect-eyes")))
    assert brown and not [letter for letter in brown if terminals()[terminal][letter][0] > 150]
