"""The message catalogues are complete, and agree with the source."""

import shutil
import string
from pathlib import Path

import pytest

from core.i18n import _, _shipped_or_compiled, compiled, ngettext, reading_in
from docs.tools.messages import PACKAGES, TRANSLATED, catalogue_of, path_of, wanted


def fields(text):
    return {(name, spec) for _text, name, spec, _conversion in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("package", PACKAGES)
def test_every_message_is_translated_with_the_same_fields(package, code):
    catalogue = catalogue_of(package, code)
    assert {m.id for m in catalogue} == {m.id for m in wanted(package)}, "run python -m docs.tools.messages"
    for message in list(catalogue)[1:]:
        source, forms = (message.id[1], message.string) if message.pluralizable else (message.id, [message.string])
        assert len(forms) == (3 if message.pluralizable else 1), source
        assert all(form and fields(form) == fields(source) for form in forms) and not message.fuzzy, source


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("package", PACKAGES)
def test_the_compiled_catalogue_is_up_to_date_and_a_game_may_do_without_one(package, code, tmp_path):
    source = path_of(package, code)
    assert source.with_suffix(".mo").read_bytes() == compiled(source), "run python -m docs.tools.messages"
    assert _shipped_or_compiled(Path(shutil.copy(source, tmp_path))) == compiled(source)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1 game, 2 games, 5 games, 12 games, 21 games, 22 games"),
        ("ru", "1 партия, 2 партии, 5 партий, 12 партий, 21 партия, 22 партии"),
        ("pl", "1 partia, 2 partie, 5 partii, 12 partii, 21 partii, 22 partie"),
    ],
)
def test_plurals(code, expected):
    with reading_in(code):
        assert ", ".join(ngettext("{count} game", "{count} games", n) for n in (1, 2, 5, 12, 21, 22)) == expected


def test_values_are_not_read_as_templates():
    assert _("{name} wins!", name="{0} %s") == "{0} %s wins!"
