from itertools import product
from random import Random

import pytest

from kwan_tui.words.compact import PAGE, WordIndex, WordRun
from kwan_tui.words.letters import letters


@pytest.mark.parametrize("count", [0, 1, PAGE, 10 * PAGE])
def test_an_index_answers_as_a_dict_would(count):
    rng = Random(count)
    words = [rng.choice("abŻ") + "".join(rng.choices("aabbżż -", k=rng.randrange(6))) for _ in range(count)]
    index, keys = WordIndex(words, "pl"), sorted({letters(word, "pl") for word in words})
    assert list(index) == keys and len(index) == len(keys)
    assert all(index[key] in words and letters(index[key], "pl") == key for key in keys)
    for asked in ("".join(each) for length in range(5) for each in product("abcż", repeat=length)):
        assert (asked in index) == (index.get(asked) is not None) == (asked in keys)
        assert list(index.starting(asked)) == [(key, index[key]) for key in keys if key.startswith(asked)]


def test_a_run_holds_whole_words_in_their_order():
    run = WordRun([" tea, ice cream,", "jam"])
    assert list(run) == ["tea", "ice cream", "jam"] and len(run) == 3
    assert [word for word in ("tea", "ice", "cream", "jam", "") if word in run] == ["tea", "jam"]
    assert list(WordRun()) == [] and len(WordRun()) == 0
