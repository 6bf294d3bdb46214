"""The scoring of viewers' answers."""

from random import Random

import pytest

from docs.tools.viewing import packs, scores
from twardowski_tui.plainness import Cues, cues
from twardowski_tui.rooms import load_room


def test_rank_correlation_shares_ties():
    assert scores.rank_correlation([1, 2, 30], [5, 6, 7]) == pytest.approx(1)
    assert scores.rank_correlation([1, 2, 2, 4], [1, 3, 2, 4]) == pytest.approx(0.9487, abs=1e-4)


def test_a_missing_answer_is_wrong(tmp_path):
    (path := tmp_path / "answers.tsv").write_text("00 10\tQ\n00 11\tw\n")
    told = scores.tiles({"00 10": "q", "00 11": "e", "00 12": "r"}, scores.read_answers(path))
    assert told.startswith("1 of 3")


def test_a_fit_finds_the_cue_that_a_viewer_goes_by():
    changes = Random(1).sample(packs.every_change(), 60)
    sides = [load_room(room).tiles[tile].pictures(change) for room, tile, change in changes]
    key = {str(n): {"tile": "q", "pictures": each} for n, each in enumerate(sides)}
    viewer = {str(n): ["Q", str(cues(*each).alone)] for n, each in enumerate(sides)}
    fitted = {"Cues": Cues}
    exec(scores.fit(key, [viewer]), fitted)
    assert max(fitted["WEIGHTS"]) == fitted["WEIGHTS"].alone
