from itertools import product
from random import Random

import pytest

from kwan_tui.words.compact import PAGE, WordIndex, WordList, WordRun
from kwan_tui.words.letters import letters


@pytest.mark.parametrize("kind", [WordIndex, WordList])
@pytest.mark.parametrize("count", [0, 1, PAGE, 10 * PAGE])
def test_words_are_found_as_in_a_dict(kind, count):
    rng = Random(count)
    words = [rng.choice("abŻ") + "".join(rng.choices("aabbżż -", k=rng.randrange(6))) for _ in range(count)]
    index, keys = kind(words, "pl"), sorted({letters(word, "pl") for word in words})
    assert sorted(index) == keys and len(index) == len(keys)
    assert all(index[key] in words and letters(index[key], "pl") == key for key in keys)
    for asked in ("".join(each) for length in range(5) for each in product("abcż", repeat=length)):
        assert (asked in index) == (index.get(asked) is not None) == (asked in keys)
        found = {letters(word, "pl") for word in index.starting(asked)}
        assert found == {key for key in keys if key.startswith(asked)}


def test_a_run_holds_whole_words_in_their_order():
    run = WordRun([" tea, ice cream,", "jam"])
    assert list(run) == ["tea", "ice cream", "jam"] and len(run) == 3
    assert [word for word in ("tea", "ice", "cream", "jam", "") if word in run] == ["tea", "jam"]
    assert list(WordRun()) == [] and len(WordRun()) == 0
