"""The decks' sizes, the referee's mistakes and speed, and how many dice can be taken."""

import statistics
import time
from random import Random

from core.i18n import LANGUAGES
from kwan_tui.rules.dice import Position
from tests.support.deck_measures import referee_of, strays_accepted, takeable_dice, typos, typos_caught, widest_list


def p99_ms(function, cases):
    times = []
    for case in cases:
        start = time.process_time()
        function(*case)
        times.append(1000 * (time.process_time() - start))
    return f"{statistics.quantiles(times, n=100)[-1]:.1f} ms"


def main():
    for language in LANGUAGES:
        rng, referee = Random(4), referee_of(language)
        topics = referee.topics
        sizes = [len(topics.listed(topic)) for card in topics.cards for topic in card]
        print(f"{language}: median {statistics.median(sizes):g} words a topic, {len(topics.vocabulary)} in all")
        wrong, vocabulary = typos(language, 1000), list(topics.vocabulary.values())
        cases = wrong + [(rng.choice(vocabulary), rng.choice(topics.cards)) for _ in range(1000)]
        cases.sort(key=lambda case: case[1])
        print(f"  verdict, 99th percentile: {p99_ms(referee_of(language).judge, cases)}")
        print(f"  nearest spelling, 99th percentile: {p99_ms(referee.nearest_spelling, [w[:1] for w in wrong])}")
        print(f"  unrelated words listed: {strays_accepted(language, 2000, ['listed']):.2%}")
        print("  widest list: {:.1%} of the everyday words, {}".format(*widest_list(language)))
        print(f"  unrelated words accepted: {strays_accepted(language, 2000):.2%}")
        print(f"  typos unknown: {typos_caught(language, 2000):.2%}")
        for position in (Position.FIRST, Position.SECOND, Position.LAST):
            counts = takeable_dice(language, position, 1000)
            print(f"  {position} letter: {counts[500]} dice at the median, {counts[50]} or more in 95% of rounds")


if __name__ == "__main__":
    main()
