"""Legendry as the Director."""

from collections.abc import Generator, Iterator

from legendry.rules.adventure.scenes import Approach
from legendry.rules.adventure.staging import Deed
from legendry.rules.chair.chair import Offer
from legendry.rules.chair.running import Running
from legendry.rules.events import Event
from legendry.rules.leyenda.decisions.listing import decisions
from legendry.rules.leyenda.declaring import JudgeTest, ShapeTest
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.state import GM, HOST
from legendry.words import Text, later


class RunningHere(Running[StagedHere]):
    staging = StagedHere

    @property
    def in_play(self) -> bool:
        return legend(self.state).phase == "act"

    def offer(self, approach: Approach) -> Offer:
        target = self.staged.id_of("person", approach.target)
        return Offer(
            id=approach.id,
            attempt=approach.attempt,
            heroes=tuple(self.staged.heroes()),
            is_rolled=approach.is_rolled,
            rolled=approach.intent_class,
            target=target if target and self.staged.is_present(target) else None,
            ability=approach.ability,
            difficulty=approach.difficulty,
        )

    def declare(self, hero: str, offer: Offer) -> Generator[Event, None, str]:
        shape = ShapeTest(character=hero, intent=str(offer.attempt), target=offer.target)
        yield from shape.decide(self.turn)
        terms = JudgeTest(character=hero, intent_class=offer.rolled or None)
        yield from terms.but(difficulty=offer.difficulty).decide(self.turn)
        return self.state.all(Test)[-1].id

    def due(self) -> Iterator[tuple[str, Deed]]:
        return ((self.staged.test_of(deed).id, deed) for deed in [*self.staged.deeds()])

    def improvise(self, deed: Deed) -> Generator[Event, None, Text]:
        yield from self.staged.answer(self.turn, deed)
        return later("How does it happen?")

    def next_step(self) -> Iterator[Event]:
        for decision in decisions(self.state.seen_by(HOST)):
            if decision.of == GM and not decision.optional and decision.kind != "opening":
                yield from decision.options[0].command.decide(self.turn)
                return
