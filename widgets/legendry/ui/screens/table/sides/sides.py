"""The columns beside the story. A narrow screen shows them over it, on request."""

from collections.abc import Collection
from functools import partial

from legendry.rules.seats import hosts_own_seat, seats_asked
from legendry.rules.state import Thing
from legendry.rules.world.whereabouts import heroes_elsewhere
from legendry.ui.screens.table.sides import cards, whereabouts
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Para, group, label, small, some
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.game_screens import Setting, screens_of
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.speaking import NARRATOR, SpeakingLine
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Query, act, action
from legendry.words import Typed, _

OUT = "sides"


class Sides(TableScreen):
    name = "sides"

    def __init__(self, context: Context, sitting: Sitting, dock: Dock, line: SpeakingLine) -> None:
        super().__init__(context, sitting)
        self.screens = screens_of(sitting.game.id)
        self.dock, self.line = dock, line
        self.setting = Setting("", "", "")
        self.waited_for: Collection[str] = ()

    @property
    def is_out(self) -> bool:
        """Whether they cover the story, on a narrow screen."""
        return OUT in self.opened

    def opener(self) -> Blocks:
        """For the banner: the button that brings them out, and one for a split party."""
        running = self.sitting.runs_the_game
        name = _("Behind the scenes") if running else _("Who is here")
        do = act(self.unfold, key=OUT, on=True)
        button = Button("", do, "round", icon="lock" if running else "eye", name=name)
        cut = whereabouts.next_cut(self, self.setting)
        return group("narrow", cut, button, data={"data-screen": self.name})

    def body(self) -> Blocks:
        close = Button(_("Back to the story"), act(self.leave), "btn narrow")
        return close, self._party(), self._beside()

    def _party(self) -> Blocks:
        leave = act(self.unfold, key=OUT, on=False)

        def one(id: str) -> Blocks:
            do = act(self.act_for, character=id) if self.seat.is_gm else None
            out = self.dock.plays_a_character and self.dock.character == id
            return cards.hero(self, id, do, out, self._standing(id), leave)

        setting, away = self.setting, heroes_elsewhere(self.setting.elsewhere)
        heroes = (hero.id for hero in self.sitting.game.characters(self.view))
        return group(
            "party lacquer",
            label(setting.title if away else _("The party")),
            small(_("Press a hero to heal, hurt or move them."))
            if self.sitting.runs_the_game
            else None,
            (one(id) for id in heroes if id not in away),
            (
                (whereabouts.heading(self, them), map(one, them.heroes))
                for them in setting.elsewhere
            ),
            whereabouts.gathering(self, setting),
            self._who_is_here(),
            tag="section",
            label=_("The party"),
        )

    def _standing(self, hero: str) -> Blocks:
        if hero not in self.waited_for:
            return None
        own = hero in self.seat.characters
        return Para(_("Your turn") if own else _("Deciding"), "status", icon="wait")

    def _who_is_here(self) -> Blocks:
        """Chips for the people at the table, here or away, once anyone has joined the host."""
        asked = seats_asked(self.view, self.waited_for)
        present = self.sitting.present | {hosts_own_seat(self.view)}
        away = {one.seat.id for one in self.sitting.people() if not one.here} - present

        def chip(id: str, name: str, is_gm: bool) -> Para:
            if id not in asked:
                return Para(_("Away: {name}", name=name) if id in away else name, "chip")
            here = id in present or is_gm  # The host can answer for whoever runs the game.
            text = (
                _("Waiting for {name}", name=name)
                if here
                else _("Waiting for {name}, who is not here", name=name)
            )
            return Para(text, "chip mixed")

        seats = [
            one
            for one in self.sitting.table.seats
            if one.roles and one.id in {*present, *asked, *away}
        ]
        chips = (
            chip(one.id, self.sitting.called(one.id), one.is_gm)
            for one in seats
            if self.view.has(one.id)
        )
        return (
            some("row company", label(_("At the table")), chips)
            if self.sitting.present - {"host"}
            else None
        )

    def _beside(self) -> Blocks:
        running, screens = self.sitting.runs_the_game, self.screens
        person = partial(cards.person_here, self)
        here = self.first_few("people", self.setting.here, person, cards.PEOPLE_BESIDE)
        scene = cards.scene(self, self.setting.shows) if running and self.setting.changes else None
        title = (
            parts.heading(_("Here now"), _("Only you see secrets"), "lock")
            if running
            else label(_("Here now"))
        )
        return group(
            "beside stack",
            (title, scene, here) if scene or here else None,
            screens.behind_the_screen(self) if running else screens.at_a_glance(self),
            cards.clocks(self),
            cards.next_handout(self) if running else None,
            self.fold(_("Clocks"), "clocks", lambda: cards.clock_tools(self)) if running else None,
            tag="section",
            label=_("Behind the scenes") if running else _("Here now"),
        )

    @action
    def unfold(self, key: Typed, on: bool) -> None:
        """Opening a card closes any other, and whatever was open inside one."""
        if on and (thing := self.view.find(Thing, key)) and thing.pictured:
            self.opened = [OUT] if self.is_out else []
        super().unfold(key, on)

    @action
    def act_for(self, character: Query) -> None:
        """Show a hero's controls to whoever runs the game. A second tap puts them away."""
        sitting = self.sitting
        is_out = sitting.acting and self.dock.character == character
        sitting.acting = not (is_out and (character in self.opened or not sitting.runs_the_game))
        sitting.character = character
        # A hero is also pressed only to be healed, and narration must not then become their words.
        self.line.speak_as(NARRATOR if sitting.runs_the_game else "")
        if sitting.runs_the_game:
            self.unfold(character, sitting.acting)
        else:
            self.unfold(OUT, False)

    @action
    def leave(self) -> None:
        """Uncover the story, and put away the controls of a hero who was pressed."""
        if self.sitting.runs_the_game:
            self.sitting.acting = False
        self.opened = []
