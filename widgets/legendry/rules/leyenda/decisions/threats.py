"""What is open while Strikes are pending."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.decisions import Decision, Option
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.heroes.strikes import Threat, threat_line, usable_abilities
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.leyenda.tests.threats import FaceThreat, LandThreat, why_not_faced
from legendry.rules.state import GM, View
from legendry.words import _, ngettext


def landing_option(threat: Threat, spared: int) -> Option:
    count, land = threat.count - spared, LandThreat(threat=threat.id, spared=spared)
    if not count:
        return Option(_("Take no Strike"), land, waives=True)
    return Option(ngettext("Take {count} Strike", "Take {count} Strikes", count), land)


def _answers(view: View, threat: Threat) -> Iterator[Option]:
    can_test = current_scene(view) and usable_abilities(hero(view, threat.character))
    if can_test and not why_not_faced(view, threat):
        yield Option(_("Test to Avoid it"), FaceThreat(threat=threat.id, aim="avoid"))
        yield Option(_("Test to Reduce it"), FaceThreat(threat=threat.id, aim="reduce"))
    for spared in range(1, threat.count + 1) if threat.reduced else [0]:
        yield landing_option(threat, spared)


def threat_decisions(view: View) -> Iterator[Decision]:
    """A Decision for each threat. It is optional while a Test against the threat is under way."""
    under_way = (
        test
        for test in view.all(Test)
        if test.stage in ("declared", "open", "tied") or test.debts("price")
    )
    tested = {side.threat for test in under_way for side in test.plan.sides}
    for threat in view.all(Threat):
        of, offers = GM if threat.reduced else threat.character, partial(_answers, view, threat)
        asks = threat_line(view, threat)
        yield Decision("threat", threat.id, of, asks, offers, threat.id in tested, threat.entry)
