"""Every file that a user may write has a limit, past which it is named and left alone."""

import os

import pytest

from core.graphics.artfile import read_sprites
from core.i18n import Refusal
from core.store.settings import read_settings
from kwan_tui.game import KWAN
from kwan_tui.words.house import HouseWord, HouseWords
from kwan_tui.words.pack import read_pack
from twardowski_tui.rooms import read_room


def read_house_words(path):
    if trouble := HouseWords(path.parent).trouble:
        raise trouble


READERS = {
    "settings.json": (read_settings, 64),
    "pack.csv": (lambda path: read_pack(path, "en"), 512),
    "room.txt": (read_room, 256),
    "sprites.txt": (read_sprites, 256),
    "house-words.tsv": (read_house_words, 1024),
}


@pytest.mark.parametrize("name", READERS)
def test_one_byte_too_many_is_refused(name, tmp_path):
    read, most = READERS[name]
    (tmp_path / name).write_bytes(b" " * (most * 1024 + 1))
    with pytest.raises(Refusal, match=f"{name} is over the limit of {most} KB"):
        read(tmp_path / name)


@pytest.mark.parametrize("make", [os.mkfifo, os.mkdir])
@pytest.mark.parametrize("name", READERS)
def test_what_is_no_file_is_not_waited_for(name, make, tmp_path):
    make(tmp_path / name)
    with pytest.raises(Refusal, match=f"{name} is not a file"):
        READERS[name][0](tmp_path / name)


async def test_too_many_house_words_are_named_on_their_page_and_none_is_lost(terminal, tmp_path):
    (path := tmp_path / "house-words.tsv").write_bytes(before := b"en\tAnimal\tdragon\n" * 70_000)
    HouseWords(tmp_path).add(HouseWord("en", "Tool", "wit"))
    assert path.read_bytes() == before + b"en\tTool\twit\n"
    term = await terminal(size=(200, 24))
    term.member.do(lambda app: app.open(KWAN.settings_page(tmp_path)))
    await term.wait(1)
    assert "over the limit of 1024 KB" in term.text
