"""The story with its scene, its line and its dock, and the party and the secrets beside it."""

from collections.abc import Iterable

from legendry.rules.decisions import waiting_for
from legendry.rules.seats import seat_name, seats_asked
from legendry.ui.screens.table import scene
from legendry.ui.screens.table.feed import Feed
from legendry.ui.screens.table.guide import GuideScreen
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Para, group, holds, label, some
from legendry.ui.shared.game_screens import Setting, screens_of
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Query, act, act_elsewhere, action
from legendry.words import _


class StoryScreen(TableScreen):
    name = "story"

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        self.screens = screens_of(sitting.game.id)
        self.feed = Feed(context, sitting)
        self.dock = self.screens.dock(context, sitting)
        self.guide = GuideScreen(context, sitting, self.dock)
        self.line = self.screens.line(context, sitting, self.dock)
        self.interval = self.screens.interval(context, sitting)

    def parts(self) -> Iterable[Screen]:
        return self.feed, self.dock, self.line, self.interval, self.guide

    @property
    def _plays(self) -> bool:
        return self.seat.is_gm or bool(self.seat.roles)

    def in_sight(self) -> Iterable[Screen]:
        return self.parts() if self._plays else (self.feed, self.interval, self.guide)

    def catch_up(self) -> None:
        self.setting: Setting = self.screens.setting(self.view)
        self.waited_for = waiting_for(self.sitting.decisions)
        self.line.here = self.setting.here
        self.line.catch_up()

    def body(self) -> Blocks:
        plays = self._plays
        interval, dock = self.interval.block(), self.dock.block() if plays else None
        guide = self.guide.block()
        if guide.blocks and interval.blocks:  # There is room for both only if they scroll as one.
            interval = interval._replace(blocks=(guide, *interval.blocks))
        interval = interval._replace(data=(*interval.data, ("tabindex", "0")))  # It scrolls.
        has = {  # Styles that looked for these themselves would slow every painting.
            "guide": guide.blocks and not interval.blocks,
            "interval": interval.blocks,
            "call": holds(dock, "call"),
            "result": holds(dock, "result"),
        }
        middle = group(
            " ".join(["middle", *(f"with-{part}" for part in has if has[part])]),
            scene.banner(self, self.setting, self._banner_controls()),
            guide if has["guide"] else None,
            self.feed.block(),
            interval if interval.blocks else None,
            (dock, self.line.block()) if plays and self.sitting.runs_the_game else None,
            (self.line.block(), dock) if plays and not self.sitting.runs_the_game else None,
            key="middle",
        )
        sides = "sides out" if "sides" in self.opened else "sides"
        close = Button(
            _("Back to the story"), act(self.unfold, key="sides", on=False), "btn narrow"
        )
        return middle, group(sides, close, self._party(), self._beside(), key="sides")

    def _banner_controls(self) -> Blocks:
        running = self.sitting.runs_the_game
        name = _("Behind the screen") if running else _("Who is here")
        sides = Button(
            "",
            act(self.unfold, key="sides", on=True),
            "round narrow",
            icon="lock" if running else "eye",
            name=name,
        )
        change = None
        if self.seat.is_gm and self.setting.changes:
            toggle = Button(_("Change scene"), style="btn", icon="scene")
            change = self.fold(
                toggle, "scene", lambda: self.screens.scene_controls(self), "pops", closes=True
            )
        return group("controls", change, sides)

    def _party(self) -> Blocks:
        def one(id: str) -> Blocks:
            do = act(self.act_for, character=id) if self.seat.is_gm else None
            out = self.dock.plays_a_character and self.dock.character == id
            return scene.hero(self, id, do, out, self._standing(id))

        heroes = (one(hero.id) for hero in self.sitting.game.characters(self.view))
        return group(
            "party lacquer",
            label(_("The party")),
            heroes,
            self._who_is_here(),
            tag="section",
            label=_("The party"),
        )

    def _standing(self, hero: str) -> Blocks:
        if hero not in self.waited_for:
            return None
        own = hero in self.seat.characters
        return Para(_("Your call") if own else _("Deciding"), "status", icon="wait")

    def _who_is_here(self) -> Blocks:
        """Chips for the seats whose pages are open, once anyone has joined the host."""
        asked = seats_asked(self.view, self.waited_for)

        def chip(id: str, name: str, is_gm: bool) -> Para:
            if id not in asked:
                return Para(name, "chip")
            here = (
                id in self.sitting.present or is_gm
            )  # The host can answer for whoever runs the game.
            text = (
                _("Waiting for {name}", name=name)
                if here
                else _("Waiting for {name}, who is not here", name=name)
            )
            return Para(text, "chip mixed")

        seats = [
            one
            for one in self.sitting.table.seats
            if one.roles and one.id in {*self.sitting.present, *asked}
        ]
        chips = (
            chip(one.id, seat_name(self.view, one), one.is_gm)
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
        here = [
            scene.person_here(
                self,
                npc,
                act_elsewhere(Navigation.open_page, thing=npc.id),
                screens.tracks(self.view, npc.id),
            )
            for npc in self.setting.here[: scene.PEOPLE_BESIDE]
        ]
        title = (
            parts.heading(_("Here now"), _("Only you see secrets"), "lock")
            if running
            else label(_("Here now"))
        )
        return group(
            "beside stack",
            (title, here) if here else None,
            screens.behind_the_screen(self) if running else screens.at_a_glance(self),
            scene.clocks(self),
            scene.next_handout(self) if running else None,
            self.fold(_("Clocks"), "clocks", lambda: scene.clock_tools(self)) if running else None,
            tag="section",
            label=_("Behind the screen") if running else _("Here now"),
        )

    @action
    def act_for(self, character: Query) -> None:
        """Show a hero's controls to whoever runs the game. A second tap puts them away."""
        sitting = self.sitting
        sitting.acting = not (sitting.acting and self.dock.character == character)
        sitting.character = character
        self.line.speak_as("")
        self.unfold("sides", False)
