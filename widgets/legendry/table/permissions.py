"""Whether a seat may send a command at all, before the rules look at it."""

from legendry.rules.commands import Command
from legendry.rules.game import Game
from legendry.rules.refusal import Missing, Refusal, need, needs_id
from legendry.rules.seats import all_seats, seat_name
from legendry.rules.state import Seat, State, View
from legendry.table.entries import strings_in
from legendry.words import _


def find_seat(state: State, wanted: str) -> Seat:
    """A seat by its id, or else by the name that it goes by."""
    if not isinstance(wanted, str):
        raise TypeError(f"Give a seat as its id or its name, not as a {type(wanted).__name__}")
    if seat := state.find(Seat, wanted):
        return seat
    seats = all_seats(state)
    found = [seat for seat in seats if seat.id == wanted] or [
        seat for seat in seats if seat_name(state, seat).casefold() == wanted.casefold()
    ]
    if len(found) != 1:
        raise Refusal(_("No one seat at this table is called “{name}”.", name=wanted))
    return found[0]


def _need_id_for_character(game: Game, view: View, command: Command) -> None:
    """Widgets take a character's name, so a program may well give one to a command too."""
    given = vars(command).get("character")
    if isinstance(given, str) and not view.has(given):
        for one in game.characters(view):
            need(one.called(view).casefold() != given.casefold(), needs_id(given, one.id))


def admit(game: Game, state: State, view: View, command: Command) -> None:
    """Refuse a command that is not this game's, names something hidden, or is for another seat."""
    need(
        game.commands.lists(type(command)),
        _("That is not something that happens in {game}.", game=game.cover.name),
    )
    _need_id_for_character(game, view, command)
    if not view.seat.is_gm:
        named = strings_in(command.model_dump(exclude={"text"}))
        if any(state.has(id) and not view.has(id) for id in named):
            raise Missing
    need(command.may_send(view.seat, state), _("Only someone else at the table can do that."))
