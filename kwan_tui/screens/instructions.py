"""How to play this very game, with its variants."""

from core.i18n import _, ngettext
from kwan_tui.rules.model import Config


def steps(config: Config, *, shared: bool) -> list[str]:
    return [
        _("Think of any word.") if config.children else _("Think of a word that fits a topic on the card."),
        _("It needs a die's letter where the white die says.")
        if config.special_die
        else _("It must start with the letter of a die."),
        _("Press your number, say it, and pick the die.")
        if config.aloud
        else _("Press your number, type it, and press Enter.")
        if shared
        else _("Type it, and press Enter."),
    ]


def goal(config: Config) -> str:
    return ngettext("The first to {count} point wins", "The first to {count} points wins", config.target)


def scoring(config: Config) -> str:
    if config.special_die:
        return _("Each die scores its points, and the bonus of the white die. The twelfth die brings 3 more.")
    return _("Each die scores the number in its corner. The twelfth die brings 3 more.")


def variant_rules(config: Config, *, shared: bool) -> str:
    """Nothing, if the usual rules tell it truly."""
    if config.special_die and not (config.aloud or config.children or config.daily):
        return ""
    end = _("Only words on our lists count in the puzzle.") if config.daily else f"{goal(config)}."
    return "\n\n".join([" ".join(steps(config, shared=shared)), scoring(config), end])
