"""The first screen's list of the backups that this browser has from earlier servers."""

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
    small,
)
from legendry.ui.shared.screen import Screen, Tool, weakly
from legendry.ui.shared.taps import action
from legendry.words import _, shortened

CARRYING_ON = "carrying-on"
"""A key in the query of a Binder launch that was started from an earlier launch's link."""


def phrase() -> Group:
    """The place for the backup's phrase. The browser fills it in, since no server is told it."""
    return group(
        "row",
        Para(_("Your phrase:")),
        group("phrase", tag="code", data={"data-phrase": "", "translate": "no"}),
    )


def backup_warning() -> Group:
    failed = _(
        "This browser cannot keep a copy: its storage is full or blocked. Download a save"
        " before you stop."
    )
    return parts.when("uncopied", failed, "strip bad")


def backup_note() -> Blocks:
    """The note on backups for a host whose friends are at tables that this page does not show."""
    text = _("This browser keeps a locked copy of your friends' play. Write down its phrase.")
    return group("stack", small(text), phrase()), backup_warning()


class Backup(BaseModel):
    """A table's backup in this browser. All that is known of a locked one is when it was made."""

    key: str
    kept: datetime
    title: str = ""
    table: str = ""
    entries: int = 0
    locked: bool = False


class BackupList(Tool):
    """Offers to unlock, restore or forget each backup that the browser reports."""

    _copies: Sequence[Backup] | None = None
    """The backups, newest first. It is None until the browser has reported them."""

    def __init__(self, screen: Screen) -> None:
        self._screen = weakly(screen)

    @property
    def is_carrying_on(self) -> bool:
        return CARRYING_ON in self._screen.context.visit.query

    def none_found(self) -> Blocks:
        """Why a table from an earlier launch may be missing, once the browser has found no copy."""
        if self._copies != []:
            return None
        text = _(
            "This browser has no copy here. Binder starts each launch at one of several addresses,"
            " and a copy can be found only at the address where it was made. Press “Open a save"
            " file or a pack”, and choose the save that you downloaded."
        )
        return Para(text, label=_("Looking for an earlier table?"))

    def offers(self, here: list[SavedTable]) -> Blocks:
        entries = {table.id: table.entries for table in here}
        copies = [
            one
            for one in self._copies or ()
            if one.locked or one.entries > entries.get(one.table, 0)
        ]

        def offer(copy: Backup) -> Group:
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
            forget = self._screen.fold(
                _("Forget it"),
                copy.key,
                lambda: row(Button(_("Forget this copy for good"), marks="page:forget")),
            )
            return group("split", what, forget, key=copy.key, data={"data-copy": copy.key})

        box = Field(
            _("The phrase that locks your copy"), "phrase", hint=_("Six words"), marks="unkept"
        )
        wrong = group(
            "",
            Para(_("That phrase opens none of these."), "small"),
            data={"data-when": "wrong-phrase"},
        )
        unlock = group(
            "form",
            box,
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
    def offer_copies(self, copies: list[Backup]) -> None:
        self._copies = sorted(copies, key=lambda copy: copy.kept, reverse=True)
