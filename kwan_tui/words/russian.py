"""Russian forms, by pymorphy3."""

from kwan_tui.words.grammar import Dictionary, Reading


class Russian(Dictionary):
    def __init__(self) -> None:
        import pymorphy3
        import pymorphy3_dicts_ru  # which pymorphy3 requires; its own search for it takes 2 MB

        # Without its guesses at unknown words and its ranking of parses, which take 7 MB.
        # It has no switch for the guesses' tables, and the memory would not come back if they were dropped afterwards.
        pymorphy3.dawg.PredictionSuffixesDAWG.load = lambda empty, _path: empty
        self._morph = pymorphy3.MorphAnalyzer(
            pymorphy3_dicts_ru.get_path(), units=[pymorphy3.units.DictionaryAnalyzer()], probability_estimator_cls=None
        )

    def knows(self, word: str) -> bool:
        return bool(self._morph.word_is_known(word))

    def readings(self, word: str) -> set[Reading]:
        found = set()
        for parse in self._morph.parse(word):
            if parse.tag.POS in ("NOUN", "ADJF", "PRTF"):
                nominative = parse if parse.tag.case == "nomn" else parse.inflect({"nomn"}) or parse
                found.add(Reading(parse.normal_form.replace("ё", "е"), nominative.word.replace("ё", "е")))
            elif parse.tag.POS:
                found.add(Reading(word, word))
        return found

    def is_singular(self, word: str) -> bool:
        return any({"NOUN", "sing", "nomn"} in parse.tag for parse in self._morph.parse(word))

    def is_noun(self, word: str) -> bool:
        tags = [parse.tag for parse in self._morph.parse(word)]
        return any(tag.POS == "NOUN" and "Abbr" not in tag for tag in tags) and all(tag.POS != "ADJF" for tag in tags)
