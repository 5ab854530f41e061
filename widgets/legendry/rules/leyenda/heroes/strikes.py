"""Strikes: dealt, held pending so that they can be Avoided or Reduced, and healed."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import CharacterCommand, GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import ABILITIES, RULES, Ability
from legendry.rules.leyenda.heroes.characters import Character, hero, party
from legendry.rules.leyenda.legend.legend import during, legend
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.model import Amount, Blankable
from legendry.rules.refusal import need
from legendry.rules.state import Public, PublicThing, State, View
from legendry.rules.table_settings import house_rule
from legendry.rules.telling import Weight
from legendry.words import _, ngettext


class Threat(PublicThing):
    """Strikes that have not landed yet."""

    character: Public[str]
    ability: Public[str]
    count: Public[Amount]
    reduced: Public[bool] = False
    """True once a Test has Reduced it, while the Director has yet to say by how much."""
    faced: Public[bool] = False
    """True once dice have been thrown against it, after which another Test means Trying Again."""
    entry: Public[int] = 0
    """The entry that left them pending."""


def strikes_left(character: Character, ability: str) -> int:
    """How many more Strikes would make a character Unable in an Ability."""
    return max(0, RULES.number("strikes", "unable") - character.strikes.get(ability, 0))


def usable_abilities(character: Character) -> list[str]:
    return [ability for ability in ABILITIES if strikes_left(character, ability)]


def most_struck(character: Character) -> str:
    """The Ability that has the most Strikes, or "" if none has any."""
    strikes = character.strikes
    return max(strikes, key=strikes.__getitem__) if any(strikes.values()) else ""


def unable_line(name: object, ability: str) -> str:
    return _(
        "{name} is Unable in {ability}: it has too many Strikes to be used.",
        name=name,
        ability=RULES.name(ability),
    )


def threat_line(state: State, threat: Threat) -> str:
    return ngettext(
        "{name} is about to take {count} Strike on {ability}",
        "{name} is about to take {count} Strikes on {ability}",
        threat.count,
        ability=RULES.name(threat.ability),
        name=state.name(threat.character),
    )


def may_rest(state: State, character: Character) -> bool:
    """Where healing is left to the Director's judgement, Legendry allows one rest too."""
    now, recovery = legend(state), house_rule(state, RULES["recovery"])
    by_house_rule = recovery == "one" or (recovery == "story" and bool(chair_of(state)))
    return by_house_rule and now.phase == "interlude" and character.last_rest < now.act


def due_a_rest(state: State) -> list[Character]:
    return [pc for pc in party(state) if any(pc.strikes.values()) and may_rest(state, pc)]


class StrikesChanged(PublicEvent):
    character: str
    ability: str
    by: Amount
    most: Amount
    disables: bool = False

    def apply(self, state: State) -> State:
        character = hero(state, self.character)
        count = character.strikes.get(self.ability, 0) + self.by
        need(count >= 0, _("There is no Strike there to heal."))
        need(count <= self.most, _("That Ability can take no more Strikes. Pick another."))
        return state.put(character.but(strikes={**character.strikes, self.ability: count}))

    def tell(self, view: View) -> str:
        words = {"name": view.name(self.character), "ability": RULES.name(self.ability)}
        if self.by < 0:
            return ngettext(
                "{name} recovers from {count} Strike on {ability}",
                "{name} recovers from {count} Strikes on {ability}",
                -self.by,
                **words,
            )
        if self.disables:
            return ngettext(
                "{name} takes {count} Strike on {ability}, and is Unable in it",
                "{name} takes {count} Strikes on {ability}, and is Unable in it",
                self.by,
                **words,
            )
        return ngettext(
            "{name} takes {count} Strike on {ability}",
            "{name} takes {count} Strikes on {ability}",
            self.by,
            **words,
        )


class Rested(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    character: str

    def apply(self, state: State) -> State:
        character, act = hero(state, self.character), during(state, "interlude").act
        return state.put(character.but(last_rest=act))


class Threatened(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    threat: Threat

    def apply(self, state: State) -> State:
        hero(state, self.threat.character)
        return state.add(self.threat)

    def tell(self, view: View) -> str:
        return threat_line(view, self.threat)


class ThreatReduced(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    threat: str

    def apply(self, state: State) -> State:
        return state.change(Threat, self.threat, reduced=True)


class ThreatEnded(PublicEvent):
    threat: Threat
    spared: int
    """How many of its Strikes never landed."""

    def apply(self, state: State) -> State:
        return state.drop(state.get(Threat, self.threat.id).id)

    def tell(self, view: View) -> str:
        if not self.spared:
            return ""
        return ngettext(
            "{name} is spared {count} Strike",
            "{name} is spared {count} Strikes",
            self.spared,
            name=view.name(self.threat.character),
        )


def strikes_healed(character: str, ability: str, count: int = 1) -> Event:
    ability, most = RULES.get(Ability, ability).id, RULES.number("strikes", "unable")
    return StrikesChanged(character=character, ability=ability, by=-count, most=most)


def strike(
    turn: Turn, character: str, ability: str, count: int = 1, *, pending: bool = False
) -> Event:
    """The event that deals Strikes, or holds them pending.

    They stop at the number that makes a PC Unable.
    """
    left = strikes_left(hero(turn.state, character), RULES.get(Ability, ability).id)
    need(left, _("That Ability can take no more Strikes. Pick another."))
    if pending:
        id = turn.new_id("threat")
        threat = Threat(id=id, character=character, ability=ability, count=count, entry=turn.entry)
        return Threatened(threat=threat)
    return StrikesChanged(
        character=character,
        ability=ability,
        by=min(count, left),
        most=RULES.number("strikes", "unable"),
        disables=count >= left,
    )


class GiveStrike(GmCommand):
    """Give a hero Strikes on an Ability, at once or pending."""

    character: str
    ability: str
    count: Annotated[int, Field(ge=1, le=9)] = 1
    pending: bool = False
    test: Blankable[str] = None
    """The Test that led to the Strikes. Undoing that Test undoes them too."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        if self.test and (entry := turn.state.get(Test, self.test).entry):
            turn.follows(entry)
        yield strike(turn, self.character, self.ability, self.count, pending=self.pending)


class HealStrike(GmCommand):
    """Heal one of a hero's Strikes."""

    character: str
    ability: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield strikes_healed(self.character, self.ability)


class Rest(CharacterCommand):
    """Heal the one Strike that a house rule allows at each Interlude."""

    ability: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(
            may_rest(turn.state, hero(turn.state, self.character)),
            _("Rest cannot heal a Strike just now."),
        )
        yield strikes_healed(self.character, self.ability)
        yield Rested(character=self.character)
