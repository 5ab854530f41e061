"""This game's Classes, difficulties, Abilities and Patterns, as the workshop offers them."""

from legendry.rules.leyenda.book import ABILITY_DICE, RULES, Ability, IntentClass, choices_of
from legendry.rules.leyenda.tests.wording import difficulty_name
from legendry.ui.screens.workshop.game_keys import Choice, GameKeys


def _difficulties() -> list[Choice]:
    return [Choice(str(one), difficulty_name(one)) for one in RULES["difficulty"].numbers.values()]


PART = GameKeys(
    lacks=frozenset(
        {
            *("move", "partial", "observe", "places", "place", "plots", "plot"),
            *("tag", "tags", "place_tag", "respect", "oath", "keeps_oath"),
            *("playbook", "array", "look", "chakras", "gear", "moves", "oaths", "respected_by"),
        }
    ),
    choices={
        "class": lambda: [Choice(one.id, one.name) for one in RULES.all(IntentClass)],
        "ability": lambda: [Choice(one.id, one.name) for one in RULES.all(Ability)],
        "difficulty": _difficulties,
        "pattern": lambda: [Choice(*one) for one in choices_of("patterns").items()],
        "die": lambda: [Choice(f"d{sides}", f"d{sides}") for sides in sorted(ABILITY_DICE)],
    },
)
