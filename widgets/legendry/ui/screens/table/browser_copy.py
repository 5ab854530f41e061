"""The copy that the host's browser keeps, where the server may be thrown away."""

import json
from typing import ClassVar

from legendry.table.keys import KEEPER, Access, Keyring
from legendry.table.saves import ending_line, file_name, header_line, picture_line
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Group,
    Heading,
    Link,
    Para,
    group,
    row,
    small,
)
from legendry.ui.shared.page import Message
from legendry.ui.shared.parts import when
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Bytes, act, action
from legendry.ui.shared.transfers import PIECE
from legendry.words import _

LINES_AT_ONCE = 400


class BrowserCopy(TableScreen):
    name = "copy"
    remembered: ClassVar[dict[str, object]] = {"seen": bool}
    seen = False

    def facts(self) -> Message:
        table, visit = self.sitting.table, self.context.visit
        notes = sum(note.revision for note in table.notes.values())
        stamp = [self.sitting.history.newest, notes, len(table.taken)]
        waking = ""
        if lobby := visit.venue.lobby:
            key = Keyring(lobby).key(Access(table.id, KEEPER))
            waking = f"{visit.venue.guest_path}keeper?table={table.id}&key={key}"
        return {"id": table.id, "stamp": stamp, "waking": waking, "seen": self.seen}

    def _phrase(self) -> Group:
        return group(
            "row",
            Para(_("Your phrase:")),
            group("phrase", tag="code", data={"data-phrase": "", "translate": "no"}),
        )

    def reminder(self) -> Blocks:
        """For the top of every tab."""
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
                self._phrase(),
                done,
                key="phrase",
                data={"data-screen": self.name},
            )
        failed = _(
            "This browser cannot keep a copy: its storage is full or blocked. Download a save"
            " before you stop."
        )
        return (
            first,
            when("uncopied", failed, "strip bad"),
            when("overdue", _("A download is overdue."), "strip"),
        )

    def body(self) -> Blocks:
        relaunch = self.context.visit.venue.relaunch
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
            self._phrase(),
            small(
                _(
                    "A new launch asks for the phrase. Without it the copy cannot be opened, by"
                    " you or anyone."
                )
            ),
            group("", Link(_("Carry on in a new launch"), relaunch), data={"data-relaunch": ""})
            if relaunch
            else None,
            change,
        )

    @action
    def note_phrase(self) -> None:
        self.seen = True

    @action
    def lines_from(self, first: int) -> Bytes:
        """Some entries from this number on, and all that goes around them in a save."""
        table, lines, size = self.sitting.table, [], 0
        newest, pictures = table.history.newest, table.picture_names()
        for line in table.stored(first - 1, min(first + LINES_AT_ONCE, newest)):
            lines.append(line)
            size += len(line)
            if size > PIECE and len(lines) > 1:
                break
        about = {
            "entries": newest,
            "pictures": pictures,
            "title": table.title,
            "name": file_name(table),
        }
        ends = {"header": header_line(table), "ending": ending_line(table, newest, len(pictures))}
        return Bytes(json.dumps({"lines": lines, **about, **ends}).encode())

    @action
    def line_of_picture(self, name: str) -> Bytes:
        return Bytes(picture_line(self.sitting.table.picture(name) or b"").encode())
