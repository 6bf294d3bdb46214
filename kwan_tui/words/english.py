"""English plurals, told by their shape, and the heads of English phrases."""

from kwan_tui.words.grammar import Reading, Simplemma

# A plural's ending and its singular's. The singular must be a word, so "ramen" and "slice" are safe.
_PLURALS = (
    ("ies", "y"), ("oes", "o"), ("ches", "ch"), ("shes", "sh"), ("sses", "ss"), ("uses", "us"), ("xes", "x"),
    ("zes", "z"), ("zzes", "z"), ("lves", "lf"), ("eaves", "eaf"), ("oaves", "oaf"), ("arves", "arf"),
    ("ooves", "oof"), ("ieves", "ief"), ("knives", "knife"), ("wives", "wife"), ("gases", "gas"), ("lenses", "lens"),
    ("atlases", "atlas"), ("canvases", "canvas"), ("irises", "iris"), ("mantises", "mantis"), ("oases", "oasis"),
    ("rhinoceroses", "rhinoceros"), ("thermoses", "thermos"), ("ibises", "ibis"), ("trellises", "trellis"),
)  # fmt: skip
_IRREGULAR = (
    ("men", "man"), ("mice", "mouse"), ("lice", "louse"), ("feet", "foot"), ("teeth", "tooth"), ("geese", "goose"),
    ("oxen", "ox"), ("children", "child"), ("people", "person"), ("eaux", "eau"), ("ae", "a"), ("cacti", "cactus"),
    ("fungi", "fungus"), ("octopi", "octopus"), ("potami", "potamus"), ("nuclei", "nucleus"), ("radii", "radius"),
    ("gladioli", "gladiolus"), ("narcissi", "narcissus"), ("bacteria", "bacterium"), ("stadia", "stadium"),
)  # fmt: skip
_PLURAL_ENDINGS = ("s", *(plural for plural, _ in _IRREGULAR))
_NO_PLURALS = frozenset({"omen", "amen", "ramen", "yemen", "carmen", "mae", "rae", "sundae", "slice", "dolmen"})
_UNCHANGED = ("sheep", "deer", "moose", "bison", "swine", "cattle", "craft", *(plural for plural, _ in _IRREGULAR))
_PREPOSITIONS = frozenset({"of", "in", "on", "with", "for", "at", "from"})


class English(Simplemma):
    articles = ("a", "an", "the")

    def __init__(self) -> None:
        super().__init__("en")

    def readings(self, word: str) -> set[Reading]:
        if not word.endswith(_PLURAL_ENDINGS):  # most words, and a look-up is slow
            return {Reading(word, word)}
        singulars = set()
        if word not in _NO_PLURALS and self.knows(word):
            guesses = (word.removesuffix(end) + one for end, one in _PLURALS + _IRREGULAR if word.endswith(end))
            singulars = {guess for guess in guesses if (len(guess) > 2 or guess in ("ox", "ax")) and self.knows(guess)}
        if len(word) > 2 and word.endswith("s") and not word.endswith(("ss", "xs", "zs", "shs")):
            stem = word[:-1]  # also for listed words that the dictionary lacks
            if stem.endswith(_UNCHANGED) and not self.knows(word):  # "sheeps" buys no S
                return {Reading(lemma, stem) for lemma, _ in self.readings(stem)}
            if len(stem) > 2 or not set(stem) & set("aeiou"):  # TVs, but no bus
                singulars.add(stem)
        return {Reading(singular, word) for singular in singulars or {word}}

    def heads(self, words: list[str]) -> list[int]:
        last = len(words) - 1
        link = next((place for place in range(1, last) if words[place] in _PREPOSITIONS), None)
        if link is None:
            return [last]
        return [link - 1, last] if words[link] == "of" else [link - 1]  # a slice of pizza is pizza
