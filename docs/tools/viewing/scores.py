"""Scores viewers' answers against the keys, and fits the measure of plainness to a ranking."""

import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path

from docs.tools.viewing.packs import Key
from twardowski_tui.plainness import WEIGHTS, Cues, cues, plainness

Answers = dict[str, list[str]]  # by question; one that is not answered counts as wrong
STEADINESS = 0.3  # how strongly a fit holds to the present weights; sixty answers are few


def read_answers(path: Path) -> Answers:
    rows = ([cell.strip() for cell in line.split("\t")] for line in path.read_text("utf-8").splitlines())
    return {row[0].lower(): row[1:] for row in rows if len(row) > 1}


def _first(answers: Answers, question: str) -> str:
    return answers.get(question, [""])[0].lower()


def tiles(key: Key, answers: Answers) -> str:
    wrong = [question for question, tile in key.items() if _first(answers, question) != tile]
    return f"{len(key) - len(wrong)} of {len(key)} tiles right; wrong: {wrong}"


def preference(key: Key, answers: Answers) -> str:
    liked: dict[str, list[bool]] = {}
    for question, trial in key.items():
        liked.setdefault(f"{trial['room']}, {trial['size']}", []).append(
            _first(answers, question) == trial["new"].lower()
        )
    return "new preferred: " + "; ".join(f"{kind} {sum(each)} of {len(each)}" for kind, each in sorted(liked.items()))


def to_judge(key: Key, answers: Answers) -> Iterator[tuple[str, str, str]]:
    """Names are free text, so somebody must say whether each is right."""
    for question, things in key.items():
        for number, thing in enumerate(things, 1):
            yield f"{question} {number}", thing, " ".join(answers.get(question, ()))


def names(key: Key, verdicts: Answers) -> str:
    things = [(question, thing) for question, thing, _ in to_judge(key, {})]
    wrong = [thing for question, thing in things if _first(verdicts, question) != "yes"]
    return (
        f"{len(things) - len(wrong)} of {len(things)} things named ({1 - len(wrong) / len(things):.1%}); not: {wrong}"
    )


def ranks(values: Sequence[float]) -> list[float]:
    """From 0 to 1. Equal values share their rank."""
    return [(sum(other < value for other in values) + values.count(value) / 2) / len(values) for value in values]


def rank_correlation(one: Sequence[float], other: Sequence[float]) -> float:
    return statistics.correlation(ranks(one), ranks(other))


def seen_plainness(key: Key, viewers: Sequence[Answers]) -> list[float]:
    """The viewers' mean rank of each change. One that was not found is the least plain."""
    marks = [
        ranks(
            [
                float(each[question][1]) if _first(each, question) == trial["tile"] else 0
                for question, trial in key.items()
            ]
        )
        for each in viewers
    ]
    return list(map(statistics.mean, zip(*marks, strict=True)))


def ranking(key: Key, viewers: Sequence[Answers]) -> str:
    measured = [plainness(*map(tuple, trial["pictures"])) for trial in key.values()]
    found = [sum(_first(each, question) == trial["tile"] for question, trial in key.items()) for each in viewers]
    agreed = rank_correlation(measured, seen_plainness(key, viewers))
    alone = [round(rank_correlation(measured, seen_plainness(key, [each])), 2) for each in viewers]
    return f"rank correlation {agreed:.2f} over {len(key)} changes; each viewer alone {alone}, having found {found}"


def fit(key: Key, viewers: Sequence[Answers]) -> str:
    """Least squares by coordinate descent, with no weight below 0."""
    rows = [cues(*map(tuple, trial["pictures"])) for trial in key.values()]
    seen, weights = ranks(seen_plainness(key, viewers)), list(WEIGHTS)
    means = list(map(statistics.mean, zip(*rows, strict=True)))
    columns = [[row[n] - mean for row in rows] for n, mean in enumerate(means)]

    def fitted() -> list[float]:
        return [
            0.5 + sum(weight * cue for weight, cue in zip(weights, row, strict=True))
            for row in zip(*columns, strict=True)
        ]

    for _ in range(200):
        for n, column in enumerate(columns):
            pull = sum(cue * (want - got) for cue, want, got in zip(column, seen, fitted(), strict=True))
            step = (pull + STEADINESS * (WEIGHTS[n] - weights[n])) / (sum(cue * cue for cue in column) + STEADINESS)
            weights[n] = max(0.0, weights[n] + step)
    base = 0.5 - sum(weight * mean for weight, mean in zip(weights, means, strict=True))
    rounded = Cues(*(round(weight, 2) for weight in weights))
    agreed = rank_correlation(fitted(), seen)
    return f"BASE = {base:.2f}\nWEIGHTS = {rounded}\n# rank correlation on this pack: {agreed:.2f}"
