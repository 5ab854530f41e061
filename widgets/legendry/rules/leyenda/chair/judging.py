"""The terms that Legendry sets for a Test of a Player's own."""

from legendry.rules.guide import was_followed
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.declaring import CLASS_CHOSEN, JudgeTest
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.tests.intents import AVOID, ELIMINATE, INFLUENCE
from legendry.rules.leyenda.tests.test import Side, Test
from legendry.rules.lookup.fitting import closest_entry
from legendry.rules.state import State


def _guessed_class(game: str, side: Side) -> str:
    """Influence does the least harm, so it stands for any deed that the words leave unclear."""
    return closest_entry(game, str(side.intent), (ELIMINATE, AVOID, INFLUENCE)) or INFLUENCE


def fair_terms(game: str, state: State, test: Test) -> JudgeTest:
    """A decent difficulty, with a step more to Eliminate, and another against someone important.

    The Class is guessed from the Intent's words, unless the Player or the rules have chosen it.
    """
    side = test.plan.sides[0]
    is_chosen = test.attempt > 1 or side.threat or was_followed(state, CLASS_CHOSEN, test.id)
    if not is_chosen:
        side = side.but(intent_class=_guessed_class(game, side))
    target = state.find(Npc, side.aimed_at)
    steps = (side.intent_class == ELIMINATE) + bool(target and target.important)
    difficulty = sorted(RULES["difficulty"].numbers.values())[steps]
    return JudgeTest(
        test=test.id, character=side.lead, intent_class=side.intent_class, difficulty=difficulty
    )
