"""Who has something to decide, so that their own screens can say so."""

from collections.abc import Iterator

from legendry.rules.leyenda.choosing import decided_die
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.leyenda.roles.chorus import CHORUS
from legendry.rules.leyenda.tests.settling import decider
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.state import GM, View


def _for_tests(view: View) -> Iterator[str]:
    for test in view.all(Test):
        yield from (decider(view, owed) for owed in test.owed)
        if test.stage == "tied" or (test.stage == "declared" and not test.judged):
            yield GM
        for side in test.plan.sides if test.stage == "open" else ():
            yield from () if decided_die(view, test, side) else side.characters
    yield from (GM if threat.reduced else threat.character for threat in view.all(Threat))


def _for_the_phase(view: View) -> Iterator[str]:
    now, pcs = legend(view), party(view)
    if now.phase == "bonds":
        yield from [pc.id for pc in pcs if not pc.bond_with] or [GM]
    elif now.phase == "act" and not current_scene(view):
        yield now.opener or GM
    elif now.phase == "interlude":
        yield CHORUS if now.answered is None else GM
        yield from (GM for pc in pcs if pc.proposed_trait)
    elif now.phase == "epilogue":
        untold = [pc.id for pc in pcs if pc.final_scene is None]
        named = now.pattern and all(pc.archetype for pc in pcs)
        yield from untold or [GM if named else CHORUS]


def waiting_for(view: View) -> set[str]:
    """Characters and roles. It takes a view, so another seat's sealed choice changes nothing."""
    unmade = (pc.id for pc in view.all(Character) if not pc.made)
    return {*unmade, *_for_tests(view), *_for_the_phase(view)}
