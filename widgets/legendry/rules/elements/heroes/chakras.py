"""A Chakra that causes trouble earns Chi, once the MC agrees."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import CharacterCommand, GmCommand, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import playing
from legendry.rules.elements.heroes.chi import ChiGained
from legendry.rules.events import Event, PublicEvent
from legendry.rules.state import Public, PublicThing, State, View
from legendry.rules.telling import Weight
from legendry.words import Filled, Text, Typed, _, as_offered


class Claim(PublicThing):
    """A player's claim that a Chakra has caused trouble, which waits for the MC."""

    entry: Public[int]
    character: Public[str]
    chakra: Public[Text]
    trouble: Public[str]


class ChakraClaimed(PublicEvent):
    claim: Claim

    def apply(self, state: State) -> State:
        playing(state, self.claim.character)
        return state.add(self.claim)

    def tell(self, view: View) -> str:
        claim = self.claim
        line = _(
            "{name}'s Chakra “{chakra}” causes trouble",
            name=view.name(claim.character),
            chakra=claim.chakra,
        )
        return _("{line}: {words}", line=line, words=claim.trouble) if claim.trouble else line


class ClaimJudged(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    claim: str
    granted: bool

    def apply(self, state: State) -> State:
        return state.drop(self.claim)

    def tell(self, view: View) -> str:
        if chair_of(view) and not self.granted:
            return _("Legendry gives each hero Chi for a Chakra once in a scene")
        return (
            "" if self.granted else _("The MC says that it caused too little trouble to earn Chi")
        )


class JudgeClaim(GmCommand):
    """Grant or refuse the Chi that a player has claimed for a Chakra."""

    claim: str
    granted: bool

    def decide(self, turn: Turn) -> Iterator[Event]:
        claim = turn.state.get(Claim, self.claim)
        turn.follows(claim.entry)
        yield ClaimJudged(claim=claim.id, granted=self.granted)
        if self.granted:
            amount = RULES.number("chi", "for_chakra")
            yield ChiGained(character=claim.character, amount=amount, source="chakra")


class ClaimChakra(CharacterCommand):
    """Claim Chi for a Chakra that has caused trouble. The MC must agree, unless the MC sends it."""

    chakra: Filled
    trouble: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        claim = Claim(
            id=turn.new_id("claim"),
            entry=turn.entry,
            character=self.character,
            chakra=as_offered([self.chakra], playing(turn.state, self.character).chakras)[0],
            trouble=self.trouble,
        )
        yield ChakraClaimed(claim=claim)
        if turn.seat.is_gm:
            yield from JudgeClaim(claim=claim.id, granted=True).decide(turn)
