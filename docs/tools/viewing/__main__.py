"""Makes packs for fresh viewers, scores their answers, or fits the measure of plainness to them.

Run as: python -m docs.tools.viewing make|score|fit PACKS KEYS
"""

import argparse
import functools
import json
from pathlib import Path
from random import Random

from docs.tools.viewing import packs, scores

FIRST_RELEASE = "1bbb885"


def _new_pack(folder: Path) -> None:
    folder.mkdir(parents=True)  # never over somebody's answers
    task = (packs.TASKS / f"{folder.name.split('-')[0]}.md").read_text("utf-8")
    (folder / "TASK.md").write_text(task, "utf-8")


def make(folder: Path, keys: Path) -> None:
    changes = Random(0).sample(packs.every_change(), 120)
    makers = {
        **{f"tiles-{name}": functools.partial(packs.tiles, size=size) for name, size in packs.SIZES.items()},
        **{f"names-{name}": functools.partial(packs.names, size=size) for name, size in packs.SIZES.items()},
        "preference": functools.partial(packs.preference, commit=FIRST_RELEASE),
        "ranking-fit": functools.partial(packs.ranking, changes=changes[:60]),
        "ranking-test": functools.partial(packs.ranking, changes=changes[60:]),
    }
    keys.mkdir(parents=True, exist_ok=True)
    for name, maker in makers.items():
        _new_pack(folder / name)
        (keys / f"{name}.json").write_text(json.dumps(maker(folder / name, rng=Random(name))), "utf-8")
        print(folder / name)


def _named(key: packs.Key, answers: scores.Answers, judging: Path) -> str:
    if not judging.exists():
        _new_pack(judging)
        rows = ("\t".join(row) + "\n" for row in scores.to_judge(key, answers))
        (judging / "pairs.tsv").write_text("".join(rows), "utf-8")
    if not (judging / "answers.tsv").exists():
        return f"a judge must do {judging}"
    return scores.names(key, scores.read_answers(judging / "answers.tsv"))


def _read(folder: Path, keys: Path, name: str) -> tuple[packs.Key, dict[str, scores.Answers]]:
    viewers = {path.stem: scores.read_answers(path) for path in sorted((folder / name).glob("answers*.tsv"))}
    return json.loads((keys / f"{name}.json").read_text("utf-8")), viewers


def score(folder: Path, keys: Path) -> None:
    for name in sorted(path.stem for path in keys.glob("*.json")):
        (key, viewers), kind = _read(folder, keys, name), name.split("-")[0]
        if not viewers:
            print(f"{name}: no answers yet")
        elif kind == "ranking":
            print(f"{name}: {scores.ranking(key, list(viewers.values()))}")
        else:
            for viewer, answers in viewers.items():
                judged = functools.partial(_named, judging=folder / f"judge-{name}-{viewer}")
                scorer = {"tiles": scores.tiles, "preference": scores.preference, "names": judged}[kind]
                print(f"{name}, {viewer}: {scorer(key, answers)}")


def fit(folder: Path, keys: Path) -> None:
    key, viewers = _read(folder, keys, "ranking-fit")
    print(scores.fit(key, list(viewers.values())) if viewers else "ranking-fit has no answers yet")


if __name__ == "__main__":
    commands = {"make": make, "score": score, "fit": fit}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=commands)
    parser.add_argument("packs", type=Path, help="the folder that viewers are sent to")
    parser.add_argument("keys", type=Path, help="a folder that they never see")
    args = parser.parse_args()
    commands[args.command](args.packs, args.keys)
