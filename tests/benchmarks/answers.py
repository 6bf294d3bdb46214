"""How the referee judges honest answers: model-written ones, and people's.

People's come from a folder of TSV files with the columns lang, category, word and count. All are for measuring only.
"""

import argparse
import csv
from collections import Counter, defaultdict
from pathlib import Path

from core.i18n import LANGUAGES
from tests.support.deck_measures import fresh_answers, lost_to_objections, referee_of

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


# Narrower questions, every right answer to which is right for the topic too.
# Others, such as "lasts a long time", match no topic fairly and are left out.
NARROWER = {
    # ProtoQA
    "office equipment": "In an office", "in the cereal aisle": "In a supermarket", "scary only to children": "Scary",
    "pet in a cage": "Pet", "dish with cheese": "Food", "sport with much equipment": "Sport",
    # Banks and Connell
    "bathroom fixture": "In the bathroom", "building material": "On a building site", "farm animal": "On a farm",
    "camping equipment": "On a camping trip", "four-legged animal": "Has four legs", "green vegetable": "Green",
    "four-wheeled vehicle": "Has wheels", "two-wheeled vehicle": "Has wheels", "gardening tool": "In the garden",
    "healthcare profession": "In a hospital", "kitchen appliance": "In the kitchen", "water bird": "Can swim",
    "living room furniture": "In the living room", "weapon": "Dangerous", "winter sport": "In winter",
}  # fmt: skip


def published(folder):
    for path in sorted(folder.glob("*.tsv")):
        with path.open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                topic = (SAME[row["lang"]] | NARROWER).get(row["category"], row["category"].capitalize())
                yield path.stem, row["lang"], topic, row["word"], int(row["count"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--by-topic", action="store_true")
    args = parser.parse_args()
    referees = {language: referee_of(language) for language in LANGUAGES}
    answers = [("model-written", language, *answer, 1) for language in LANGUAGES for answer in fresh_answers(language)]
    totals, lost = defaultdict(Counter), Counter()
    for source, language, topic, word, count in [*answers, *(published(args.folder) if args.folder else ())]:
        referee = referees[language]
        if card := next((card for card in referee.topics.cards if topic in card), None):
            part = topic if args.by_topic else "kinds" if topic == card[-1] else "places and qualities"
            judgement = referee.judge(word, [topic])
            totals[source, language, part]["misfit" if judgement.misfit else judgement.verdict] += count
            lost[source, language, part] += count * lost_to_objections(judgement)
    for (source, language, part), counts in sorted(totals.items()):
        outcomes = ("listed", "likely", "unlisted", "misfit", "unknown")
        shares = "  ".join(f"{outcome} {counts[outcome] / counts.total():5.1%}" for outcome in outcomes)
        loss = lost[source, language, part] / counts.total()
        print(f"{source:17}{language:3}{part:22}{shares}  lost {loss:5.1%}  n={counts.total()}")


if __name__ == "__main__":
    main()
