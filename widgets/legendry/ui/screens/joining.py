"""What the Join link opens: a seat to pick. Opening it claims nothing."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from legendry.rules.seats import person_name, seat_name
from legendry.rules.state import DISPLAY, Seat
from legendry.table import Table
from legendry.table.access.door import Door, Knock
from legendry.table.access.keys import TurnedAway, new_key
from legendry.table.access.lobby import Lobby
from legendry.ui.screens.people.naming import name_box
from legendry.ui.screens.preferences import preferences
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Heading, Para, flat, group, label, row
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.taps import Query, act, act_on_input, action
from legendry.words import Typed, _, shortened


class JoinScreen(Screen):
    """The free seats and the taken ones. It is no `TableScreen`, so it can send no command."""

    name = "joining"
    remembered: ClassVar[dict[str, object]] = {"token": Query}

    def __init__(self, context: Context, table: Table, lobby: Lobby) -> None:
        super().__init__(context)
        self.sitting, self._door = Sitting(table, DISPLAY.id), Door(lobby, table)
        self.token = new_key()
        """A secret of this visitor's, with which they collect their seat's key."""
        self._own_name = ""
        self._kept_key = ""
        """The key that this device says it was given on an earlier visit."""
        self._continuing = False

    def catch_up(self) -> None:
        self.sitting.catch_up()

    @property
    def _knock(self) -> Knock | None:
        return next((knock for knock in self._door.knocks() if knock.token == self.token), None)

    @property
    def _own_seat(self) -> Seat | None:
        seat = self._door.seat_opened_by(self._kept_key) if self._kept_key else None
        return seat and self.sitting.view.find(Seat, seat.id)

    def facts(self) -> Facts:
        knock, table = self._knock, self.sitting.table
        key = knock and self._door.key_for(knock)
        if self._continuing and self._own_seat:
            key = self._kept_key
        return {
            "title": shortened(table.title),
            "leave": {"table": table.id, "key": key} if key else None,
            "remembers": self.context.visit.venue.rests_after is None,
        }

    def body(self) -> Blocks:
        sitting, knock = self.sitting, self._knock
        setting = screens_of(sitting.game.id).setting(sitting.view)
        caption = group(
            "caption",
            Para(str(sitting.game.cover.name), "label"),
            Heading(shortened(sitting.table.title), level=1),
        )
        cover = group("banner on-art", parts.face(sitting.picture(setting.shows), "art"), caption)
        return cover, group(
            "stack seats",
            self._welcome_back(),
            Heading(_("Who will you be?")),
            self._answer(knock) if knock else None,
            group("stack", self._choices(), tag="form", key="choices"),
            row(preferences("more")),
            tag="main",
        )

    def _welcome_back(self) -> Blocks:
        if not (seat := self._own_seat):
            return None
        text = _("Continue as {name}", name=self.sitting.called(seat.id))
        return group(
            "stack",
            Heading(_("Welcome back")),
            Button(text, act(self.carry_on), "btn main big"),
            row(Button(_("That is not me"), style="more", marks="page:forget")),
            key="welcome back",
        )

    @property
    def _heroes_are_coming(self) -> bool:
        """Whether the story's ready-made heroes wait for a host who is still setting up."""
        game, view = self.sitting.game, self.sitting.view
        if screens_of(game.id).starting.has_begun(view) or game.characters(view):
            return False
        return game.seat_heroes.waiting(self.sitting.history.state) is not None

    def _choices(self) -> Iterator[Blocks]:
        """The name and the seats. None is the form's main button, so Enter picks no seat."""
        sitting, own = self.sitting, self._own_seat
        seats = [one for one in self._door.on_offer() if sitting.view.has(one.id) and one != own]
        seats.sort(key=lambda seat: not seat.characters)
        yield name_box(_("Your name"), self._own_name, self.context.visit.venue)
        yield group("grid", (self._seat(one) for one in seats if one.id not in sitting.table.taken))
        if self._heroes_are_coming:
            soon = _("Ready-made heroes will appear here as soon as the host has picked them.")
            yield Para(soon, "prompt", icon="wait")
        if self._door.has_room:
            do = act_on_input(self.add_seat)
            yield Button(_("Make my own character"), do, "btn big", submits=True)
        if taken := [self._taken_seat(one) for one in seats if one.id in sitting.table.taken]:
            yield label(_("Already taken. Pick one to ask the host for it")), group("grid", taken)

    def _answer(self, knock: Knock) -> Blocks:
        text = {
            "asking": _(
                "Waiting for the host to let you in as {name}. Tell them this number: {number}",
                name=self._asked_for(knock),
                number=knock.number,
            ),
            "refused": _("The host has not let you take that seat."),
        }.get(knock.state)
        return group("prompt", Para(text), role="status") if text else None

    def _asked_for(self, knock: Knock) -> str:
        view = self.sitting.view
        if view.has(knock.character):
            return view.name(knock.character)
        return seat_name(view, seat) if (seat := view.find(Seat, knock.seat)) else ""

    def _taken_seat(self, seat: Seat) -> list[Button]:
        """A seat with several characters has a button for each, since a newcomer wants only one."""
        heroes = [id for id in seat.characters if self.sitting.view.has(id)]
        return [self._seat(seat, hero) for hero in heroes] if heroes[1:] else [self._seat(seat)]

    def _seat(self, seat: Seat, only: str = "") -> Button:
        view = self.sitting.view
        hero = only or next((id for id in seat.characters[::-1] if view.has(id)), None)
        role = screens_of(self.sitting.game.id).role(view, hero) if hero else ""
        role = role or str(self.sitting.game.cover.roles.get(seat.roles[0], ""))
        return Button(
            person_name(view, seat.id, only),
            act_on_input(partial(self.claim, seat=seat.id, character=only)),
            "card head",
            role,
            inside=(*flat(parts.face(self.sitting.picture(hero) if hero else None)),),
            submits=True,
        )

    def _has_a_seat(self) -> bool:
        return bool(self._knock and self._knock.state == "let in")

    @action
    def claim(self, seat: Query, character: Query = "", name: Typed = "") -> None:
        if not self._has_a_seat():
            self._door.claim(seat, self.token, name, character)
            self._own_name = name

    @action
    def add_seat(self, name: Typed = "") -> None:
        if not self._has_a_seat():
            self._door.add_seat(self.token, name)
            self._own_name = name

    @action
    def recognise(self, key: Query) -> None:
        """Take the key that the browser kept. Only a key, and never a name, says who is back."""
        self._kept_key, self._continuing = key, False

    @action
    def carry_on(self) -> None:
        if not self._own_seat:
            raise TurnedAway
        self._continuing = True
