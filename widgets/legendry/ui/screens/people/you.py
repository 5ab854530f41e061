"""A person's own page: their name, and asking for another character."""

from collections.abc import Iterator

from legendry.rules.refusal import need
from legendry.rules.seats import PLAYER
from legendry.table.access.character_requests import CharacterRequests, free_characters
from legendry.ui.screens.people.naming import Naming
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Heading, Para, flat, group, row, small, some
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Query, act, action
from legendry.words import _


class YouScreen(TableScreen):
    name = "you"

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        lobby = context.visit.venue.lobby
        self._requests = CharacterRequests(lobby, sitting.table) if lobby else None
        self.naming = Naming(self)
        self.tools = (self.naming,)

    def body(self) -> Blocks:
        about = _(
            "Everyone at the table sees it, and can call you by typing @ before it. It is not"
            " written into the story, and you can erase it at any time."
        )
        return (
            group(
                "card stack",
                Heading(_("You at this table")),
                self.naming.form(self.sitting.id, _("Your name")),
                small(about),
                key="name",
            ),
            some("card stack", self._characters()) if PLAYER in self.seat.roles else None,
        )

    def _characters(self) -> Iterator[Blocks]:
        own = [id for id in self.seat.characters if self.view.has(id)]
        free = [id for id in free_characters(self.sitting.table) if id not in own]
        offered = [id for id in free if self.view.has(id)] if self._requests else []
        if own or offered:
            yield Heading(_("Your characters"))
        if own:
            yield Para(_("You play {names}.", names=self.view.names(own)))
        if own[1:]:
            yield small(_("To switch, tap a face beside the box where you type."))
        yield self._request()
        if offered:
            yield small(_("Nobody plays these yet. Pick one, and the host is asked."))
            yield group("grid", map(self._offer, offered))

    def _request(self) -> Blocks:
        standing = self._requests.standing() if self._requests else []
        request = next((one for one in standing if one.seat == self.sitting.id), None)
        if request is None or not self.view.has(request.character):
            return None
        name = self.view.name(request.character)
        if request.refused:
            text = _("The host has not let you play {name}.", name=name)
            return group("prompt", Para(text), role="status")
        text = _("Waiting for the host to let you play {name}.", name=name)
        withdraw = Button(_("Never mind"), act(self.withdraw_request))
        return group("prompt stack", Para(text), row(withdraw), role="status")

    def _offer(self, hero: str) -> Button:
        return Button(
            _("Ask to play {name}", name=self.view.name(hero)),
            act(self.ask_for, character=hero),
            "card head",
            screens_of(self.sitting.game.id).role(self.view, hero),
            inside=(*flat(parts.face(self.sitting.picture(hero))),),
        )

    @action
    def ask_for(self, character: Query) -> None:
        need(self._requests, _("That is not something that can be done here."))
        assert self._requests
        self._requests.ask(self.sitting.id, character)

    @action
    def withdraw_request(self) -> None:
        if self._requests:
            self._requests.withdraw(self.sitting.id)
