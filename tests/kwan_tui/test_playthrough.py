"""A recorded game: each action, event and view. `--snapshot-update` records it again.

It is played on supplies held in memory, with every file closed to it, which also proves that the rules need none.
"""

import ast
import contextlib
import sys
from pathlib import Path

import msgspec
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

import kwan_tui.rules
from core.dice import Die
from core.i18n import Refusal
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord, Concede, Insist, Keep, Object, Pass
from kwan_tui.rules.dice import LetterDice
from kwan_tui.rules.kwan import KwanRules
from kwan_tui.words.grammar import Dictionary, Reading
from kwan_tui.words.house import HouseWord, HouseWords
from kwan_tui.words.lexicon import Lexicon
from kwan_tui.words.lists import Topic
from kwan_tui.words.marks import Marks
from kwan_tui.words.referee import Referee
from kwan_tui.words.topics import Topics
from tests.support.tables import LoggedTable, setup_of

CARD = ("On a picnic", "Round", "Animal")
LISTS = {
    "On a picnic": Topic(everyday=["apple", "basket", "tea"]),
    "Round": Topic(everyday=["ball", "plate", "moon"]),
    "Animal": Topic(everyday=["cat", "dog", "lion"]),
    "Elsewhere": Topic(more=["grandma", "harp"]),
}
ANN, BOB, GO_ON, SAND = 0, 1, "everybody goes on", "the sand runs out"
SCRIPT = [
    GO_ON, (ANN, CallWord("cat")), (BOB, CallWord("cats")), (BOB, CallWord("old dog")), (ANN, CallWord("grandma")),
    (BOB, CallWord("harp")), (ANN, CallWord("plaet")), (ANN, CallWord("plaet", insist=True)),
    (BOB, CallWord("snack", "On a picnic")), (ANN, CallWord("wombat", "Animal")), SAND,
    (BOB, Object(2)), (ANN, Insist()), (ANN, Object(3)), (BOB, Insist()), (ANN, Concede(4)),
    (ANN, Object(5)), (BOB, Insist()), (BOB, Keep(6, "Animal")), GO_ON,
    GO_ON, (BOB, CallWord("wombats")), (BOB, CallWord("ball")), (ANN, Pass()), (BOB, Pass()), GO_ON, GO_ON,
]  # fmt: skip


class SmallDictionary(Dictionary):
    def knows(self, word):
        return word.removesuffix("s") in ("old", "snack", "wombat")

    def readings(self, word):
        return {Reading(word.removesuffix("s"), word)}

    def heads(self, words):
        return [len(words) - 1]


class SmallSupplies:
    def __init__(self):
        self.house = HouseWords()

    def pack(self, path, language):
        return None

    def cards(self, language):
        return (CARD,)

    def dice(self, language):
        points = dict.fromkeys("abcdglmpst", 2) | {"h": 3, "w": 4}
        return LetterDice(tuple(Die((letter,) * 6) for letter in sorted(points)), points, {})

    def referee(self, language, pack):
        marks = Marks({"grandma", "harp"}, {"On a picnic": ["grandma"], "Round": []})
        topics = Topics(language, [CARD], LISTS, marks=marks)
        return Referee(topics, Lexicon(language, SmallDictionary(), [topics.vocabulary]), self.house)

    def keep(self, language, topic, word):
        self.house.add(HouseWord(language, topic, word))


class Text(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


def told(value):
    """Like repr, but without what is at its default, and with a round on one short line."""
    name = type(value).__name__
    if name == "Round":
        dice = " ".join(
            "-" if value.taken_by(n) else f"{face.letter}{face.points}" for n, face in enumerate(value.faces)
        )
        calls = ", ".join(call.word + "?" * call.open_to_review + " (struck)" * call.struck for call in value.calls)
        return f"<{value.position} letter: {dice} | {calls}>"
    if isinstance(value, msgspec.Struct):
        fields = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
        return f"{name}({', '.join(f'{field.name}={told(each)}' for field, each in fields if each != field.default)})"
    if isinstance(value, tuple | frozenset):
        return f"[{', '.join(map(told, value))}]"
    return f"{value:.1f}" if isinstance(value, float) else str(value)


def play():
    setup = setup_of(KWAN, no_special_die=True, target=8)
    table = LoggedTable(KWAN, setup, seed=1, rules=KwanRules(SmallSupplies()))
    yield f"event    {told(table.log[0].event)}"
    for step in SCRIPT:
        before = len(table.log)
        yield f"\n{step}" if isinstance(step, str) else f"\n{setup.seats[step[0]].name}: {told(step[1])}"
        try:
            if step == GO_ON:
                table.everybody_goes_on()
            elif step == SAND:
                table.clock.advance(61)
            else:
                table.act(*step)
        except Refusal as refusal:
            yield f"refused  {refusal.reason.format(**refusal.values)}"
            continue
        yield from (f"event    {told(entry.event)}" for entry in table.log[before:])
        view = table.view(None)
        yield f"view     {told(view.phase)} standing={told(view.standing)} doubt={view.doubt}"
    assert table.summary.finished


def test_a_recorded_game(snapshot):
    assert "\n".join(play()) + "\n" == snapshot(extension_class=Text)


@contextlib.contextmanager
def files_touched():
    touched, watching = [], True
    sys.addaudithook(lambda event, details: watching and event.startswith(("open", "os.")) and touched.append(details))
    try:
        yield touched
    finally:
        watching = False  # a hook cannot be taken off


def test_a_whole_game_touches_no_file():
    with files_touched() as touched:
        list(play())
        during_play = list(touched)
        Path(__file__).read_bytes()
    assert not during_play and touched


def test_the_rules_import_nothing_that_reads_files():
    """A loader that caches its file would slip past the test above."""
    readers = {"pathlib", "os", "core.files", "kwan_tui.supplies", "kwan_tui.words.pack", "kwan_tui.words.dictionary",
               "DATA", "HouseWords", "built_in_cards", "built_in_topics", "topics_of", "lexicon_for"}  # fmt: skip
    for path in Path(kwan_tui.rules.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not readers & {getattr(node, "module", ""), *(each.name for each in node.names)}, path
