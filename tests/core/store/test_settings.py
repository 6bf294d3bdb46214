import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.graphics.palette import detect_mode
from core.i18n import Refusal, locale_language
from core.store.settings import LastSetup, Settings, read_settings, write_settings
from core.store.user_data import UserData
from kwan_tui.game import KWAN
from twardowski_tui.game import TWARDOWSKI

values = st.one_of(st.booleans(), st.integers(-99, 9999), st.text(max_size=20))
last = st.builds(LastSetup, st.lists(st.text(max_size=20)), values=st.dictionaries(st.text(max_size=5), values))
settings = st.builds(Settings, animations=st.booleans(), last=st.dictionaries(st.text(max_size=5), last, max_size=2))
any_json = st.recursive(
    st.sampled_from(["1", "null", '"ru"', "true"]),
    lambda inner: st.one_of(
        inner.map("[{}]".format),
        st.tuples(st.sampled_from(["language", "last", "kwan", "people", "learnt"]), inner).map(
            '{{"{0[0]}": {0[1]}}}'.format
        ),
    ),
)


@given(settings)
def test_settings_come_back_as_they_were_written(tmp_path_factory, written):
    path = tmp_path_factory.getbasetemp() / "settings.json"
    write_settings(path, written)
    assert read_settings(path) == written


@given(st.one_of(st.binary(), any_json.map(str.encode)))
def test_any_file_gives_settings_or_a_message_with_its_name(tmp_path_factory, data):
    (path := tmp_path_factory.getbasetemp() / "any.json").write_bytes(data)
    try:
        assert isinstance(read_settings(path), Settings)
    except Refusal as refusal:
        assert "any.json" in str(refusal)


@pytest.mark.parametrize(
    ("text", "cause"), [('{"language": "de"}', "language"), (" " * 70_000, "limit of 64 KB"), ("[" * 9999, "")]
)
def test_a_bad_file_is_named_and_not_overwritten(tmp_path, text, cause):
    (path := tmp_path / "settings.json").write_text(text)
    home = UserData(tmp_path)
    home.save_settings()
    assert cause in str(home.trouble) and home.trouble and path.read_text() == text


@pytest.mark.parametrize("game", [KWAN, TWARDOWSKI])
async def test_nonsense_in_the_remembered_set_up_does_not_stop_a_game(terminal, home, game):
    names = ["\x1b[31mAnn", "B" * 99, "\u0344" * 12, *"cdefghijklm"]
    home.settings.last[game.name] = LastSetup(names, [], {"seconds": -5, "target": "x", "room": "moon", "lang": 3})
    term = await terminal(start=lambda group: group.set_up(None, game))
    await term.press("enter")
    assert len(term.table.setup.seats) == game.most_seats and b"\x1b[31m" not in term.raw


@pytest.mark.parametrize(
    ("env", "mode"),
    [
        ("TERM=xterm-256color COLORTERM=truecolor", "truecolour"),
        ("TERM=xterm-256color", "256"),  # SSH drops COLORTERM
        ("TERM=xterm-kitty", "truecolour"),
        ("TERM=screen TMUX=1", "256"),
        ("TERM=screen.xterm-256color STY=1 COLORTERM=truecolor", "256"),
        ("TERM=xterm", "16"),
        ("TERM=screen", "16"),
        ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", "grey"),
        ("TERM=xterm NO_COLOR=1", "grey-16"),
        ("TERM=xterm NO_COLOR=", "16"),
    ],
)
def test_the_colour_mode_is_found_without_help(env, mode):
    assert detect_mode(dict(pair.split("=") for pair in env.split())) == mode


@pytest.mark.parametrize(
    ("env", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU", "LC_ALL": "pl_PL"}, "pl"),
        ({"LANG": "de_DE"}, "en"),
        ({}, "en"),
    ],
)
def test_the_language_comes_from_the_locale(env, language):
    assert locale_language(env) == language
