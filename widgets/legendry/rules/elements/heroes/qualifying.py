"""The MC says whether a hero qualifies for a sub-playbook's move. Nothing is paid until then."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import GmCommand, Turn
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.improvements import (
    Improved,
    improvement_of,
    improvement_payment,
    need_affordable,
)
from legendry.rules.elements.heroes.known_moves import MoveRequest, known_moves, put_on_the_sheet
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.words import _


class RequestJudged(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    request: MoveRequest
    granted: bool

    def apply(self, state: State) -> State:
        return state.drop(self.request.id)

    def tell(self, view: View) -> str:
        known = self.request.known
        words = {"name": view.name(known.character), "move": known.move.name}
        if chair_of(view) and self.granted:
            return _("Legendry agrees that {name} qualifies for {move}", **words)
        if chair_of(view):
            return _("{name} cannot learn {move} just now", **words)
        if self.granted:
            return _("The MC agrees that {name} qualifies for {move}", **words)
        return _("The MC says that {name} does not qualify for {move} yet", **words)


def need_grantable(state: State, request: MoveRequest) -> None:
    """Refuse if the hero has spent the Chi, or learned the move, since they asked for it."""
    hero, known = state.get(Character, request.character), request.known
    others = (one.move.id for one in known_moves(state, hero.id) if one.id != known.id)
    need(
        known.move.id not in others,
        _("That move is known already, or is not one that can be learned."),
    )
    if request.improvement:
        need_affordable(state, hero, improvement_of(hero, request.improvement))


class JudgeRequest(GmCommand):
    """Say whether a hero qualifies for the sub-playbook's move that they asked for."""

    move_request: str
    granted: bool

    def decide(self, turn: Turn) -> Iterator[Event]:
        request = turn.state.get(MoveRequest, self.move_request)
        turn.follows(request.entry)
        yield RequestJudged(request=request, granted=self.granted)
        if not self.granted:
            return
        need_grantable(turn.state, request)
        if request.improvement:
            hero = turn.state.get(Character, request.character)
            yield improvement_payment(hero)
            yield Improved(character=hero.id, improvement=improvement_of(hero, request.improvement))
        yield from put_on_the_sheet(turn, request.known)
