"""What players say to Legendry while it runs the game."""

from collections.abc import Generator, Iterator
from typing import Annotated, Any

from pydantic import Field

from legendry.rules.adventure.replies import Replied, Reply
from legendry.rules.adventure.scenes import Ask, beats_in
from legendry.rules.adventure.staging import Deed
from legendry.rules.chair.chair import (
    LEGENDRY,
    Attempt,
    Attempted,
    AttemptNoted,
    Chair,
    ChairTaken,
    Offer,
    offered,
    offers_of,
)
from legendry.rules.chair.handing_over import make_way
from legendry.rules.chair.running import Running, Runs
from legendry.rules.commands import AnyonesCommand, CharacterCommand, HostCommand, Turn
from legendry.rules.events import Event
from legendry.rules.refusal import Refusal, need
from legendry.rules.registry import part_of
from legendry.rules.seats import own_heroes
from legendry.words import Words, _


def running_at(turn: Turn) -> Running[Any]:
    """Legendry's side of this turn, in the table's own game."""
    return part_of(turn.game, "rules", Runs).running.at(turn)


def moved_on() -> Refusal:
    return Refusal(_("The story has moved on from that."))


def _vote(turn: Turn, choice: str, present: int) -> Generator[Event, None, bool]:
    """Give whether this seat's vote carries the choice. If it does not, the vote is noted."""
    before = offers_of(turn.state).votes
    votes = before | {turn.seat.id: choice}
    if 2 * [*votes.values()].count(choice) > present:
        return True
    if votes != before:
        yield offered(turn.state, votes=votes)
    return False


class LetLegendryRun(HostCommand):
    """Have Legendry run the table's story, so that nobody needs to see its secrets."""

    alone: bool = False
    staying: tuple[str, ...] = ()
    """The seats of game masters who are somebody's, and so stay as players. The others go."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield ChairTaken(chair=Chair(alone=self.alone))
        yield from make_way(turn, self.staying)


class TryApproach(CharacterCommand):
    """Try one of the approaches that Legendry offers.

    One that decides the scene with no roll is taken once most of those present agree.
    """

    approach: str
    present: Annotated[int, Field(ge=1, le=99)] = 1
    """How many people are at the table now."""

    def _taker(self, turn: Turn, offer: Offer) -> str:
        """The hero of whoever asked for it first. Those who only agree need not be able to."""
        seats = [seat for seat, to in offers_of(turn.state).votes.items() if to == offer.id]
        askers = [
            id for seat in seats if seat != turn.seat.id for id in own_heroes(turn.state, seat)
        ]
        heroes = (*askers, self.character, *(offer.heroes if seats else ()))
        hero = next((id for id in heroes if id in offer.heroes), "")
        need(hero, _("That is for another hero to try."))
        return hero

    def decide(self, turn: Turn) -> Iterator[Event]:
        running = running_at(turn)
        offer = next(
            (one for one in offers_of(turn.state).approaches if one.id == self.approach), None
        )
        scene = running.staged.scene
        if not (offer and scene):
            raise moved_on()
        hero = self._taker(turn, offer)
        approach = next(one for one in scene.approaches if one.id == offer.id)
        beats = () if offer.is_rolled else running.staged.applying(approach.then)
        decides = any(beat.to or beat.breaks for beat in beats)
        if decides and not (yield from _vote(turn, offer.id, self.present)):
            return
        yield Attempted(character=hero, text=offer.attempt)
        if offer.is_rolled:
            roll = yield from running.declare(hero, offer)
            yield AttemptNoted(attempt=Attempt(id=f"attempt-{roll}", approach=offer.id))
            return
        with turn.as_seat(LEGENDRY):
            deed = Deed(approach.id, turn.entry, hero, "full", "")
            yield from running.staged.tell(turn, approach.then, deed)
            yield from running.staged.mark(approach.id)
            yield from running.ask_next(hero)
            yield from running.has_acted(hero)


class AnswerStory(CharacterCommand):
    """Answer the question that the story has asked. With no words, pass it over."""

    question: str
    text: Words = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        running, posed = running_at(turn), offers_of(turn.state).asking
        if posed is None or posed.id != self.question:
            raise moved_on()
        yield offered(turn.state, asking=None)
        if not self.text:
            yield from running.staged.mark(f"skipped:{posed.id}")
            return
        id, staged = f"reply-{posed.id}", running.staged
        reply = Reply(id=id, question=posed.text, text=self.text, character=self.character)
        yield Replied(reply=reply)
        asks = (one for one in beats_in(staged.adventure) if isinstance(one, Ask))
        with turn.as_seat(LEGENDRY):
            was_opening = False
            for ask in (one for one in asks if one.id == posed.id):
                was_opening = ask.at_once
                deed = Deed(ask.id, turn.entry, self.character, "full", "")
                yield from staged.tell(turn, [ask.but(read="")], deed)
            # An opening question that is answered late has held up the one after the approach.
            scene = staged.scene
            is_late = was_opening and scene and staged.was_told(f"acted:{scene.id}")
            if is_late or not (scene and scene.approaches):
                yield from running.ask_next(self.character)


class GoOn(AnyonesCommand):
    """Ask to take one of the ways on. The story moves once most of those present agree."""

    way: str
    present: Annotated[int, Field(ge=1, le=99)] = 1
    """How many people are at the table now. Someone who has left holds nobody up."""
    previously: Words = ""
    """The recap to tell, if this way opens an evening."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        running, now = running_at(turn), offers_of(turn.state)
        if self.way not in {way.id for way in now.ways}:
            raise moved_on()
        if (yield from _vote(turn, self.way, self.present)):
            with turn.as_seat(LEGENDRY):
                yield from running.go_on(self.way, self.previously)
