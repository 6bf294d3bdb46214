"""What people call a pack's columns, in our three languages."""

import re
import unicodedata

from core.text import tidy
from kwan_tui.words.letters import unaccented

_PLAIN = {
    "topic": "topic topics тема темы temat tematy",
    "words": "words word слова слово słowa słowo",
    "card": "card cards карта карточка karta",
}
_OTHER = {
    "topic": "category categories theme themes subject категория категории рубрика тематика "
    "kategoria kategorie tematyka",
    "words": "answer answers item items example examples term terms entries vocabulary wordlist ответ ответы пример "
    "примеры hasło hasła odpowiedź odpowiedzi wyraz wyrazy przykład przykłady słówka słówko",
    "card": "карточки карты karty",
}
_COLUMNS = {
    unaccented(name): column for names in (_PLAIN, _OTHER) for column in names for name in names[column].split()
} | {"слов": "words", "slow": "words", "hasel": "words", "kategorii": "topic", "tematu": "topic"}
_FILLERS = re.compile(r"\(.*\)|\b(name|title|list|of|number|no|название|список|номер|nazwa|lista|numer|nr)\b")


def _name(heading: str) -> str:
    return re.sub(r"[\W\d_]+", " ", unicodedata.normalize("NFKC", tidy(heading[:80])).casefold()).strip()


def column_called(heading: str) -> str | None:
    """Which of topic, words and card it heads: "Word 2" and "Category name" count."""
    name = _name(re.sub(r"\(.*\)", "", heading[:80]))
    return _COLUMNS.get(unaccented(_FILLERS.sub("", name).strip())) if name != "slow" else None


def is_plain(heading: str) -> bool:
    """Whether it is too plainly a heading to be a topic or a word."""
    return any(_name(heading) in names.split() for names in _PLAIN.values())
