"""The last two steps: who the heroes are, and beginning to play."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from legendry.rules.adventure.adventure import Hero
from legendry.rules.chair.handing_over import PlayAsHost
from legendry.rules.character_creation import PlayerCharacter
from legendry.rules.refusal import need
from legendry.rules.seats import PLAYER, arrangement_of, hosts_own_seat
from legendry.rules.state import State
from legendry.table import Undo
from legendry.table.access.character_requests import giving
from legendry.ui.screens.starting.pieces import drawing_of, question
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Group,
    Heading,
    Image,
    Para,
    group,
    row,
    small,
    some,
)
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.screen import Context
from legendry.ui.shared.setup_steps import host_runs_it
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Query, act, action, undoes
from legendry.words import _


def heroes_in(state: State) -> list[PlayerCharacter]:
    """Every hero at the table, finished or not."""
    return [thing for thing in state if isinstance(thing, PlayerCharacter)]


def _party(screen: TableScreen) -> Group | None:
    """Each hero, with who plays them and whether they are ready."""
    role = screens_of(screen.sitting.game.id).role
    people = screen.sitting.people()
    players = {id: one.own_name for one in people for id in one.characters}
    empty_handed = [one for one in people if PLAYER in one.seat.roles and not one.characters]

    def offers(hero: str) -> Blocks:
        """A friend who came in before there were heroes can be given one that nobody plays."""
        return (
            screen.button(
                _("For {name}", name=one.own_name or one.called),
                giving(screen.sitting.table, hero, one.seat.id),
                about=screen.view.name(hero),
            )
            for one in empty_handed
            if hero not in players
        )

    def hosts(hero: str) -> Blocks:
        """With Legendry running the game, the host has a hero too, which no friend is offered."""
        arranged = arrangement_of(screen.view)
        if not arranged.promised or hero in players:
            return None
        if hero == arranged.hosts_hero:
            return Para(_("Yours"), "chip")
        claim = PlayAsHost(character=hero)
        return screen.button(
            _("This one is mine"), claim, style="more", about=screen.view.name(hero)
        )

    def card(hero: PlayerCharacter) -> Group:
        return group(
            "hero-card",
            parts.face(screen.sitting.picture(hero.id)),
            Heading(screen.view.name(hero.id), level=3),
            small(" · ".join(filter(None, (role(screen.view, hero.id), players.get(hero.id))))),
            Para(_("Ready"), "chip good", icon="check")
            if hero.made
            else Para(_("Being made"), "chip", icon="wait"),
            offers(hero.id),
            hosts(hero.id),
            key=hero.id,
        )

    return some("hero-cards", map(card, heroes_in(screen.view)), label=_("Heroes"))


class HeroesStep(TableScreen):
    name = "heroes-step"
    remembered: ClassVar[dict[str, object]] = {"seating": int, "left_out": list[Query]}
    seating = 0
    """The entry that seated the ready-made heroes."""

    def __init__(
        self, context: Context, sitting: Sitting, to_the_table: Callable[[], None]
    ) -> None:
        super().__init__(context, sitting)
        self.left_out: list[str] = []
        """The ids of the ready-made heroes whom nobody wants."""
        self._starting, self._to_the_table = screens_of(sitting.game.id).starting, to_the_table

    @property
    def offered(self) -> tuple[Hero, ...]:
        """The story's ready-made heroes, until they are taken."""
        # The adventure is secret, so it is not in this view. Only its heroes are shown.
        waiting = self.sitting.game.seat_heroes.waiting(self.sitting.history.state)
        return tuple(waiting[1]) if waiting else ()

    def body(self) -> Iterator[Blocks]:
        if arrangement_of(self.view).promised:
            hint = _("One for each of you, since Legendry runs the game. One is enough.")
        else:
            hint = _("One for each player, but not for whoever runs the game.")
        yield question(_("Who are the heroes?"), hint)
        party = _party(self)
        how = _("It takes a few minutes, and every question has a ready answer.")
        phones = _("Friends who have joined can make theirs on their own phones, at the same time.")
        make = Button(
            _("Go on making heroes") if party else _("Make your own heroes"),
            act(self.make_heroes),
            "btn" if party or self.offered else "btn main",
            icon="quill",
        )
        own = group(
            "card stack",
            Heading(_("Heroes of your own"), level=3),
            Para(how),
            small(phones) if self._friends_can_make_heroes else None,
            row(make),
            key="own",
        )
        so_far = group("card stack", party, self._put_back(), key="party") if party else None
        yield group("ways-in", so_far, self._ready_made(), own)
        yield group("folds", self._starting.adjusting(self), key="adjusting")

    @property
    def _friends_can_make_heroes(self) -> bool:
        first = self._starting.before_heroes
        return bool(self.context.visit.venue.lobby) and not (first and self.accepts(first()))

    def _ready_made(self) -> Group | None:
        cards = [
            group(
                "hero-card",
                Image(drawing_of("face", hero)),
                Heading(str(hero.name), level=3),
                self._tick(hero) if arrangement_of(self.view).promised else None,
                key=hero.id,
            )
            for hero in self.offered
        ]
        if not cards:
            return None
        take = Button(_("Take these heroes"), act(self.take_heroes), "btn main")
        title = Heading(_("Ready-made for this story"), level=3)
        return group("card stack", title, group("hero-cards", cards), row(take), key="ready-made")

    def _tick(self, hero: Hero) -> Button:
        comes = hero.id not in self.left_out
        do = act(self.bring, hero=hero.id, on=not comes)
        name = _("Bring {name}", name=hero.name)
        return Button("", do, "pill", pressed=comes, icon="check" if comes else "plus", name=name)

    def _put_back(self) -> Blocks:
        back = Button(
            _("Leave the ready-made heroes out"), undoes(Undo(entry=self.seating)), "more"
        )
        return row(back) if self.seating and not self.offered else None

    @action
    def bring(self, hero: Query, on: bool) -> None:
        ids = (one.id for one in self.offered)
        self.left_out = [id for id in ids if (not on if id == hero else id in self.left_out)]

    @action
    def take_heroes(self) -> None:
        promised = arrangement_of(self.view).promised
        only = tuple(one.id for one in self.offered if promised and one.id not in self.left_out)
        need(only or not (promised and self.offered), _("Pick at least one hero."))
        had = heroes_in(self.view)
        if entry := self.sitting.send(self.sitting.game.seat_heroes(only=only)):
            self.seating = entry.number
        if promised and not hosts_own_seat(self.view):
            first = next(hero for hero in heroes_in(self.view) if hero not in had)
            self.sitting.send(PlayAsHost(character=first.id))

    @action
    def make_heroes(self) -> None:
        first = self._starting.before_heroes
        if first and self.accepts(first()):
            self.submit(first())
        self._to_the_table()


class BeginStep(TableScreen):
    name = "begin-step"

    def body(self) -> Iterator[Blocks]:
        screens, gm = screens_of(self.sitting.game.id), self.sitting.game.cover.gm
        yield question(_("Ready to begin?"), self.sitting.table.title)
        if host_runs_it(self.sitting):
            guide = _("A guide says what to read out, what to ask, and what can happen next.")
            secrets = _(
                "The next screen shows the story's secrets. Press Story there to hide them."
            )
        else:
            guide, secrets = _("The guide and the secrets are on their own screen."), ""
        running = group(
            "card stack",
            Heading(_("One of you is the {gm}, and plays the world", gm=gm), level=3),
            Para(guide),
            Para(secrets, "small", icon="lock") if secrets else None,
        )
        if arrangement_of(self.view).promised:
            turns = _("It takes you in turn, and moves the story on when most of you agree.")
            running = group(
                "card stack",
                Heading(_("Legendry runs the game"), level=3),
                Para(turns),
                Para(_("Nobody sees a secret until the story reveals it."), "small", icon="lock"),
            )
        party = _party(self) or Para(_("There are no heroes yet. Go back a step for them."))
        left_out = screens.starting.left_out(self.view)
        yield group("ways-in", group("card stack", party, small(left_out)), running)
