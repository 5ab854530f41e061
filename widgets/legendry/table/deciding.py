"""Turning what a seat asks for into the entry that would be written."""

from collections.abc import Collection
from datetime import UTC, datetime

from legendry.rules.chair.handing_over import keep_promise
from legendry.rules.commands import Command, Dice, Recall, Request, Turn
from legendry.rules.events import Event, marked_if_secret
from legendry.rules.game import Game
from legendry.rules.refusal import Refusal
from legendry.rules.seat_changes import SeatKept
from legendry.rules.state import HOST, NO_NAMES, OwnNames, Seat, State, View
from legendry.table.entries import Entry
from legendry.table.history import History
from legendry.table.permissions import admit, find_seat
from legendry.table.undo import Undo, decide_undo, undo_of_automatic_step
from legendry.words import _


def _view(history: History, seat: str) -> View:
    return history.state.seen_by(find_seat(history.state, seat))


def _turn(
    game: Game, history: History, view: View, command: Command, dice: Dice, recall: Recall
) -> Turn:
    admit(game, history.state, view, command)
    return Turn(game.id, game.rules, history.state, view.seat, history.newest + 1, dice, recall)


def _empty_entry(history: History, seat: Seat, request: Request) -> Entry:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return Entry(number=history.newest + 1, command=request.id, seat=seat.id, time=now)


def decide(
    game: Game,
    history: History,
    seat: str,
    request: Command | Undo,
    dice: Dice,
    recall: Recall,
    own_names: OwnNames = NO_NAMES,
) -> Entry:
    view = _view(history, seat)
    blank = _empty_entry(history, view.seat, request)
    if isinstance(request, Undo):
        return decide_undo(history, view, request, blank)
    turn = _turn(game, history, view, request, dice, recall)
    turn.own_names = own_names
    events = [*turn.play(request)]
    events += turn.applying(game.sequel(turn, tuple(events)))
    events += turn.applying(keep_promise(turn) if events else ())
    events += turn.applying(game.running.sequel(turn) if events else ())
    marked = tuple(marked_if_secret(event, turn.state) for event in events)
    return blank.but(events=marked, cause=turn.cause)


def undo_to_reopen(history: History, seat: str, request: Command | Undo) -> Entry | None:
    """The undo of an automatic step that stands in this command's way, if there is one."""
    entry = request.reopens(history.state) if isinstance(request, Command) else None
    undo = undo_of_automatic_step(history, entry) if entry else None
    if undo is None:
        return None
    view = _view(history, seat)
    try:
        return decide_undo(
            history, view, undo, _empty_entry(history, view.seat, undo), reopens=True
        )
    except Refusal:
        raise Refusal(
            _("Too much has happened since that roll to fix it. Take it back instead.")
        ) from None


def entry_restoring_seats(before: State, history: History, taken: Collection[str]) -> Entry | None:
    """An entry that restores any taken seat which has just vanished, if there is one.

    Nobody should lose their seat because its character was discarded or its adding was undone.
    """
    gone = (seat for seat in before.all(Seat) if not history.state.find(Seat, seat.id))
    kept = tuple(SeatKept(seat=seat.but(characters=())) for seat in gone if seat.id in taken)
    return _empty_entry(history, HOST, Request()).but(events=kept) if kept else None


def _ones(sides: int) -> int:
    return 1


def foresee(
    game: Game, history: History, seat: str, command: Command, recall: Recall
) -> list[Event]:
    """The events that a command would yield if every die showed 1."""
    if undo := undo_to_reopen(history, seat, command):
        history = history.after([undo])
    return [*_turn(game, history, _view(history, seat), command, _ones, recall).play(command)]
