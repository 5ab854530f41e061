"""Climbing a tier after the dice: with Chi and a Tag, or with an NPC's Respect."""

from collections.abc import Iterator
from contextlib import suppress
from typing import ClassVar

from legendry.rules.commands import Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import place_of
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.chi import ChiSpent
from legendry.rules.elements.moves.shape import Tier
from legendry.rules.elements.odds import tier_of
from legendry.rules.elements.rolls import Roll, RollCommand, Upgrade, need_no_pending_help, roll_in
from legendry.rules.elements.ties.respect import RespectLost, respects
from legendry.rules.elements.world.cast import Npc
from legendry.rules.elements.world.tags import Tag, tags_on
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Blankable
from legendry.rules.refusal import Refusal, need
from legendry.rules.state import State, View
from legendry.rules.table_settings import house_rule
from legendry.rules.telling import Weight
from legendry.words import _


def next_tier(roll: Roll) -> Tier:
    return tier_of(roll.total, len(roll.upgrades) + 1, roll.least)


def usable_tags(state: State, roll: Roll) -> list[Tag]:
    """The Tags that Chi can be given for, newest first.

    They are on the target or the place, were there before the dice, and are never the roller's own.
    """
    helped = state.find(Roll, roll.plan.helps)
    bearers = [
        roll.plan.target,
        helped.plan.target if helped else None,
        place_of(state, roll.character),
    ]
    return [
        tag
        for bearer in dict.fromkeys(bearers)
        for tag in reversed(tags_on(state, bearer))
        if bearer != roll.character and tag.entry < roll.entry
    ]


class Upgraded(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    roll: str
    character: str
    upgrade: Upgrade
    tier: Tier
    total: int
    earlier: int
    tag: str | None = None

    def apply(self, state: State) -> State:
        roll = roll_in(state, self.roll, "open")
        need(
            (roll.total, len(roll.upgrades)) == (self.total, self.earlier),
            _("That roll has changed since it was upgraded."),
        )
        if self.tag:
            state.get(Tag, self.tag)
        return state.put(roll.but(upgrades=(*roll.upgrades, self.upgrade)))

    def tell(self, view: View) -> str:
        words = {"name": view.name(self.character), "tier": RULES.name(self.tier)}
        if self.upgrade.by == "respect":
            return _("{name} spends Respect to make it {tier}", **words)
        return _(
            "{name} uses “{tag}” and pays Chi to make it {tier}", tag=self.upgrade.tag, **words
        )

    @property
    def roll_id(self) -> str:
        return self.roll


def _need_upgradable(state: State, roll: Roll, by: str) -> None:
    need(roll.tier != "full", _("That is already the best result."))
    need(all(upgrade.by != by for upgrade in roll.upgrades), _("Used on this roll already."))
    need(
        not roll.upgrades or house_rule(state, RULES["two-upgrades"]) == "both",
        _("At this table a roll is upgraded only once."),
    )
    need_no_pending_help(state, roll)


def upgrades_at_hand(state: State, roll: Roll) -> list[str]:
    """Which of "chi" and "respect" could lift the roll now."""
    rich = state.get(Character, roll.character).chi >= RULES.number("tag-upgrade", "cost")
    npc = state.find(Npc, roll.plan.target)
    means = {
        "chi": rich and usable_tags(state, roll),
        "respect": npc and respects(state, npc.id, roll.character),
    }
    allowed = []
    for by in (by for by, at_hand in means.items() if at_hand):
        with suppress(Refusal):
            _need_upgradable(state, roll, by)
            allowed.append(by)
    return allowed


def _upgraded(roll: Roll, upgrade: Upgrade, tag: str | None = None) -> Upgraded:
    return Upgraded(
        roll=roll.id,
        character=roll.character,
        upgrade=upgrade,
        tier=next_tier(roll),
        total=roll.total,
        earlier=len(roll.upgrades),
        tag=tag,
    )


class GiveChi(RollCommand):
    """Give the MC Chi, and use a Tag, to raise a roll by one tier."""

    tag: Blankable[str] = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        roll = self.continued_roll(turn, "open")
        _need_upgradable(turn.state, roll, "chi")
        tags = {tag.id: tag for tag in usable_tags(turn.state, roll)}
        need(
            tags,
            _("There is no Tag to use. It has to be on your target or the place before you roll."),
        )
        if self.tag not in tags:
            raise Refusal(_("Name a Tag on the target or the place."))
        cost = RULES.number("tag-upgrade", "cost")
        yield ChiSpent(character=roll.character, amount=cost, to_mc=True)
        yield _upgraded(roll, Upgrade(by="chi", tag=tags[self.tag].text), self.tag)


class SpendRespect(RollCommand):
    """Give up the target NPC's Respect to raise a roll by one tier."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        roll = self.continued_roll(turn, "open")
        _need_upgradable(turn.state, roll, "respect")
        npc = turn.state.find(Npc, roll.plan.target)
        if npc is None:
            raise Refusal(_("Only in a move against one of the MC's characters."))
        need(
            respects(turn.state, npc.id, roll.character),
            _(
                "{name} does not have the Respect of {npc}.",
                npc=npc.name,
                name=turn.state.name(roll.character),
            ),
        )
        yield _upgraded(roll, Upgrade(by="respect"))
        yield RespectLost(giver=npc.id, receiver=roll.character)
