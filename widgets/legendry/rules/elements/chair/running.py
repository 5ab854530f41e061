"""Legendry as the MC."""

from collections.abc import Generator, Iterator

from legendry.rules.adventure.scenes import Approach
from legendry.rules.adventure.staging import Deed
from legendry.rules.chair.chair import Offer, chair_of
from legendry.rules.chair.running import Running
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.staging import StagedHere
from legendry.rules.elements.decisions import decisions
from legendry.rules.elements.heroes.known_moves import moves_to_roll
from legendry.rules.elements.moves.declaring import DeclareMove
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import STAND_FAST, Plan, Roll
from legendry.rules.events import Event
from legendry.rules.state import GM, HOST, State
from legendry.words import Text, later


def move_for(state: State, hero: str, move: str) -> str | None:
    """The id by which a hero rolls a move, if they have it."""
    return next((id for id, one in moves_to_roll(state, hero).items() if one.id == move), None)


class RunningHere(Running[StagedHere]):
    staging = StagedHere

    @property
    def in_play(self) -> bool:
        return campaign(self.state).in_session

    def offer(self, approach: Approach) -> Offer:
        move, heroes = approach.move or STAND_FAST, self.staged.heroes()
        target = self.staged.id_of("person", approach.target)
        return Offer(
            id=approach.id,
            attempt=approach.attempt,
            heroes=tuple(hero for hero in heroes if move_for(self.state, hero, move)),
            is_rolled=approach.is_rolled,
            rolled=move,
            target=target if target and self.staged.is_present(target) else None,
        )

    def declare(self, hero: str, offer: Offer) -> Generator[Event, None, str]:
        plan = Plan(move=move_for(self.state, hero, offer.rolled) or "", target=offer.target)
        chair = chair_of(self.state)
        command = RollMove if chair and chair.alone else DeclareMove
        yield from command(character=hero, plan=plan).decide(self.turn)
        return [roll for roll in self.state.all(Roll) if roll.character == hero][-1].id

    def due(self) -> Iterator[tuple[str, Deed]]:
        deeds = [*self.staged.deeds()]
        return ((one.id, one) for one in deeds if self.state.get(Roll, one.id).phase == "finished")

    def improvise(self, deed: Deed) -> Generator[Event, None, Text]:
        yield from self.staged.answer(self.turn, deed)
        return later("How does it happen?")

    def next_step(self) -> Iterator[Event]:
        for decision in decisions(self.state.seen_by(HOST)):
            if decision.of == GM:
                yield from decision.options[0].command.decide(self.turn)
                return
