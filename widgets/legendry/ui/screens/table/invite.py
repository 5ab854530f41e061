"""The Join link, and a link and a QR code for each seat."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from legendry.rules.refusal import need
from legendry.rules.seat_changes import RemoveSeat
from legendry.rules.seats import AddSeat, hosts_own_seat, person_name, present_seat, seat_name
from legendry.rules.state import DISPLAY, Seat
from legendry.table.access.character_requests import CharacterRequests, giving
from legendry.table.access.door import Answer, Door, Knock
from legendry.table.access.keys import Access, Keyring
from legendry.table.access.lobby import WIFI_ADDRESS, WIFI_WANTED, Lobby, ServerNews
from legendry.ui.screens.people.naming import Naming
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Group,
    Heading,
    Html,
    Link,
    Para,
    group,
    label,
    row,
    small,
)
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Notice, Query, act, action
from legendry.ui.shared.visit import is_local
from legendry.words import _


@lru_cache(maxsize=64)
def qr_code(link: str, name: str) -> Html:
    import segno  # Not needed to start playing.

    drawing = segno.make(link, error="l").svg_inline(omitsize=True, light="#fff", border=3)
    return Html(Markup(drawing), "qr", name)


def _held(seat: Seat) -> tuple[str, ...]:
    return *seat.roles, *seat.characters


def _for_someone_new(seat: Seat) -> str:
    if seat.is_gm:
        return _("They run the game and see its secrets, but no earlier whisper or private note.")
    if seat.characters:
        return _(
            "They take the character from its player, and see none of that player's notes or"
            " whispers."
        )
    return _("They get a seat of their own, with nobody's notes or whispers.")


class Invite(TableScreen):
    name = "invite"

    def __init__(self, context: Context, sitting: Sitting, lobby: Lobby) -> None:
        super().__init__(context, sitting)
        self._lobby, self.door = lobby, Door(lobby, sitting.table)
        self._keys: dict[str, str] = {}
        self._requests = CharacterRequests(lobby, sitting.table)
        self.naming = Naming(self)
        self.tools = (self.naming,)

    def before_drawing(self) -> None:
        """A seat's key is made when its link is first shown."""
        table, keyring = self.sitting.table, Keyring(self._lobby)
        self._keys = {seat.id: keyring.key(Access(table.id, seat.id)) for seat in table.seats[1:]}

    def body(self) -> Blocks:
        heading = Heading(_("Invite your friends"))
        return (
            group("card stack", heading, self._who_can_connect(), self._joining()),
            label(_("Or give each their own link")),
            self._seat_links(),
        )

    def _seat_links(self) -> Blocks:
        seats = sorted(self.sitting.table.seats[1:], key=lambda seat: (not seat.roles, seat.is_gm))
        present = self._lobby.present().get(self.sitting.table.id, [])
        add = self.button(_("Add a seat for a player who will make their own character"), AddSeat())
        return (
            small(_("Each link lets one person in, and keeps working next week.")),
            group(
                "grid invitations", (self._invitation(seat, seat.id in present) for seat in seats)
            ),
            row(add),
        )

    def _who_can_connect(self) -> Iterator[Blocks]:
        server, address = ServerNews.posted_in(self._lobby), self.context.visit.guest_address
        warning = _("This is plain HTTP, with no encryption. Use it only on a network you trust.")
        if server.wifi:
            yield Para(_("Phones on this Wi-Fi can join."), label="✓"), small(warning)
            others = (
                Button(one, act(self.use_address, address=one), pressed=one == address)
                for one in server.wifi
            )
            choose = self.fold(
                _("Phones cannot reach it?"),
                "addresses",
                lambda: (
                    small(
                        _(
                            "Allow Python through this computer's firewall, or try another of its"
                            " addresses."
                        )
                    ),
                    row(others),
                ),
            )
            close = Button(_("Close the Wi-Fi again"), act(self.open_wifi, on=False), "more")
            yield group("folds", close if server.can_open_wifi else None, choose)
        elif is_local(address):
            yield Para(_("So far these links work only on this computer."))
            if server.can_open_wifi:
                yield (
                    row(
                        Button(
                            _("Let phones on this Wi-Fi in"), act(self.open_wifi, on=True), "btn"
                        )
                    ),
                    small(warning),
                )
            if server.wifi_failed:
                yield Para(
                    _("This machine seems to be on no network, so phones cannot reach it."),
                    "prompt",
                )

    def _joining(self) -> Iterator[Blocks]:
        if not (key := self.door.key):
            yield Para(
                _("One link for everyone. Each friend picks a free character, or makes one.")
            )
            yield row(Button(_("Open the door"), act(self.open_door, on=True), "btn main"))
        else:
            link = self.context.visit.link(self.sitting.table.id, key)
            close = Button(_("Close the door"), act(self.open_door, on=False))
            note = (
                small(_("Anyone with this link can take a free seat until you close the door.")),
                small(_("If you revoke anyone's seat link, this link changes too.")),
            )
            yield group(
                "join-code",
                qr_code(link, _("QR code to join")),
                group(
                    "stack", self._link_with_buttons(Link(_("Join link"), link)), note, row(close)
                ),
            )
        came = (one.seat for one in self.door.knocks() if one.state in ("let in", "came"))
        if names := [
            self.sitting.called(seat) for seat in dict.fromkeys(came) if self.view.has(seat)
        ]:
            yield Para(", ".join(names), label=_("Came in by the Join link:"))

    def _link_with_buttons(self, link: Link, seat: str = "") -> Group:
        do = act(self.hand_out, seat=seat)
        copy = Button(_("Copy"), do, about=link.name or link.label, marks="copies")
        share = Button(_("Share"), do, about=link.name or link.label, marks="shares")
        return group("row handing", link, copy, share)

    def _invitation(self, seat: Seat, here: bool) -> Group:
        name, table = seat_name(self.view, seat), self.sitting.table.id
        link = self.context.visit.link(table, self._keys[seat.id])
        picture = next((self.sitting.picture(id) for id in seat.characters[::-1]), None)
        code = self.fold(
            _("Show the code"), seat.id, lambda: qr_code(link, _("QR code for {name}", name=name))
        )
        revoke = Button(_("Revoke"), act(self.revoke, seat=seat.id), "more", about=name)
        return group(
            "card stack",
            group(
                "row",
                parts.face(picture),
                Heading(self.sitting.called(seat.id), level=3),
                Para(_("Here"), "chip good") if here else None,
            ),
            small(self._link_note(seat)),
            self._link_with_buttons(
                Link(_("Seat link"), link, _("Seat link: {name}", name=name)), seat.id
            ),
            group("folds", code, revoke, self._own_name(seat, name), self._changes(seat, name)),
            key=seat.id,
        )

    def _link_note(self, seat: Seat) -> str:
        if seat == DISPLAY:
            return _("For a TV that everyone watches. It shows only what is public.")
        if seat.id == hosts_own_seat(self.view):
            return _("This hero is yours. Use the link to play them on another device.")
        secrets = _("It shows every secret.") if seat.is_gm else ""
        own = _("For one person only: it opens their private notes and whispers.")
        return f"{secrets} {own if seat.id in self.sitting.table.taken else ''}".strip()

    def _own_name(self, seat: Seat, name: str) -> Blocks:
        def form() -> Blocks:
            return self.naming.form(seat.id, _("Their own name"))

        toggle = Button(_("Their name"), style="more", about=name)
        return self.fold(toggle, f"name {seat.id}", form, closes=True) if seat.roles else None

    def _changes(self, seat: Seat, name: str) -> Blocks:
        taken = seat.id in self.sitting.table.taken

        def contents() -> Iterator[Blocks]:
            if taken and (seat.characters or seat.is_gm):
                do = act(self.hand_over, seat=seat.id, holding=_held(seat))
                yield Button(_("Someone new takes over"), do, "offer", _for_someone_new(seat))
            for hero in self.sitting.game.characters(self.view):
                give = giving(self.sitting.table, hero.id, seat.id)
                if hero.id not in seat.characters:
                    text = _("Let them play {name}", name=self.view.name(hero.id))
                    yield self.button(text, give, style="offer")
            if not seat.characters:
                yield self.offer(_("Remove this seat"), "", RemoveSeat(seat=seat.id))

        toggle = Button(_("Change who plays"), style="more", about=name)
        key = f"changes {seat.id}"
        return None if seat == DISPLAY else self.fold(toggle, key, contents, closes=True)

    def seat_request(self) -> Blocks:
        """The first request for a seat or a character, with the host's answers, for every tab."""
        knock = next((one for one in self.door.waiting() if self.view.has(one.seat)), None)
        return self._knock(knock) if knock else self._character_request()

    def _character_request(self) -> Blocks:
        waiting = self._requests.waiting()
        asked = next(
            (x for x in waiting if self.view.has(x.seat) and self.view.has(x.character)), None
        )
        if asked is None:
            return None
        seat, hero = asked.seat, asked.character

        def answer(text: str, agreed: bool, style: str = "") -> Button:
            return Button(
                text, act(self.answer_request, seat=seat, character=hero, agreed=agreed), style
            )

        name = self.view.name(hero)
        text = _("From {person}: “May I play {name}?”", person=self.sitting.called(seat), name=name)
        return group(
            "strip knock",
            Para(text),
            answer(_("Let them play {name}", name=name), True, "btn main"),
            answer(_("Refuse"), False),
            key=f"{seat} {hero}",
            role="alert",
            data={"data-screen": self.name},
        )

    def _knock(self, knock: Knock) -> Blocks:
        def answer(text: str, answer: Answer, note: str) -> Button:
            do = act(self.answer_knock, token=knock.token, answer=answer)
            return Button(text, do, "offer", note)

        text = _(
            "Someone asks for a seat that is taken: {name}. Their screen shows {number}."
            " Who are they?",
            name=person_name(self.view, knock.seat, knock.character),
            number=knock.number,
        )
        if knock.name:
            text += " " + _("They give their name as {name}.", name=knock.name)
        same = _("They get that person's private notes and whispers.")
        new = _for_someone_new(self.view.get(Seat, knock.seat))
        return group(
            "strip knock",
            Para(text),
            answer(_("The same person, on a new device"), "same person", same),
            answer(_("Someone new"), "someone new", new),
            Button(_("Refuse"), act(self.answer_knock, token=knock.token, answer="refuse")),
            key=knock.number,
            role="alert",
            data={"data-screen": self.name},
        )

    @action
    def unfold(self, key: Query, on: bool) -> None:
        """Showing a seat's QR code marks the seat as taken, since someone may have scanned it."""
        super().unfold(key, on)
        if on and self.view.find(Seat, key):
            self.sitting.table.take_seat(key)

    @action
    def open_door(self, on: bool) -> None:
        self.door.open() if on else self.door.close()

    @action
    def answer_knock(self, token: Query, answer: Answer) -> None:
        self.door.answer(token, answer)

    @action
    def answer_request(self, seat: Query, character: Query, agreed: bool) -> None:
        self._requests.answer(seat, character, agreed)

    @action
    def hand_over(self, seat: Query, holding: tuple[Query, ...]) -> Notice:
        """`holding` is what the host saw the seat hold, so that a second tap does nothing."""
        former = present_seat(self.view, seat)
        need(_held(former) == holding, _("That seat has changed hands already."))
        new = self.door.welcome(seat)
        self.sitting.catch_up()
        return Notice(_("Send the new person the link for {name}.", name=self.sitting.called(new)))

    @action
    def hand_out(self, seat: Query) -> Notice:
        if self.view.has(seat):
            self.sitting.table.take_seat(seat)
        return Notice(_("The link is ready to paste or send."))

    @action
    def revoke(self, seat: Query) -> Notice:
        name = seat_name(self.view, self.sitting.table.view(seat).seat)
        self.door.revoke(seat)
        text = _("The old link for {name} no longer works. This one is new.", name=name)
        if self.door.key:
            text += " " + _(
                "The Join link is new too, since they may have the old one. Send it again to"
                " anyone who has yet to join."
            )
        return Notice(text)

    @action
    def open_wifi(self, on: bool) -> None:
        need(
            ServerNews.posted_in(self._lobby).can_open_wifi,
            _("That is not something that can be done here."),
        )
        self._lobby.post(WIFI_WANTED, on)

    @action
    def use_address(self, address: Query) -> None:
        self._lobby.post(WIFI_ADDRESS, address)
