"""Packs as people really keep them."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.i18n import Refusal
from kwan_tui.screens.floor import WordEditor
from kwan_tui.supplies import FileSupplies
from kwan_tui.words.letters import checked_word
from kwan_tui.words.pack import reading_of
from kwan_tui.words.pack_report import report_on
from kwan_tui.words.topics import built_in_topics, topics_of
from tests.support.workbooks import ods, xlsx

BOTH = {"Hats": ("beret", "bowler", "cap"), "Pets": ("cat", "dog")}
BARE = {"Hats": (), "Red, white or blue": (), "Pets": ()}
ROWS = [["Topic", "Words"], ["Hats", "beret", "bowler", "cap"], ["Pets", "cat, dog"]]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("packs") / "Ours.dat"

    def read(data, language="en"):
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return reading_of(path, language)

    return read


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "Topic,Words,,\nHats,beret,bowler,cap\nPets,cat,dog,\n",
        "Topic,Word1,Word2,Word3\nHats,beret,bowler,cap\nPets,cat,dog\n",
        'Topic,Answers\nHats,"beret, bowler, cap"\nPets,cat;dog\n',
        "Category,Word\nHats,beret\nHats,bowler\nPets,cat\nHats,cap\nPets,dog\n",
        "kategoria;hasło\nHats;beret\n;bowler\n;cap\nPets;cat, dog\n",
        "Ответы\tНазвание категории\nberet,bowler,cap\tHats\ncat,dog\tPets\n",
        "| Category | Words |\n|---|---|\n| Hats | beret, bowler, cap |\n| Pets | cat, dog |\n",
        "Topic: Hats,Pets\nberet,cat\nbowler,dog\ncap,\n",
        "Hats: beret, bowler, cap\nPets: cat, dog\n",
        "Hats:\nberet\nbowler\ncap\n\nPets:\ncat\ndog\n",
        json.dumps(BOTH),
        f"```json\n{json.dumps(BOTH)}\n```\n",
        json.dumps({"categories": BOTH}),
        json.dumps({"topics": [{"name": topic, "words": words} for topic, words in BOTH.items()]}),
        json.dumps([{"category": topic, "word": word} for topic in BOTH for word in BOTH[topic]]),
        json.dumps({topic: {"words": words} for topic, words in BOTH.items()}),
        '{"Hats": ["beret"], "Pets": ["cat", "dog"], "Hats": ["bowler", "cap"]}',
        json.dumps(ROWS),
        pytest.param(xlsx({"One": ROWS}), id="xlsx"),
        pytest.param(ods({"One": ROWS[:2], "Two": ROWS[::2]}), id="ods"),
    ],
)
def test_a_plain_shape_loads_without_a_word(read, data):
    reading = read(data)
    assert (reading.pack.words, reading.notes) == (BOTH, [])


@pytest.mark.parametrize(
    ("data", "words", "note"),
    [
        ("Hats,Pets\nberet,cat\nbowler,dog\ncap,\n", BOTH, "Each column was read as a topic; if each row is"),
        ("Hats,beret,bowler,cap\nPets,cat,dog\n", BOTH, "Each row was read as a topic"),
        ("name,words\nHats,beret,bowler,cap\nPets,cat,dog\n", BOTH, "“name” stands for it"),
        ("Hats\nRed, white or blue\nPets\n", BARE, "Each line was read as a topic"),
        ("1. Hats\n2. Red, white or blue\n3. Pets\n", BARE, "Each line was read as a topic"),
        (f"// by me\n{json.dumps(BOTH)}", BOTH, "Line 1: the comment “// by me” was left out"),
        ("word\ncat\ndog\n", {"Ours": ("cat", "dog")}, "“Ours” stands for it"),
        ("topic,stuff\nHats,cap\n", {"Hats": ()}, "the column “stuff” was left out"),
        ("Class 3b\ntopic\nHats\n", {"Hats": ()}, "Line 1: “Class 3b” is above the header"),
        ("topic,words\nA,B&B,Mumble!,R2-D2\n", {"A": ("B&B", "Mumble!")}, "Line 2: “R2-D2” was left out. “2” is not"),
        ("topic\nHats\n" + "A" * 45, {"Hats": ()}, "is over 44 characters, and was left out"),
        ('{"version": 2, "topics": ["Hats"]}', {"Hats": ()}, "“version” was left out"),
        pytest.param(xlsx({"A": ROWS, "Help": [["Read me"]]}), BOTH, "“Help” has no header", id="help"),
        pytest.param(ods({name: [[word] for word in BOTH[name]] for name in BOTH}), BOTH, "Each sheet", id="sheets"),
    ],
)
def test_a_guess_or_a_loss_is_named(read, data, words, note):
    reading = read(data)
    assert reading.pack.words == words and len(reading.notes) == 1 and note in reading.notes[0]


@pytest.mark.parametrize("data", ['topic\n"Hats",\n', "topic\nHats,\n", '["Hats"]', '[{"topic": "Hats"}]'])
def test_topics_alone(read, data):
    assert read(data).pack.words == {"Hats": ()}


@pytest.mark.parametrize(
    "data",
    ["- name: Hats\n  words: [cap]\n", "topics:\n  - Hats\n", "Hats:\n- cap\n", "Hats: [cap, fez]\n", "[Hats]\ncap\n",
     'Hats = ["cap"]\n', "<?xml version='1.0'?>\n<topic>Hats</topic>", "# Hats\n- cap\n", "%PDF-1.4\n",
     b"\xd0\xcf\x11\xe0"],
)  # fmt: skip
def test_another_format_is_refused_with_advice(read, data):
    with pytest.raises(Refusal, match=r"format that is not read\. Save it as CSV"):
        read(data)


@pytest.mark.parametrize(
    ("language", "topic", "words", "encodings"),
    [
        ("ru", "Лесной зверь", ("ёж", "лиса", "заяц"), ("cp1251", "cp866", "koi8-r", "mac-cyrillic")),
        ("pl", "Leśny zwierz", ("łoś", "żubr", "wąż"), ("cp1250", "iso8859-2", "cp852", "mac-latin2")),
        ("en", "At the café", ("éclair", "crêpe"), ("cp1252", "mac-roman", "cp850")),
    ],
)
def test_old_code_pages(read, language, topic, words, encodings):
    for encoding in encodings:
        data = f"topic;words\n{topic};{','.join(words)}\n".encode(encoding)
        assert read(data, language).pack.words == {topic: words}, encoding


def test_a_cell_may_be_as_long_as_the_file(read):
    assert read('topic,words\nA,"' + "cat, dog, " * 14_000 + '"\n').pack.words == {"A": ("cat", "dog")}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (xlsx({"A": [["a" * 600_000]]}), "unpacks to over the limit of 512 KB"),
        (xlsx({"A": ROWS}, ('r="B3"', 'r="XFD1048576"')), "too far"),
        (ods({"A": ROWS}, ("<table:table-row>", '<table:table-row table:number-rows-repeated="999999">')), "unpacks"),
        (xlsx({"A": ROWS})[:-40], "damaged"),
    ],
    ids=["packed", "corner", "repeated", "cut"],
)
def test_a_small_workbook_cannot_grow_large(read, data, message):
    with pytest.raises(Refusal, match=message):
        read(data)


def test_a_topic_with_no_words_has_the_built_in_list(read):
    reading = read("topic\nFRUIT\nAnimals\nOur street\n")
    topics, built_in = topics_of("en", reading.pack), built_in_topics("en")
    assert FileSupplies().referee("en", reading.pack).judge("apple", ["FRUIT"]).verdict == "listed"
    assert topics.plain_words(["Animals"]) == built_in.plain_words(["Animal"])
    assert report_on(reading, "en").warnings == ["Bots cannot play these topics, which have no words: Our street."]


FORMATS = (as_csv, json.dumps, lambda rows: xlsx({"A": rows}), lambda rows: ods({"A": rows}))
TEXT = st.text("abcdezéßłæж  -'’`&!.()/\"1%", min_size=1, max_size=8).filter(str.strip)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(words=st.lists(TEXT, max_size=8), save=st.sampled_from(FORMATS))
def test_whatever_a_pack_lists_can_be_typed_and_is_listed(read, words, save):
    pack = read(save([["topic", "words"], ["Ours", "cat", *words], ["More", "ox,hen,owl,elk,ant,bee,cod,eel"]])).pack
    referee = FileSupplies().referee("en", pack)
    for word in pack.words["Ours"]:
        field = WordEditor(shared=True, moved=lambda: None)
        assert all(map(field.press, word))
        assert referee.judge(checked_word(field.text, "en"), ["Ours"]).verdict == "listed"
        assert referee.judge(word, ["Ours"]).verdict == "listed"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    header=st.lists(st.sampled_from(["Topic", "Words", "Word 2", "Notes", ""]), max_size=4),
    grid=st.lists(st.lists(st.sampled_from(["", "qq{}", "Qq{}", "qq{}7"]), max_size=5), min_size=1, max_size=5),
    save=st.sampled_from(FORMATS),
)
def test_no_filled_cell_vanishes_without_a_warning(read, header, grid, save):
    rows = [[cell.format("abcde"[y] + "abcde"[x]) for x, cell in enumerate(row)] for y, row in enumerate(grid)]
    try:
        reading = read(save([header, *rows]))
    except Refusal:
        return
    told = repr(reading.pack.words) + " ".join(reading.notes)
    for place, cell in ((place, cell) for row in rows for place, cell in enumerate(row) if cell):
        assert cell in told or f"column “{''.join(header[place : place + 1])}” was left out" in told
