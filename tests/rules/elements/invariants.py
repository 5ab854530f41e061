from collections import Counter

from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.ties.respect import Respect
from legendry.rules.elements.world.tags import Tag


def check(state):
    assert campaign(state).chi >= 0
    assert not state.thing(campaign(state).place).hidden
    for pc in state.all(Character):
        assert pc.chi >= 0
        assert pc.fortune >= 0
    slots = Counter((tag.bearer, tag.severity) for tag in state.all(Tag))
    for (bearer, severity), count in slots.items():
        assert bool(severity) == isinstance(state.thing(bearer), Character)
        assert count == 1 or severity in ("severe", None)
    for oath in state.all(Oath):
        assert state.thing(oath.by) != state.thing(oath.to)
    for respect in state.all(Respect):
        assert state.thing(respect.giver) != state.thing(respect.receiver)
    for roll in state.all(Roll):
        assert bool(roll.dice) == (roll.phase != "declared")
        assert all(1 <= face <= 6 for face in roll.dice)
        assert len({upgrade.by for upgrade in roll.upgrades}) == len(roll.upgrades)
        assert len(set(roll.chosen)) == len(roll.chosen)
        assert sum(modifier.source == "help" for modifier in roll.modifiers) <= 1
        if roll.plan.helps and roll.under_way:
            assert state.thing(roll.plan.helps).under_way
