"""How the referee judges people's real answers.

Takes a folder of TSV files with the columns lang, category, word and count. Such data is for measuring only.
"""

import argparse
import csv
from collections import Counter, defaultdict
from pathlib import Path

from kwan_tui.words.house import HouseWords
from kwan_tui.words.referee import Referee, Verdict
from kwan_tui.words.topics import built_in_topics

# A category counts if the deck has a topic of its name, or one of these, which mean the same.
SAME = {
    "en": {
        "breed of dog": "Dog breed", "part of the body": "Body part", "academic subject": "School subject",
        "emotion": "Feeling", "family relationship": "Family member", "geometric shape": "Shape", "hat": "Headwear",
        "boat": "Boat or ship", "watercraft": "Boat or ship", "herb": "Herb or spice", "spice": "Herb or spice",
        "insect": "Creepy-crawly", "supernatural being": "Mythical creature", "gemstone": "Gem or metal",
        "metal": "Gem or metal", "sea animal": "Sea creature", "candy": "Sweets or candy",
        "kitchen tool": "Kitchen utensil",
    },
    "ru": {
        "animal": "Животное", "building": "Здание", "clothing": "Одежда", "food": "Еда", "plant": "Растение",
        "musical instrument": "Музыкальный инструмент", "sport": "Спорт", "tool": "Инструмент",
        "transport": "Транспорт",
    },
    "pl": {
        "animal": "Zwierzę", "building": "Budynek", "clothing": "Ubranie", "food": "Jedzenie", "plant": "Roślina",
        "musical instrument": "Instrument muzyczny", "sport": "Sport", "tool": "Narzędzie", "transport": "Pojazd",
    },
}  # fmt: skip


def shares(counts):
    return (
        "  ".join(f"{verdict} {counts[verdict] / counts.total():6.1%}" for verdict in Verdict) + f"  n={counts.total()}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--by-topic", action="store_true")
    args = parser.parse_args()
    referees = {language: Referee(built_in_topics(language), HouseWords()) for language in SAME}
    totals, by_topic = defaultdict(Counter), defaultdict(Counter)
    for path in sorted(args.folder.glob("*.tsv")):
        with path.open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                referee = referees[row["lang"]]
                topic = SAME[row["lang"]].get(row["category"], row["category"].capitalize())
                if any(topic in card for card in referee.topics.cards):
                    verdict = referee.judge(row["word"], [topic]).verdict
                    for counts in (totals[path.stem, row["lang"]], totals["all", ""], by_topic[path.stem, topic]):
                        counts[verdict] += int(row["count"])
    for (source, part), counts in sorted((by_topic if args.by_topic else totals).items()):
        print(f"{source:17}{part:24}{shares(counts)}")


if __name__ == "__main__":
    main()
