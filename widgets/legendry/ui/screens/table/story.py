"""The story with its scene, its line and its dock, and the party and the secrets beside it."""

from collections.abc import Iterable

from legendry.rules.adventure.script import Finale
from legendry.rules.decisions import waiting_for
from legendry.rules.state import GM
from legendry.ui.screens.table.banner import banner
from legendry.ui.screens.table.chair.choosing import Choosing
from legendry.ui.screens.table.chair.ways_on import with_ways_on
from legendry.ui.screens.table.feed import Feed
from legendry.ui.screens.table.guide import GuideScreen
from legendry.ui.screens.table.sides.sides import Sides
from legendry.ui.shared.blocks import Block, Blocks, Button, Group, group, holds
from legendry.ui.shared.game_screens import Setting, screens_of
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.setup_steps import with_its_bar_at_the_foot
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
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
        self.sides = Sides(context, sitting, self.dock, self.line)
        self.choosing = Choosing(context, sitting, self.dock)

    def parts(self) -> Iterable[Screen]:
        return (
            self.choosing,
            self.feed,
            self.dock,
            self.line,
            self.interval,
            self.guide,
            self.sides,
        )

    @property
    def _plays(self) -> bool:
        return self.seat.is_gm or bool(self.seat.roles)

    def in_sight(self) -> Iterable[Screen]:
        watched = self.choosing, self.feed, self.interval, self.guide, self.sides
        return self.parts() if self._plays else watched

    def out_of_sight(self) -> Iterable[str]:
        return (self.line.name,) if self.choosing.hides_the_line else ()

    def catch_up(self) -> None:
        self.setting: Setting = self.screens.setting(self.view)
        self.choosing.catch_up()
        self.feed.is_led = self.choosing.is_on
        if self.choosing.is_over and (finales := self.view.all(Finale)):
            self.setting = Setting(finales[-1].id, str(finales[-1].name), self.setting.standing)
        self.waited_for = waiting_for(self.sitting.decisions)
        self.feed.waiting.dock = self.dock if self._plays else None
        self.line.here = self.setting.here
        self.line.catch_up()
        self.sides.setting, self.sides.waited_for = self.setting, self.waited_for

    def body(self) -> Blocks:
        if self.choosing.is_on:
            return self._led_by_legendry(), self.sides.block("out" * self.sides.is_out)
        plays = self._plays
        interval, dock = self.interval.block(), self.dock.block() if plays else None
        guide = self.guide.block()
        if interval.blocks:  # There is room for the guide too only if they scroll as one.
            interval = with_its_bar_at_the_foot(interval, guide if guide.blocks else None)
        has = {  # Styles that looked for these themselves would slow every painting.
            "guide": guide.blocks and not interval.blocks,
            "interval": interval.blocks,
            "call": holds(dock, "call"),
            "result": holds(dock, "result"),
            "nothing-told": self.seat.is_gm and not self.feed.has_lines,
        }
        middle = group(
            " ".join(["middle", *(f"with-{part}" for part in has if has[part])]),
            banner(self, self.setting, self._banner_controls()),
            guide if has["guide"] else None,
            self.feed.block(),
            interval if interval.blocks else None,
            (dock, self.line.block()) if plays and self.sitting.runs_the_game else None,
            (self.line.block(), dock) if plays and not self.sitting.runs_the_game else None,
            key="middle",
        )
        return middle, self.sides.block("out" * self.sides.is_out)

    def _led_by_legendry(self) -> Group:
        """The story, over one thing at a time: a card of the game's, or what Legendry offers."""
        choosing, plays = self.choosing, self._plays
        self.feed.closing = choosing.closing()
        self.feed.opening = choosing.opening() if self.feed.shows_the_opening else None
        dock = self.dock.block() if plays else None
        interval = None if choosing.is_over else self.interval.block()
        interval = (
            with_its_bar_at_the_foot(interval, None) if interval and interval.blocks else None
        )
        has = {
            "ending": choosing.shows_the_end,
            "asking": choosing.is_asking,
            "interval": interval,
            "call": holds(dock, "call"),
            "result": holds(dock, "result"),
        }
        return group(
            " ".join(["middle led", *(f"with-{part}" for part in has if has[part])]),
            banner(self, self.setting, self._banner_controls(), is_led=True),
            self.feed.block(),
            self._with_ways_on(interval) if interval else None,
            self.line.block() if plays and not choosing.hides_the_line else None,
            self._with_ways_on(dock) if dock and has["call"] else dock,
            choosing.block(),
            key="middle",
        )

    def _with_ways_on(self, part: Group) -> Block:
        name_of = self.sitting.game.commands.name_of
        own = (one for one in self.sitting.decisions if one.of != GM and self.seat.plays(one.of))
        return with_ways_on(part, {name_of(type(o.command)) for one in own for o in one.options})

    def _banner_controls(self) -> Blocks:
        change = None
        if self.seat.is_gm and self.setting.changes:
            toggle = Button(_("Change scene"), style="btn", icon="scene")
            change = self.fold(
                toggle, "scene", lambda: self.screens.scene_controls(self), "pops", closes=True
            )
        return group("controls", change, self.sides.opener())
