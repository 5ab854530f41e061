"""The chair changes hands, between Legendry and a person. The host agrees to each change."""

from collections.abc import Collection, Iterator
from typing import ClassVar

from legendry.rules.chair.chair import Chair, attempt_for, chair_of, offered
from legendry.rules.character_creation import PlayerCharacter
from legendry.rules.commands import AnyonesCommand, HostCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.game import load_game
from legendry.rules.refusal import need
from legendry.rules.registry import cover_of
from legendry.rules.seats import (
    PLAYER,
    Arrangement,
    SeatAdded,
    arrangement_of,
    own_heroes,
    person_name,
    present_seat,
)
from legendry.rules.state import GM, HOST, Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import Text, _


class Arranged(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    skipped_by_undo: ClassVar[bool] = True
    arrangement: Arrangement

    def apply(self, state: State) -> State:
        return state.put(self.arrangement)


def _arranged(state: State, **changes: object) -> Iterator[Event]:
    now = arrangement_of(state)
    if (new := now.but(**changes)) != now:
        yield Arranged(arrangement=new)


class StoodDown(PublicEvent):
    """A seat stops running the game. Its person stays as a player, and an empty seat goes."""

    weight: ClassVar[Weight] = "bookkeeping"
    retells: ClassVar[bool] = True
    seat: str
    stays: bool

    def apply(self, state: State) -> State:
        seat = state.get(Seat, self.seat)
        if not self.stays:
            return state.put(seat.but(roles=(), removed=True))
        roles = dict.fromkeys(PLAYER if role == GM else role for role in seat.roles)
        return state.put(seat.but(roles=tuple(roles), name="", formerly=seat.name))


class ChairHandedOver(PublicEvent):
    """A person runs the game in Legendry's place."""

    weight: ClassVar[Weight] = "rules"
    retells: ClassVar[bool] = True
    seat: str
    title: Text
    """What the game calls whoever runs it."""
    entry: int

    def apply(self, state: State) -> State:
        state = state.drop(state.one(Chair).id)
        if self.seat == HOST.id:
            return state
        seat = state.get(Seat, self.seat)
        return state.put(seat.but(roles=(*seat.roles, GM), name=self.title, since=self.entry))

    def tell(self, view: View) -> str:
        if heroes := own_heroes(view, self.seat):
            name = view.name(heroes[-1])
            return _(
                "{name}'s player takes over from Legendry, and is now the {gm}",
                name=name,
                gm=self.title,
            )
        return _("One of you takes over from Legendry, and is now the {gm}", gm=self.title)


def has_a_story(turn: Turn) -> bool:
    return load_game(turn.game).running.staging.at(turn.state) is not None


def make_way(turn: Turn, staying: Collection[str] = ()) -> Iterator[Event]:
    """Clear the chair that Legendry has just taken, so that no seat runs the game beside it.

    Rolls that the last game master has dealt with are not answered a second time.
    """
    game = load_game(turn.game)
    running = game.running.at(turn)
    if not any(
        one.of == GM and not one.optional for one in game.decisions(turn.state.seen_by(HOST))
    ):
        for roll, deed in [*running.due()]:
            if not attempt_for(turn.state, roll):
                yield from running.staged.mark(f"answered:{deed.id}")
    asked = arrangement_of(turn.state).asking
    for seat in (seat for seat in turn.state.all(Seat) if seat.is_gm):
        stays = seat.id in (*staying, asked) or seat.roles != (GM,)
        yield StoodDown(seat=seat.id, stays=stays)
    yield from _arranged(turn.state, promised=False, asking="", changed=turn.entry)


def keep_promise(turn: Turn) -> Iterator[Event]:
    """Have Legendry take the chair that it was promised, in the entry in which play begins."""
    if not arrangement_of(turn.state).promised:
        return
    game = load_game(turn.game)
    staged = game.running.staging.at(turn.state)
    if staged is None:
        yield from _arranged(turn.state, promised=False)
    elif game.running(turn, staged).in_play:
        alone = len(game.characters(turn.state)) == 1
        yield from game.commands["LetLegendryRun"].model_validate({"alone": alone}).decide(turn)


class PromiseChair(HostCommand):
    """Settle whether Legendry will run the game once it begins. If so, the host sees no secret."""

    to_legendry: bool = True

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(not chair_of(turn.state), _("The story has begun already."))
        need(has_a_story(turn) or not self.to_legendry, needs_scenes())
        yield from _arranged(turn.state, promised=self.to_legendry)


def needs_scenes() -> str:
    return _("Legendry can run only a story that has scenes. Pick another, or run it yourselves.")


class PlayAsHost(HostCommand):
    """Say which hero is the host's own while Legendry runs the game."""

    character: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        hero = turn.state.get(PlayerCharacter, self.character)
        yield from _arranged(turn.state, hosts_hero=hero.id)


class AskAboutChair(AnyonesCommand):
    """Ask the host for the chair or, from the seat that has it, to give it to Legendry."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return not seat.is_host and (PLAYER in seat.roles if chair_of(state) else seat.is_gm)

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(has_a_story(turn), needs_scenes())
        asking = arrangement_of(turn.state).asking
        if asking not in ("", turn.seat.id):
            name = person_name(turn.state.seen_by(turn.seat), asking)
            need(False, _("The host has yet to answer {name}, who asked first.", name=name))
        yield from _arranged(turn.state, asking=turn.seat.id)


class DropChairRequest(AnyonesCommand):
    """Refuse the request about the chair, as the host, or withdraw one's own."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_host or seat.id == arrangement_of(state).asking

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from _arranged(turn.state, asking="")


class TakeChair(HostCommand):
    """Have a person run the game in Legendry's place: the host, or a player who has asked to."""

    seat: str = HOST.id

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(chair_of(turn.state), _("Legendry is not running this game."))
        title = cover_of(turn.game).gm
        if self.seat == HOST.id:  # A new seat, so that no link from before opens the secrets.
            seat = Seat(id=turn.new_id("seat"), name=title, roles=(GM,), since=turn.entry)
            yield SeatAdded(seat=seat)
        else:
            asked = present_seat(turn.state, self.seat).id == arrangement_of(turn.state).asking
            need(asked, _("That request has been withdrawn."))
        yield offered(
            turn.state, scene="", approaches=(), ways=(), questions=(), asking=None, votes={}
        )
        yield ChairHandedOver(seat=self.seat, title=title, entry=turn.entry)
        yield from _arranged(turn.state, asking="", changed=turn.entry)
