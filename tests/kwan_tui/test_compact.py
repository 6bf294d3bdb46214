from hypothesis import given
from hypothesis import strategies as st

from kwan_tui.words.compact import PAGE, WordIndex, WordRun
from kwan_tui.words.letters import letters

WORD = st.from_regex("[abż]([ -]?[abż]){0,5}", fullmatch=True)


@given(words=st.lists(WORD) | st.lists(WORD, min_size=3 * PAGE, max_size=3 * PAGE), asked=st.text("abż", max_size=4))
def test_an_index_answers_as_a_dict_would(words, asked):
    index, keys = WordIndex(words, "pl"), sorted({letters(word, "pl") for word in words})
    assert list(index) == keys and len(index) == len(keys)
    assert all(index[key] in words and letters(index[key], "pl") == key for key in keys)
    assert (asked in index) == (index.get(asked) is not None) == (asked in keys)
    assert list(index.starting(asked)) == [(key, index[key]) for key in keys if key.startswith(asked)]


def test_a_run_holds_whole_words_in_their_order():
    run = WordRun([" tea, ice cream,", "jam"])
    assert list(run) == ["tea", "ice cream", "jam"] and len(run) == 3
    assert [word for word in ("tea", "ice", "cream", "jam", "") if word in run] == ["tea", "jam"]
    assert list(WordRun()) == [] and len(WordRun()) == 0
