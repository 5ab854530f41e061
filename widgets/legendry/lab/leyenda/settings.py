"""The settings and the wording that Leyenda's questions share."""

from legendry.lab.questions import Series, Setting
from legendry.rules.leyenda.book import ABILITY_DICE, RULES
from legendry.rules.leyenda.tests.wording import difficulty_name
from legendry.words import _

DICE = sorted(set(ABILITY_DICE))
DIFFICULTIES = sorted(RULES["difficulty"].numbers.values())


def die_label(sides: int) -> str:
    return _("d{sides}", sides=sides)


def die(name: str = "die", label: str = "", start: int = DICE[1]) -> Setting:
    return Setting(name, label or _("Ability die"), start, {one: die_label(one) for one in DICE})


def helper(name: str, label: str, start: int = 0) -> Setting:
    return Setting(name, label, start, {0: _("Nobody"), **{one: die_label(one) for one in DICE}})


def difficulty(start: int = DIFFICULTIES[-2]) -> Setting:
    names = {one: difficulty_name(one) for one in DIFFICULTIES}
    return Setting("difficulty", _("Difficulty"), start, names)


def trait() -> Setting:
    return Setting("trait", _("The Legendary Trait helps"), False)


def charm_label() -> str:
    return _("+{bonus} from Insights", bonus=RULES.number("charm", "bonus"))


def charm() -> Setting:
    return Setting("charm", charm_label(), False)


def success_series() -> list[Series]:
    return [Series(_("Can succeed"), "good"), Series(_("Fails"), "bad")]
