"""Starting a story over from a table that Legendry runs: with another hero, or after its end."""

from collections.abc import Callable
from contextlib import closing

from legendry.rules.adventure.adventure import Adventure, Hero
from legendry.rules.adventure.script import Script
from legendry.rules.chair.alone import story_heroes
from legendry.rules.chair.chair import chair_of
from legendry.rules.chair.handing_over import PromiseChair
from legendry.rules.refusal import need
from legendry.rules.state import HOST
from legendry.table import Table, folder
from legendry.table.entries import strings_in
from legendry.ui.shared.blocks import Blocks, Button, Heading, Image, Para, group
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Query, act, action
from legendry.words import _


class NewRuns(TableScreen):
    """It shows the story's other heroes, for as long as the first has done nothing."""

    name = "new-runs"

    def __init__(self, context: Context, sitting: Sitting, sit_at: Callable[[Table], None]) -> None:
        super().__init__(context, sitting)
        self._sit_at, self._folder = sit_at, context.visit.venue.folder

    @property
    def _story(self) -> Adventure:
        """It is secret, so it is not in this view. Only its heroes are shown."""
        return self.sitting.history.state.one(Script).adventure

    @property
    def _others(self) -> list[Hero]:
        """The ready-made heroes who are not at the table, starting with the next in line."""
        heroes, seated = story_heroes(self.sitting.game, self.sitting.history.state)
        after = heroes.index(seated[-1]) + 1 if seated else 0
        return [one for one in (*heroes[after:], *heroes[:after]) if one not in seated]

    @property
    def _is_alone(self) -> bool:
        chair = chair_of(self.view)
        return bool(chair and chair.alone)

    @property
    def can_swap(self) -> bool:
        history = self.sitting.history
        if history.settled or not self._is_alone:
            return False
        standing = (one for one in history.entries[1:] if one.number not in history.undone)
        return not any(one.events for one in standing) and bool(self._others)

    def body(self) -> Blocks:
        from legendry.ui.screens.starting.pieces import drawing_of  # Play does not wait for it.

        if not self.can_swap:
            return group("card stack", Para(_("The story has begun already.")))
        cards = (
            Button(
                str(hero.name),
                act(self.swap_hero, hero=hero.id),
                "card head",
                self._role_of(hero),
                inside=(Image(drawing_of("face", hero)),),
            )
            for hero in self._others
        )
        return group(
            "card stack",
            Heading(_("Play another hero")),
            Para(_("Each hero has their own ways through this story.")),
            group("grid", cards),
        )

    def _role_of(self, hero: Hero) -> str:
        backgrounds = {one.id: one.name for one in self._story.backgrounds}
        return str(backgrounds.get(hero.background) or next(iter(hero.look), ""))

    def _go_to(self, new: Table) -> None:
        """Sit at a new table of this story, which needs the pictures of the story's pack."""
        held = set(self.sitting.table.picture_names())
        for name in held.intersection(strings_in(self._story.model_dump()) if held else ()):
            if data := self.sitting.table.picture(name):
                new.add_picture(data)
        self._sit_at(new)

    def _alone_as(self, hero: str) -> Table:
        game = self.sitting.game.id
        return Table.play_alone(game, story=self._story, hero=hero, data_dir=self._folder)

    def again(self) -> None:
        """Alone, that is with the next hero. A group picks its heroes in the steps."""
        game = self.sitting.game
        heroes, seated = story_heroes(game, self.sitting.history.state)
        if self._is_alone and heroes:
            self._go_to(self._alone_as((self._others or seated)[0].id))
            return
        commands = [game.take_story(adventure=self._story), PromiseChair()]
        with closing(Table.empty(game.id)) as trial:  # A refusal must leave no empty table.
            trial.submit_all(HOST.id, commands)
        new = Table.empty(game.id, data_dir=self._folder)
        new.submit_all(HOST.id, commands)
        self._go_to(new)

    @action
    def swap_hero(self, hero: Query) -> None:
        """The table that is left goes, unless something was typed at it."""
        need(self.can_swap, _("The story has begun already."))
        old = self.sitting.table
        is_blank = old.history.newest == 1 and not (old.notes or old.own_names or old.taken)
        self._go_to(self._alone_as(hero))
        if (
            is_blank
            and old.path
            and self._folder
            and old.path == folder.table_file(old.id, self._folder)
        ):
            old.close()
            folder.delete(old.id, self._folder)
            folder.destroy(old.id, self._folder)
