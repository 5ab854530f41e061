"""Legendry as the MC."""

from collections.abc import Generator, Iterator

from legendry.rules.adventure.scenes import Approach, Beat, Destination, Scene
from legendry.rules.adventure.staging import Deed
from legendry.rules.chair.chair import Offer, Posed, WayOn, chair_of, offered, offers_of
from legendry.rules.chair.routes import ways_open
from legendry.rules.chair.running import Running
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.sessions import EndSession, LetGo, SessionEnded, StartSession
from legendry.rules.elements.campaign.staging import StagedHere
from legendry.rules.elements.chair.closing import close_rolls
from legendry.rules.elements.chair.improvising import (
    Question,
    answer_owed,
    how_it_happened,
    tell_hit,
)
from legendry.rules.elements.chair.judging import judge, scheme
from legendry.rules.elements.chair.observing import answer_question
from legendry.rules.elements.chair.own_cards import fit_to_the_table, holds_up
from legendry.rules.elements.chair.terms import move_for, plan_for
from legendry.rules.elements.moves.cancelling import RollCancelled
from legendry.rules.elements.moves.declaring import DeclareMove
from legendry.rules.elements.moves.owed import Owed, Settled, owed_for
from legendry.rules.elements.outcomes import Choose, decider_of, finish, options_for
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import (
    STAND_FAST,
    Plan,
    Roll,
    declared_for,
    pending_helps,
    roll_landed_at,
)
from legendry.rules.elements.world.tags import TagCleared, Threat, tags_on
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.words import Text, later

NO_DEAL = later("With no promise, there is no deal.")


def refusal_of(entry: int) -> str:
    """The mark that says that the promise which a roll asked for was not made."""
    return f"refused:{entry}"


class RunningHere(Running[StagedHere]):
    staging = StagedHere

    @property
    def in_play(self) -> bool:
        return campaign(self.state).in_session

    @property
    def is_held(self) -> bool:
        """Someone who plays alone settles one approach before the next. A group waits for none."""
        chair = chair_of(self.state)
        tried = (one for one in self.state.all(Roll) if one.dice and self.approach_of(one.id))
        playing = self.staged.heroes()
        waits = any(one.character in playing and not self._is_answered(one) for one in tried)
        return bool(chair and chair.alone and waits)

    def offer(self, approach: Approach) -> Offer:
        move, target = approach.move or STAND_FAST, self.staged.id_of("person", approach.target)
        return Offer(
            id=approach.id,
            attempt=approach.attempt,
            heroes=tuple(one for one in self.staged.heroes() if move_for(self.state, one, move)),
            is_rolled=approach.is_rolled,
            rolled=move,
            target=target if target and self.staged.is_present(target) else None,
        )

    def declare(self, hero: str, offer: Offer) -> Generator[Event, None, str]:
        plan = plan_for(self.state, hero, offer) or Plan(move=offer.rolled)
        chair, earlier = chair_of(self.state), declared_for(self.state, hero, plan)
        can_be_helped = chair and not chair.alone and self.staged.heroes()[1:]
        command = DeclareMove if can_be_helped else RollMove
        yield from command(character=hero, plan=plan).decide(self.turn)
        return (earlier or self.state.all(Roll)[-1]).id

    def call_off(self, roll: str) -> Generator[Event, None, str]:
        """A Help goes with it. Once a Help's dice are down, the roll stands."""
        made = self.state.get(Roll, roll)
        rolls = [*pending_helps(self.state, made), made]
        if any(one.phase != "declared" for one in rolls):
            return ""
        yield from (RollCancelled(roll=one.id, character=one.character) for one in rolls)
        return made.character

    def approach_of(self, roll: str) -> Approach | None:
        """A roll stops being for its approach once the promise that it asks is refused."""
        made = self.state.find(Roll, roll)
        is_refused = made and self.staged.was_told(refusal_of(made.entry))
        return None if is_refused else super().approach_of(roll)

    def _is_answered(self, roll: Roll) -> bool:
        return self.staged.was_told(f"answered:{roll.id}")

    def _written(self, roll: Roll | None) -> list[Beat] | None:
        """The story's result for a roll, unless it has none, or has told it for another roll."""
        approach = self.approach_of(roll.id) if roll else None
        if not (roll and approach):
            return None
        is_spent = self.staged.was_told(approach.id) and not self._is_answered(roll)
        return None if is_spent else self.staged.applying(approach.result(roll.tier))

    def _tidy(self, owed: Owed) -> Iterator[Event]:
        """Do what comes before a roll's result: its questions, and its player's own cards."""
        written = self._written(roll_landed_at(self.state, owed.entry))
        if owed.asked(self.state) is not None:
            yield from fit_to_the_table(self.state, owed, written)
        elif owed.effect.kind == "answer":
            yield Settled(owed=owed.id)
            yield from answer_question(self.turn, self.staged, owed)
        elif written is not None:
            yield Settled(owed=owed.id)

    def _is_ready(self, roll: Roll) -> bool:
        asked = owed_for(self.state, roll.entry)
        if roll.phase != "finished" or any(next(self._tidy(owed), None) for owed in asked):
            return False
        waits = any(holds_up(self.state, owed, roll) for owed in asked)
        return not waits or self._written(roll) is None

    def due(self) -> Iterator[tuple[str, Deed]]:
        for deed in reversed([] if self.staged.ending else [*self.staged.deeds()]):
            roll = self.state.get(Roll, deed.id)
            if not self._is_answered(roll) and self._is_ready(roll):
                yield deed.id, deed

    def pose(self, id: str, hero: str, question: Question) -> Iterator[Event]:
        """Ask a hero something. A question of the story's own that is waiting comes round again."""
        posed = Posed(id=id, text=question.text, of=hero, examples=question.examples)
        yield offered(self.state, asking=posed)

    def improvise(self, deed: Deed) -> Generator[Event, None, Text]:
        """It poses its own question, so that the question can have a ready answer."""
        roll, question = self.state.get(Roll, deed.id), None
        if self.staged.was_told(refusal_of(deed.entry)):
            yield ReadAloud(text=NO_DEAL)
            return ""
        yield from tell_hit(self.state, roll) if deed.tier != "miss" else ()
        for owed in owed_for(self.state, deed.entry):
            if owed.asked(self.state) is None:
                question = (yield from answer_owed(self.turn, self.staged, owed)) or question
        if question is None and deed.tier != "miss":
            question = how_it_happened(self.state, roll)
        yield from self.pose(f"deed-{deed.id}", deed.hero, question) if question else ()
        return ""

    def _choose_for_the_target(self) -> Iterator[Event]:
        """Make a choice that falls to the MC, unless the written result has made it."""
        for roll in self.state.all(Roll):
            if roll.phase == "locked" and decider_of(self.state, roll) is None:
                options = options_for(self.state, roll)
                if self._written(roll) is None and options:
                    option = options[(roll.entry + sum(roll.dice)) % len(options)]
                    yield from Choose(roll=roll.id, option=option.id).decide(self.turn)
                else:
                    yield from finish(self.turn, roll.id, taking_the_rest=False)

    def _tidy_cards(self) -> Iterator[Event]:
        for owed in self.state.all(Owed):
            yield from self._tidy(owed)

    def _answer_the_rest(self) -> Iterator[Event]:
        """Answer what no result will: a Help's trouble, say, or a price from an earlier scene."""
        for owed in self.state.all(Owed):
            if owed.asked(self.state) is None:
                question = yield from answer_owed(self.turn, self.staged, owed)
                if question and not offers_of(self.state).asking:
                    yield from self.pose(f"deed-{owed.id}", owed.roller, question)

    def _drop_reminders(self) -> Iterator[Event]:
        """Take away a card that was only an offer, once its hero has rolled again."""
        for owed in self.state.all(Owed):
            rolls = (one for one in self.state.all(Roll) if one.character == owed.roller)
            is_past = any(one.dice and one.entry > owed.entry for one in rolls)
            if is_past and owed.effect.passing and not owed.effect.answers:
                yield Settled(owed=owed.id)

    def _keep_the_session(self) -> Iterator[Event]:
        """A session lasts until the story pauses or ends. An ending leaves nothing open."""
        now = campaign(self.state)
        if not self.staged.ending:
            if now.session and not (self.in_play or self._is_paused):
                yield from StartSession().decide(self.turn)
        elif now.in_session:
            yield from close_rolls(self.turn, self.staged)
            if threats := self.state.all(Threat):
                yield LetGo(things=tuple(threat.id for threat in threats))
            yield SessionEnded(number=now.session, entry=self.turn.entry)

    def next_step(self) -> Iterator[Event]:
        before = self.state
        for step in (
            self._choose_for_the_target(),
            self._tidy_cards(),
            self._answer_the_rest(),
            self._drop_reminders(),
            judge(self.turn, self.staged),
            self._keep_the_session(),
            scheme(self.turn, self.staged),
        ):
            yield from step
            if self.state is not before:
                return

    def leave_scene(self, where: Destination) -> Iterator[Event]:
        yield from close_rolls(self.turn, self.staged)
        if not self._closes_evening(where):
            yield from super().leave_scene(where)
            return
        yield self.staged.lead_to(where.id)
        yield from EndSession(anyway=True).decide(self.turn)

    @property
    def _is_paused(self) -> bool:
        """Whether an evening has ended where the story says, and the next has not begun."""
        scene, has_begun = self.staged.scene, campaign(self.state).session
        return bool(scene and scene.ends_act and has_begun) and not self.in_play

    def _closes_evening(self, where: Destination) -> bool:
        return self.in_play and isinstance(where, Scene) and self.staged.ends_the_evening

    def way_to(self, where: Destination) -> WayOn:
        way = super().way_to(where)
        return way.but(evening="closes") if self._closes_evening(where) else way

    def ways_between(self) -> Iterator[WayOn]:
        if self._is_paused and not self.staged.ending:
            yield from (self.way_to(one).but(evening="opens") for one in ways_open(self.staged))

    def _rest(self) -> Iterator[Event]:
        """Time deals with a hero's lesser Tags. A Severe one is its player's to clear."""
        for hero in self.staged.heroes():
            tags = tags_on(self.state, hero)
            yield from (TagCleared(tag=tag) for tag in tags if tag.severity != "severe")

    def go_on(self, way: str, previously: Text = "") -> Iterator[Event]:
        if self._is_paused:
            yield from StartSession(previously=previously).decide(self.turn)
            yield from self._rest()
        yield from super().go_on(way)

    def play(self) -> Iterator[Event]:
        """Answering an old roll does not make this entry a part of that roll's action."""
        cause = self.turn.cause
        yield from super().play()
        self.turn.cause = cause
