"""The referee: is a word listed, likely, unlisted or unknown, and which word does it count as?"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from kwan_tui.words.compact import WordList
from kwan_tui.words.diminutives import plain_forms
from kwan_tui.words.house import ANY_TOPIC, HouseWords
from kwan_tui.words.letters import letters, parts
from kwan_tui.words.lexicon import Lexicon
from kwan_tui.words.spelling import nearest
from kwan_tui.words.topics import Topics
from kwan_tui.words.verdicts import Evidence, Ground, Judgement, Verdict

# An honest word that falls is the worst mistake. So a judged word is no misfit where the topic lists this share of its
# own kind. The bar is lower for kinds, since few words were judged against them: it is merely missing from their lists.
NEAR_A_JUDGED_TOPIC = 0.25
NEAR_A_KIND = 0.05


class Referee:
    """With no topics, as in the children's variant, every real word is listed."""

    def __init__(self, topics: Topics, lexicon: Lexicon, house: HouseWords) -> None:
        self.topics, self.lexicon = topics, lexicon
        self._language = topics.language
        self._house = house

    def judge(self, word: str, topics: Sequence[str]) -> Judgement:
        merit = self.on_merit(word, topics)
        for topic in () if merit.verdict is Verdict.LISTED else topics or [ANY_TOPIC]:
            kept = WordList(self._house.under(self._language, topic), self._language)
            if kept and self.lexicon.find(word, kept):
                return Judgement(Verdict.LISTED, merit.counted, topic if topics else None, house=True)
        return merit

    def on_merit(self, word: str, topics: Sequence[str]) -> Judgement:
        """As if there were no house words."""
        bare = self.lexicon.without_article(word)  # "the moon" is the moon, and "The Hague" a name
        if fitting := (bare != word and self._listed(bare, topics)) or self._fitting(word, topics):
            return fitting
        if not self.lexicon.is_word(word):
            return Judgement(Verdict.UNKNOWN, word)
        whole = self._unlisted(word, topics) if topics else Judgement(Verdict.LISTED, self.lexicon.counted(word))
        return self._by_its_head(word, whole, topics) if len(parts(word, self._language)) > 1 else whole

    def is_offensive(self, word: str) -> bool:
        """In any of its forms. A listed phrase, such as "blue tit", is not."""
        words = parts(word, self._language)
        if len(words) > 1 and self.lexicon.is_listed("".join(words)):
            return False
        return any(self.topics.taboo.offensive(form) for each in (word, *words) for form in self._as_meant(each))

    def nearest_spelling(self, word: str) -> str | None:
        """It takes no account of the card, so a made-up word cannot fish for answers."""
        return nearest(word, self.lexicon, self.topics.taboo)

    def _as_meant(self, word: str) -> frozenset[str]:
        key = letters(word, self._language)
        return frozenset({key}) if self.lexicon.is_listed(key) else self.lexicon.forms(word)

    def _listed(self, word: str, topics: Sequence[str]) -> Judgement | None:
        key = letters(word, self._language)
        for topic in sorted(topics, key=lambda topic: key not in self.topics.listed(topic)):
            if entry := self.lexicon.find(word, self.topics.listed(topic)):
                return Judgement(Verdict.LISTED, self.lexicon.counted(word, entry), topic)
        return None

    def _fitting(self, word: str, topics: Sequence[str]) -> Judgement | None:
        if listed := self._listed(word, topics):
            return listed
        find, counted = self.lexicon.find, self.lexicon.counted
        for topic in topics:
            if entry := find(word, self.topics.likely(topic)):
                return Judgement(Verdict.LIKELY, counted(word, entry), topic, Evidence(Ground.JUDGED, topic))
        for topic in topics:
            for related in self.topics.related(topic):
                if entry := find(word, self.topics.listed(related)):
                    return Judgement(Verdict.LIKELY, counted(word, entry), topic, Evidence(Ground.RELATED, related))
        for topic in topics:
            if plain := next(self._plain_words(word, topic), None):
                return Judgement(Verdict.LIKELY, counted(word), topic, Evidence(Ground.DIMINUTIVE, plain))
        return None

    def _plain_words(self, word: str, topic: str) -> Iterator[str]:
        """The listed words that this is a diminutive of."""
        forms, listed = sorted(self.lexicon.forms(word)), self.topics.listed(topic)
        # Listed elsewhere, it has a meaning of its own: a bullet is no little bull.
        # Russian and Polish make diminutives so freely that those are trusted all the same.
        if self._language == "en" and any(map(self.lexicon.is_listed, forms)):
            return
        if len(parts(word, self._language)) == 1 and self.lexicon.is_word(word):
            yield from (listed[key] for form in forms for key in plain_forms(form, self._language) if key in listed)

    def _unlisted(self, word: str, topics: Sequence[str]) -> Judgement:
        vocabulary, marks = self.topics.vocabulary, self.topics.marks
        key = letters(word, self._language)
        forms = sorted(self.lexicon.forms(word), key=lambda form: (form != key, form))
        entry = next((vocabulary[form] for form in forms if form in vocabulary), None)
        if entry is None:
            return Judgement(Verdict.UNLISTED, self.lexicon.counted(word), topics[0])
        nearness = self.topics.nearness(entry, topics)
        bars = {topic: NEAR_A_JUDGED_TOPIC if topic in marks.topics else NEAR_A_KIND for topic in topics}
        # A name or a noise would fall as unknown if no list held it, so one list must not open all the others to it.
        open_question = not marks.is_judged(entry) and self.lexicon.in_dictionary(entry)
        possible = [topic for topic in topics if open_question or nearness[topic] >= bars[topic]]
        likeliest = max(possible or topics, key=nearness.__getitem__)
        return Judgement(Verdict.UNLISTED, self.lexicon.counted(word, entry), likeliest, misfit=not possible)

    def _by_its_head(self, phrase: str, whole: Judgement, topics: Sequence[str]) -> Judgement:
        """A phrase that could count only through its head is that word, so a word in front buys no die."""
        set_phrase, heads = self.lexicon.is_set_phrase(phrase), list(self._heads(phrase))
        if set_phrase and (not topics or (whole.misfit and set(topics) <= set(self.topics.marks.topics))):
            return whole
        if not topics:
            return Judgement(Verdict.LISTED, self.lexicon.counted(heads[0]))
        for head in heads:
            if fitting := self._fitting(head, topics):
                if set_phrase and not self._goes_with_its_head(phrase, fitting):  # a hot dog is no dog
                    return Judgement(Verdict.UNLISTED, fitting.counted, fitting.topic)
                return Judgement(Verdict.LIKELY, fitting.counted, fitting.topic, Evidence(Ground.HEAD, fitting.counted))
        if set_phrase or not self.topics.marks.topics:  # of a pack's phrases nothing is known
            return whole
        by_head = self._unlisted(heads[0], topics)
        if not by_head.misfit:
            return by_head
        for word in parts(phrase, self._language):  # a tent peg may belong wherever a tent does
            if fitting := self._fitting(word, topics):
                return Judgement(Verdict.UNLISTED, fitting.counted, fitting.topic)
        # A misfit stands only if everybody lets it, so it may as well keep its own letters.
        return replace(by_head, counted=phrase)

    def _goes_with_its_head(self, phrase: str, head: Judgement) -> bool:
        """A set phrase that was never judged is taken to be found where its head is, and to be like it."""
        marks, vocabulary = self.topics.marks, self.topics.vocabulary
        entries = [vocabulary[form] for form in self.lexicon.forms(phrase) if form in vocabulary]
        return head.topic in marks.topics and bool(entries) and not any(map(marks.is_judged, entries))

    def _heads(self, phrase: str) -> Iterator[str]:
        """A listed phrase comes before its own head: a big polar bear is a polar bear."""
        words = parts(phrase, self._language)
        for place in self.lexicon.dictionary.heads(words):
            spans = (words[start:end] for start in range(place + 1) for end in range(place + 1, len(words) + 1))
            inner = (" ".join(span) for span in sorted(spans, key=len, reverse=True) if 1 < len(span) < len(words))
            yield from filter(self.lexicon.is_set_phrase, inner)
            yield words[place]
