"""One seat at one table, as a page has it."""

from collections.abc import Sequence
from typing import NamedTuple

from legendry.look.pictures import Picture, picture_of
from legendry.rules.commands import Command
from legendry.rules.decisions import Decision, told_apart
from legendry.rules.refusal import Refusal, Unconfirmed
from legendry.rules.seats import host_at, is_left_to_legendry, person_name
from legendry.rules.state import HOST, Seat, Thing, View
from legendry.table import Table, Undo
from legendry.table.entries import Entry
from legendry.table.history import History
from legendry.table.permissions import find_seat
from legendry.words import _, language_spoken

BEHIND = "behind-the-screen"


class Person(NamedTuple):
    """Someone at the table."""

    seat: Seat
    called: str
    """Their characters and their own name together, as in “Suyin (Maya)”."""
    own_name: str
    """Empty if they have not given one."""
    characters: tuple[str, ...]
    """The ids of the characters that they hold."""
    here: bool
    """Whether they have a page open."""


class Sitting:
    """What the screens of one page share: the table, the seat, and what that seat sees.

    The view stays the same until `catch_up` is called, so that one painting shows one moment.
    """

    def __init__(self, table: Table, seat: str = HOST.id, *, shared: bool = False) -> None:
        """If `shared`, others may see the host's screen, so secrets show only on request."""
        self.table, self.game = table, table.game
        self.id = table.view(seat).seat.id
        self.shared = shared and self.id == HOST.id
        self.behind_the_screen = False
        self.character: str | None = None
        """The id of the character that was last chosen on this page."""
        self.acting = False
        """Whether whoever runs the game is using that character's controls."""
        self.alone = False
        """Whether the screen is a widget by itself, with no other tabs around it."""
        self.practice = False
        """Whether this is a lesson's table, where the coach explains and other hints are left out.
        """
        self.whispering = False
        self.present: frozenset[str] = frozenset()
        """The seats whose pages are open."""
        self._pictures: dict[str, Picture | None] = {}
        self._codes: dict[str, str] = {}
        self._by_name: dict[type[Thing], tuple[object, dict[str, list[str]]]] = {}
        self._decisions: dict[str, list[Decision]] = {}
        """The open Decisions, for each language in which they have been worded."""
        self.history = table.history
        self.view = self._view_of(self.history)

    @property
    def _hides_secrets(self) -> bool:
        return self.shared and not self.behind_the_screen

    def _view_of(self, history: History) -> View:
        state, self._hid_secrets = history.state, self._hides_secrets
        self._taken = self.table.taken
        if self.id == HOST.id:
            seat = host_at(state, shared=self._hid_secrets, taken=self._taken)
        else:
            seat = find_seat(state, self.id)
        if is_left_to_legendry(state):  # Taking the chair back must not open on the secrets.
            self.behind_the_screen = False
        return state.seen_by(seat, self.table.own_names)

    def catch_up(self) -> None:
        """Mere talk changes no thing, so the view and all that was worked out from it are kept."""
        state, before = self.history.state, self.view
        history = self.table.history
        if (
            history.state is not state
            or self._hides_secrets != self._hid_secrets
            or self.table.own_names != before.own_names
            or self.table.taken != self._taken
        ):
            self.view = self._view_of(history)
            self._pictures, self._codes, self._decisions = {}, {}, {}
            self._keep_character_out(before)
        self.history = history

    def _keep_character_out(self, before: View) -> None:
        """Being handed another character must not change who says a half-typed line."""
        held = before.seat.characters
        handed = (id for id in self.seat.characters if id not in held and before.has(id))
        if held and self.character not in held and any(handed):
            self.character = held[-1]

    @property
    def seat(self) -> Seat:
        return self.view.seat

    @property
    def decisions(self) -> list[Decision]:
        """Every open Decision at the table, whoever has to answer it."""
        if (language := language_spoken()) not in self._decisions:
            self._decisions[language] = told_apart(self.game.decisions(self.view))
        return self._decisions[language]

    @property
    def side(self) -> str:
        """`BEHIND` while the host's shared screen shows its secrets, and otherwise empty."""
        return BEHIND if self.shared and self.behind_the_screen else ""

    @property
    def runs_the_game(self) -> bool:
        """Whether the page now shows the MC's or the Director's side, with its secrets."""
        return self.seat.sees_secrets

    @property
    def directing(self) -> bool:
        """Whether the seat runs the game and is not using a character's controls just now."""
        return self.runs_the_game and not self.acting

    def called(self, seat: str) -> str:
        """What to call a seat wherever it is a person who is meant, as in “Suyin (Maya)”."""
        return person_name(self.view, seat)

    def people(self) -> list[Person]:
        """Everyone who has come to the table, here or away, in the order of their seats.

        Seats that nobody has taken are left out, and so are the host's screen and the display.
        """
        here = self.present | {self.id}
        return [
            Person(
                seat,
                self.called(seat.id),
                self.view.own_names.get(seat.id, ""),
                tuple(id for id in seat.characters if self.view.has(id)),
                seat.id in here,
            )
            for seat in self.view.all(Seat)
            if seat.roles and (seat.id in here or seat.id in self.table.taken)
        ]

    def played_elsewhere(self, character_or_role: str) -> bool:
        others = (seat for seat in self.view.all(Seat) if seat.id in self.present - {self.id})
        return any(character_or_role in (*seat.characters, *seat.roles) for seat in others)

    def picture(self, id: str) -> Picture | None:
        if id not in self._pictures:
            self._pictures[id] = picture_of(self.game, self.view, id, self._codes)
        return self._pictures[id]

    def distinct_names(self, things: Sequence[Thing]) -> dict[str, str]:
        """Each one's name by its id. Namesakes are numbered, the oldest first."""
        names = {thing.id: self.view.name(thing.id) for thing in things}
        for thing in things:
            others = self._namesakes(thing)
            if len(others) > 1:
                number = others.index(thing.id) + 1
                names[thing.id] = _("{name} ({number})", name=names[thing.id], number=number)
        return names

    def _namesakes(self, thing: Thing) -> list[str]:
        def name(one: Thing) -> str:
            return str(getattr(one, "name", one.id)).casefold()

        group = self.view.things[type(thing)]
        if self._by_name.get(type(thing), [None])[0] is not group:
            by_name: dict[str, list[str]] = {}
            for one in group.values():
                by_name.setdefault(name(one), []).append(one.id)
            self._by_name[type(thing)] = group, by_name
        return self._by_name[type(thing)][1].get(name(thing), [])

    def may_send(self, command: Command) -> bool:
        try:
            return command.may_send(self.seat, self.history.state)
        except Refusal:
            return False

    def why_not(self, command: Command) -> str:
        """The reason that the rules would give for refusing a command, or "" if they would not."""
        try:
            self.table.foresee(self.id, command, self.history)
        except Unconfirmed:
            return ""
        except Refusal as refusal:
            return str(refusal)
        return ""

    def send(self, *requests: Command | Undo) -> Entry | None:
        entries = self.table.submit_all(
            self.id, requests, and_foregone=isinstance(requests[-1], Command)
        )
        self.catch_up()
        return entries[-1] if entries else None
