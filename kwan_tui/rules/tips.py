"""An everyday word for each die that nobody took."""

import zlib

from kwan_tui.rules.model import Round, Tip
from kwan_tui.words.letters import letters
from kwan_tui.words.topics import Topics


def tips(round: Round, topics: Topics) -> tuple[Tip, ...]:
    used = {form for call in round.calls for form in call.forms}
    # Varied from round to round, without drawing on the dice's random numbers.
    salt = "".join(face.letter for face in round.faces)
    words = sorted(topics.plain_words(round.topics), key=lambda word: zlib.crc32((salt + word).encode()))
    found = []
    for die, face in enumerate(round.faces):
        if round.taken_by(die):
            continue
        for word in (word for word in words if face.letter in word.lower().replace("ё", "е")):
            key = letters(word, topics.language)
            if face.letter in round.position.of(key) and key not in used:
                found.append(Tip(die, word))
                used.add(key)
                break
    return tuple(found)
