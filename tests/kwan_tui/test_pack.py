import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.i18n import Refusal
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord
from kwan_tui.words.pack import playable_reading, read_pack
from tests.support.tables import table_of

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-pack.csv"
TABLES = {
    "cp1252": list(csv.reader(EXAMPLE.read_text("utf-8").splitlines())),
    "cp1251": [["topic", "words"], ["Лесной зверь", "ёж, лиса; волк"], ["Ягода", "черника"]],
    "cp1250": [["topic", "words"], ["Leśny zwierz", "łoś, żubr; wąż"], ["Owoc", "jabłko"]],
}


@pytest.fixture(scope="module")
def pack_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("packs") / "pack.csv"

    def read(data):
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_pack(path, "en")

    return read


def saved(rows, separator=",", ending="\n", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending, quoting=quoting).writerows(rows)
    return text.getvalue()


def test_the_example():
    pack = read_pack(EXAMPLE, "en")
    assert pack.cards == (("Planet or moon", "In a pencil case", "Bouncy"), ("Dinosaur", "At the café", "Fluffy"))
    assert [len(words) for words in pack.words.values()] == [12, 11, 10, 7, 12, 13]


@given(
    legacy=st.sampled_from(sorted(TABLES)),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", None]),
    separator=st.sampled_from(",;\t|"),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    case=st.sampled_from([str.upper, str.title, " {} ".format]),
    title=st.sampled_from([[], [["Our cards, class 3b"]], [["Topics"], []], [["sep=;"]]]),
    blank=st.booleans(),
    margins=st.booleans(),
)
def test_every_way_of_saving_gives_the_same_deck(
    pack_of, legacy, encoding, separator, ending, quoting, case, title, blank, margins
):
    header, *body = TABLES[legacy]
    rows = [*title, [case(name) for name in header], *(row for each in body for row in [each, ["", ""]][: 1 + blank])]
    rows = [["", *row, ""] for row in rows] if margins else rows
    assert pack_of(saved(rows, separator, ending, quoting).encode(encoding or legacy)) == pack_of(saved(TABLES[legacy]))


def test_topics_are_dealt_three_to_a_card_and_rows_add_up(pack_of):
    pack = pack_of("topic,words\nA,cat,dog\nB\nC,\na,Cat;hen\n,owl\n[b]x\\,ox\n")
    assert pack.cards == (("A", "B", "C"), ("[b]x\\",))
    assert pack.words == {"A": ("cat", "dog", "hen", "owl"), "B": (), "C": (), "[b]x\\": ("ox",)}


def test_a_cell_may_hold_several_lines(pack_of):
    assert pack_of('topic,words\nA,"cat, dog, hen,\nowl"\nB,ox\n').words["A"] == ("cat", "dog", "hen", "owl")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "it has no topics"),
        ("\ntopic\n\n", "it has no topics"),
        ("topic,words\n,cat\n", "line 2: words with no topic"),
        ("topic,words,card\nA,cat,dog,1\n", "line 2: more cells"),
        ("topic,card\nA,1\nB,1\nC,1\nD,1\n", "line 5: card 1 has more than three"),
        ("topic,card\nA,1\nA,2\n", "line 3: “A” is already on card 1"),
        ("topic,card\nA,\nB,1\n", "line 2: “A” has no card"),
        ('topic,words\nA,"cat, dog\nB,"hen, owl"\n', "line 2: a closing quote"),
        ('topic,words\nA,"cat\nB,hen\n', "line 2: a closing quote"),
        ("topic\n" + "A" * 45, "line 2: a topic can have 44"),
        ('{"Hats":\n["cap",]}', "line 2: the JSON is broken"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ("topic\nжук\n".encode() + b"\xff\n", "line 3: unknown encoding"),
        (b"PK\x03\x04", "damaged, or is no .xlsx"),
        pytest.param("topic\n" + "A\n" * 300_000, "over the limit of 512 KB", id="huge"),
    ],
)
def test_a_mistake_has_its_line_and_cause(pack_of, data, message):
    with pytest.raises(Refusal, match=message):
        pack_of(data)


@given(
    st.one_of(
        st.binary(), st.text(',;\t"\n\r\x00\x1b\u202e abж1').map(lambda text: ("topic,words,card\n" + text).encode())
    )
)
def test_any_file_gives_a_clean_deck_or_a_refusal(pack_of, data):
    try:
        pack = pack_of(data)
    except Refusal as refusal:
        assert "pack.csv" in str(refusal)
    else:
        assert all(1 <= len(card) <= 3 and all(topic.isprintable() for topic in card) for card in pack.cards)


def test_what_is_no_file_or_in_another_alphabet_is_refused(tmp_path):
    (tmp_path / "ru.csv").write_text(saved(TABLES["cp1251"]), "utf-8")
    for name, message in (("", "is not a file"), ("none.csv", "No such file"), ("ru.csv", "another alphabet")):
        with pytest.raises(Refusal, match=message):
            playable_reading(str(tmp_path / name), "en")


def test_a_game_keeps_its_pack_when_the_file_is_gone(tmp_path):
    (path := tmp_path / "pack.csv").write_text("topic,words\nOurs," + ";".join(letter * 3 for letter in "aeortslncphi"))
    table = table_of(KWAN, pack=str(path), no_special_die=True)
    path.unlink()
    table.everybody_goes_on()
    table.act(0, CallWord(next(face.letter for face in table.phase.round.faces if face.points < 3) * 3))
    assert table.phase.round.calls[0].listed and table.phase.round.card == ("Ours",)


def test_a_cards_number_may_be_written_in_several_ways(pack_of):
    assert pack_of("card;topic\n1;A\n1,0;B\n１;C\n").cards == (("A", "B", "C"),)
