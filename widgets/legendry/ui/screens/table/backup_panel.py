"""The backup that the host's browser keeps of a table whose server may be thrown away."""

import re
from typing import ClassVar
from urllib.parse import quote

from legendry.ui.screens.backup_list import CARRYING_ON, backup_warning, phrase
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Heading,
    Link,
    Para,
    group,
    row,
    small,
)
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.parts import when
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act, action
from legendry.words import _

MYBINDER = "https://mybinder.org/"
_FEDERATION_HUB = re.compile(r"https://hub\.([\w-]+\.mybinder\.org)")
"""Matches a hub behind mybinder.org. Its own launch page is at the same name without `hub.`."""


class BackupPanel(TableScreen):
    name = "copy"
    remembered: ClassVar[dict[str, object]] = {"seen": bool}
    seen = False

    def facts(self) -> Facts:
        table = self.sitting.table
        notes = sum(note.revision for note in table.notes.values())
        stamp = [self.sitting.history.newest, notes, len(table.taken), *table.own_names.items()]
        return {"id": table.id, "stamp": stamp, "seen": self.seen}

    def _carrying_on(self) -> Blocks:
        """Links to a new launch. The first is on this host, where the browser has the backup."""
        visit = self.context.visit
        if not visit.venue.relaunch:
            return None
        anywhere = visit.venue.relaunch + quote(f"?{CARRYING_ON}=1", safe="")
        member = _FEDERATION_HUB.fullmatch(visit.origin)
        here = anywhere.replace(MYBINDER, f"https://{member[1]}/", 1) if member else anywhere
        return group(
            "row",
            Link(_("Carry on in a new launch"), here),
            Link(_("If that fails, launch elsewhere and open your save"), anywhere)
            if here != anywhere
            else None,
            data={"data-relaunch": ""},
        )

    def reminder(self) -> Blocks:
        """The notices about the backup that show at the top of every tab."""
        first = None
        if not self.seen:
            text = _(
                "This server will be thrown away. Your browser keeps a locked copy of the table:"
                " write down the phrase that opens it."
            )
            done = Button(_("I have it"), act(self.note_phrase), "btn main")
            first = group(
                "strip",
                Para(text),
                phrase(),
                done,
                key="phrase",
                data={"data-screen": self.name},
            )
        carrying_on = self._carrying_on()
        return (
            first,
            backup_warning(),
            when("overdue", _("A download is overdue."), "strip"),
            group("strip", carrying_on, data={"data-when": "gone"}) if carrying_on else None,
        )

    def body(self) -> Blocks:
        own = Field(
            _("A phrase of your own"), "phrase", hint=_("Eight letters or more"), marks="unkept"
        )
        change = group(
            "form",
            own,
            row(Button(_("Lock it with this instead"), style="btn main", marks="page:rephrase")),
            when("short-phrase", _("That is too short.")),
            tag="form",
        )
        return group(
            "card stack",
            Heading(_("This browser's copy")),
            Para(
                _(
                    "This table is kept on a server that may be thrown away. Binder's goes soon"
                    " after you stop, and after six hours at most."
                )
            ),
            when("copied", _("This browser has a copy.")),
            when("downloaded", _("Your last download is up to date.")),
            phrase(),
            small(
                _(
                    "A new launch asks for the phrase. Without it the copy cannot be opened, by"
                    " you or anyone."
                )
            ),
            self._carrying_on(),
            change,
        )

    @action
    def note_phrase(self) -> None:
        self.seen = True
