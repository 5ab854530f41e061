"""The workshop as a public widget. The site's API reference is made of these docstrings."""

from typing import Unpack

from legendry.rules.refusal import Refusal, need
from legendry.rules.state import HOST
from legendry.table import Table
from legendry.table.drafts import as_pack, draft_of_story, new_draft
from legendry.table.folder import Folder
from legendry.ui.carriers.screen_traits import ScreenTrait, SeatedComponent, WidgetOptions
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.screens.ways_to_write import is_draft
from legendry.ui.shared.screen import Context
from legendry.words import _


def _need_the_host(seat: str) -> None:
    need(seat == HOST.id, _("Nobody at this table is called “{name}”.", name=seat))


class Workshop(SeatedComponent):
    """Where an adventure is written, with its map, its checks and a trial run.

    A draft is a `Table`, so it is saved, opened and watched as any table is. With neither `draft`
    nor `story`, the widget shows the ways to start one, and the drafts that are saved.

    Args:
        draft: A draft from `Table.open`, or the id of a game, to start a blank one.
        story: The id of a story on the shelf, to start a copy of it.
        seat: Only `"host"`, since a draft has no other seat.
        data_dir: The folder to save in. With none, a draft that an argument starts is only in
            memory, and one that is started on the page goes in the folder of `legendry play`.

    Raises:
        Refusal: There is no such game or story, or the table is not a draft.

    Events:
        Typed: Some words of the draft were changed.
        Inserted: A scene, or any other part, was added.
    """

    def __init__(
        self,
        draft: Table | str | None = None,
        *,
        story: str = "",
        seat: str = HOST.id,
        data_dir: Folder = None,
        **options: Unpack[WidgetOptions],
    ) -> None:
        self._check_keywords(options)
        _need_the_host(seat)
        if not isinstance(draft, Table | str | None) or (draft and story):
            raise TypeError("Workshop() takes a draft, the id of a game, or story=, but only one")
        if story:
            draft = draft_of_story(story, data_dir)
        elif isinstance(draft, str):
            draft = new_draft(draft, data_dir)
        need(draft is None or is_draft(draft), _("That table is not a draft."))
        given = draft

        def make(context: Context) -> DashboardScreen:
            dashboard = DashboardScreen(context, given)
            if given is None:
                dashboard.writing.show_the_ways()
            return dashboard

        super().__init__(make, data_dir=data_dir, **options)

    @ScreenTrait
    def seat(self) -> str:
        """Always `"host"`."""
        return HOST.id

    @seat.on_set
    def _take_seat(self, seat: str) -> None:
        _need_the_host(seat)

    @ScreenTrait
    def draft(self) -> Table | None:
        """The draft that is open, or None."""
        table = self.page.root.table
        return table if table and is_draft(table) else None

    def as_pack(self) -> str:
        """Get the text of the file that “Save as a pack” downloads.

        Raises:
            Refusal: No draft is open.
        """
        self.refresh()
        if self.draft is None:
            raise Refusal(_("No draft is open."))
        return as_pack(self.draft)
