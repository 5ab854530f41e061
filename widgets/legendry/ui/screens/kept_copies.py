"""The tables that this browser has kept from a server that has gone, on the first screen."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel

from legendry.table.folder import SavedTable
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Group,
    Para,
    group,
    label,
    row,
)
from legendry.ui.shared.screen import Screen
from legendry.ui.shared.taps import action
from legendry.words import _, shortened


class Copy(BaseModel):
    """A table that this browser has kept. A locked one gives away only when it was kept."""

    key: str
    kept: datetime
    title: str = ""
    table: str = ""
    entries: int = 0
    locked: bool = False


class KeptCopies(Screen):
    _copies: Sequence[Copy] = ()

    def kept(self, here: list[SavedTable]) -> Blocks:
        entries = {table.id: table.entries for table in here}
        copies = [
            one for one in self._copies if one.locked or one.entries > entries.get(one.table, 0)
        ]

        def offer(copy: Copy) -> Group:
            when = _("Copied {when}", when=parts.ago(copy.kept))
            what: Blocks = Para(when, label=_("A locked table."))
            if not copy.locked:
                what = Button(
                    _("Restore {title}", title=shortened(copy.title)),
                    None,
                    "offer",
                    when,
                    marks="page:restore",
                )
            forget = self.fold(
                _("Forget it"),
                copy.key,
                lambda: row(Button(_("Forget this copy for good"), marks="page:forget")),
            )
            return group("split", what, forget, key=copy.key, data={"data-copy": copy.key})

        phrase = Field(
            _("The phrase that locks your copy"), "phrase", hint=_("Six words"), marks="unkept"
        )
        wrong = group(
            "",
            Para(_("That phrase opens none of these."), "small"),
            data={"data-when": "wrong-phrase"},
        )
        unlock = group(
            "form",
            phrase,
            row(Button(_("Unlock"), style="btn main", marks="page:unlock")),
            wrong,
            tag="form",
        )
        locked = any(copy.locked for copy in copies)
        return (
            group(
                "saved stack kept",
                label(_("Kept in this browser")),
                map(offer, copies),
                unlock if locked else None,
            )
            if copies
            else None
        )

    @action
    def offer_copies(self, copies: list[Copy]) -> None:
        self._copies = sorted(copies, key=lambda copy: copy.kept, reverse=True)
