"""Show Me The Kwan's entry in the menu."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from core.game import Bot, Game, Rules
from core.graphics.artfile import read_sprites
from core.graphics.pixels import Picture
from core.i18n import LANGUAGES, N_, Refusal, _, language
from core.options import Choice, File, FileReport, Number, Preset, SeatNumber, Setup, Switch
from core.seats import MOST_SEATS, Level, Seat
from kwan_tui.rules.handicap import DIE_BONUS, head_start

if TYPE_CHECKING:
    from core.ui.pages.page import Page
    from core.ui.playing.page import PlayPage
    from core.ui.playing.sitting import Sitting

OPTIONS = (
    Preset(
        name="young_children",
        label=N_("With young children"),
        about=N_("Any word counts, by its first letter. At one keyboard, nobody has to type."),
        proposes={
            "aloud": True,
            "children": True,
            "no_special_die": True,
            "simple_second": False,
            "fixed_topic": False,
            "seconds": 90,
        },
    ),
    Switch(
        name="aloud",
        label=N_("Words aloud"),
        about=N_("As in the box: buzz, say your word, and pick its die. Nobody types."),
        applies=lambda setup: not setup.own_screens,
    ),
    Choice(
        name="lang",
        label=N_("Words in"),
        about=N_("The language of the cards, the dice and the dictionary."),
        choices=lambda: LANGUAGES,
        default=lambda setup: language(),
    ),
    Number(
        name="seconds",
        label=N_("Seconds a round"),
        about=N_("How long the sand runs."),
        least=1,
        most=600,
        default=60,
    ),
    Switch(
        name="no_special_die",
        label=N_("White die"),
        about=N_("Without the white special die, a die's letter always starts the word."),
        negated=True,
    ),
    Number(
        name="target",
        label=N_("Points to win"),
        about=N_("The rulebook says 50, or 30 without the special die."),
        least=1,
        most=999,
        default=lambda setup: 30 if setup.values["no_special_die"] else 50,
    ),
    Switch(
        name="simple_second",
        label=N_("Simplified “2”"),
        about=N_("Easier: when 2 is rolled, the letter may stand anywhere but first and last."),
    ),
    Switch(
        name="fixed_topic",
        label=N_("Fixed topic"),
        about=N_("Harder: only one topic counts, picked unseen by each player in turn."),
    ),
    SeatNumber(
        name="first",
        label=N_("Picks first"),
        about=N_("Who picks the first round's topic."),
        applies=lambda setup: bool(setup.values["fixed_topic"]),
        remembered=False,
    ),
    Switch(
        name="children",
        label=N_("Children's variant"),
        about=N_("Easiest: no cards, and any real word counts."),
    ),
    File(
        name="pack",
        label=N_("Own cards"),
        about=N_("A spreadsheet or a list of topics, with their words or without."),
        suffixes=(".csv", ".tsv", ".txt", ".xlsx", ".ods", ".json"),
    ),
)


class Kwan(Game):
    name = "kwan"
    title = N_("Show Me The Kwan")
    blurb = N_("Roll the letters, turn a card, and race to call the words.")
    how_to_play = N_(
        "A card shows three topics, and twelve dice show letters. The white die says where in a word the letter "
        "must stand: first, second or last.\n\n"
        "While the sand runs, type a word that fits a topic and has a die's letter in that place, and press Enter. "
        "The die is yours. On a shared screen, press your own number first.\n\n"
        "A die scores its points, with 1 more for second letters and 2 more for last letters. The twelfth die "
        "brings 3 more. The first to the target, usually 50, wins.\n\n"
        "A word that is not on our lists takes its die too, marked “?”. After the round the others may object."
    )
    feats_title = N_("Best words")
    feat_title = N_("Best word")
    totals_title = N_("Points, round by round")
    settings_title = N_("House words")
    fewest_seats = 1
    most_seats = MOST_SEATS
    options = OPTIONS
    lesson: Setup = Setup((Seat("", Level.EASY),), {"seconds": 90, "target": 1})
    daily = Setup(())
    daily_blurb = N_("Three rounds against the clock: first, second and last letters.")
    level_lead = 0.22
    handicap_worth = 0.65

    def lesson_before(self, coming: Setup) -> Setup:
        people = [coming.seats[seat] for seat in coming.people] if coming.shared_screen else []
        kept = {name: coming.values[name] for name in ("lang", "aloud")}
        return Setup((*people[: MOST_SEATS - 1], *self.lesson.seats), {**self.lesson.values, **kept})

    def handicap_told(self, setup: Setup, seat: int) -> str:
        steps = setup.seats[seat].handicap
        bonus = _("+{bonus} a die", bonus=DIE_BONUS[steps])
        start = round(head_start(steps - min(setup.handicaps), setup.number("seconds")))
        return _("{bonus}, and a head start of {seconds} s", bonus=bonus, seconds=start) if start else bonus

    def check(self, setup: Setup) -> None:
        super().check(setup)
        values = setup.values
        if values["simple_second"] and values["no_special_die"]:
            raise Refusal(N_("Simplified “2” needs the special die: without it, 2 is never rolled."))
        if values["children"] and values["fixed_topic"]:
            raise Refusal(N_("The children's variant has no cards, so it cannot have a fixed topic."))

    def examine(self, path: str, setup: Setup | None) -> FileReport:
        from kwan_tui.words.pack import playable_reading, reading_of
        from kwan_tui.words.pack_report import report_on

        if setup:
            words_in = str(setup.values["lang"])
            return report_on(playable_reading(path, words_in), words_in)
        return report_on(reading_of(Path(path), language()), language())

    def rules(self, folder: Path | None = None) -> Rules[Any, Any, Any, Any]:
        from kwan_tui.rules.kwan import KwanRules
        from kwan_tui.supplies import FileSupplies

        return KwanRules(FileSupplies(folder))

    def bot(self, seat: int, level: Level, rng: Random) -> Bot[Any, Any]:
        from kwan_tui.bot import KwanBot

        return KwanBot(seat, level, rng)

    def page(self, sitting: "Sitting") -> "PlayPage[Any]":
        from kwan_tui.screens.play import KwanPage

        return KwanPage(sitting)

    def cover(self) -> Picture:
        return read_sprites(Path(__file__).parent / "art" / "kwan.txt")["cover"]

    def settings_page(self, folder: Path) -> "Page":
        from kwan_tui.screens.house_words import HouseWordsPage

        return HouseWordsPage(folder, self.cover())


KWAN = Kwan()
