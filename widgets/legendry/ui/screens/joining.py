"""What the Join link opens: a seat to pick. Opening it claims nothing."""

from typing import ClassVar

from legendry.rules.seats import seat_name
from legendry.rules.state import DISPLAY, Seat
from legendry.table import Table
from legendry.table.access.door import Door, Knock
from legendry.table.access.keys import new_key
from legendry.table.access.lobby import Lobby
from legendry.ui.screens.preferences import preferences
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Heading, Para, flat, group, label, row
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.taps import Query, act, action
from legendry.words import _, shortened


class JoinScreen(Screen):
    """The free seats and the taken ones. It is no `TableScreen`, so it can send no command."""

    name = "joining"
    remembered: ClassVar[dict[str, object]] = {"token": Query}

    def __init__(self, context: Context, table: Table, lobby: Lobby) -> None:
        super().__init__(context)
        self.sitting, self._door = Sitting(table, DISPLAY.id), Door(lobby, table)
        self.token = new_key()
        """A secret of this visitor's, with which they collect their seat's key."""

    def catch_up(self) -> None:
        self.sitting.catch_up()

    @property
    def _knock(self) -> Knock | None:
        return next((knock for knock in self._door.knocks() if knock.token == self.token), None)

    def facts(self) -> Facts:
        knock, table = self._knock, self.sitting.table
        key = knock and self._door.key_for(knock)
        return {
            "title": shortened(table.title),
            "leave": {"table": table.id, "key": key} if key else None,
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
        seats = [seat for seat in self._door.on_offer() if sitting.view.has(seat.id)]
        seats.sort(key=lambda seat: not seat.characters)
        free = [self._seat(seat) for seat in seats if seat.id not in sitting.table.taken]
        taken = [self._seat(seat) for seat in seats if seat.id in sitting.table.taken]
        own = (
            Button(_("Make my own character"), act(self.add_seat), "btn main big")
            if self._door.has_room
            else None
        )
        return cover, group(
            "stack seats",
            Heading(_("Who will you be?")),
            self._answer(knock) if knock else None,
            group("grid", free),
            own,
            (label(_("Taken already. Pick one, and the host is asked")), group("grid", taken))
            if taken
            else None,
            row(preferences("more")),
            tag="main",
        )

    def _answer(self, knock: Knock) -> Blocks:
        view = self.sitting.view
        text = {
            "asking": _(
                "Waiting for the host to let you in as {name}. Tell them this number: {number}",
                name=seat_name(view, seat) if (seat := view.find(Seat, knock.seat)) else "",
                number=knock.number,
            ),
            "refused": _("The host has not let you take that seat."),
        }.get(knock.state)
        return group("prompt", Para(text), role="status") if text else None

    def _seat(self, seat: Seat) -> Button:
        view = self.sitting.view
        hero = next((id for id in seat.characters[::-1] if view.has(id)), None)
        role = screens_of(self.sitting.game.id).role(view, hero) if hero else ""
        role = role or str(self.sitting.game.cover.roles.get(seat.roles[0], ""))
        face = (*flat(parts.face(self.sitting.picture(hero) if hero else None)),)
        return Button(
            seat_name(view, seat), act(self.claim, seat=seat.id), "card head", role, inside=face
        )

    def _has_a_seat(self) -> bool:
        return bool(self._knock and self._knock.state == "let in")

    @action
    def claim(self, seat: Query) -> None:
        if not self._has_a_seat():
            self._door.claim(seat, self.token)

    @action
    def add_seat(self) -> None:
        if not self._has_a_seat():
            self._door.add_seat(self.token)
