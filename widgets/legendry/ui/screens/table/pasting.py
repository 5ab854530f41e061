"""Pasting a list into the Cast, and seeing what was understood before it is added."""

from collections.abc import Iterator

from legendry.rules.listing import read_list
from legendry.rules.refusal import Refusal
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Choices, Field, Para, group, options, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act, action
from legendry.words import Typed, _, ngettext, shortened


class PastingScreen(TableScreen):
    _pasted = ""

    def pasting(self) -> Blocks:
        return (
            self.fold(_("Paste a list"), "paste", self._form, closes=True)
            if self.sitting.runs_the_game
            else None
        )

    def _form(self) -> Blocks:
        command = self.sitting.game.add_listed
        kinds = options((id, title) for id, (title, _kind) in command.kinds.items())
        hint = _("Old Bao: sells umbrellas / owes the Governor money")
        box = Field(
            _("One to a line, as Name: look / secret, or copied from a spreadsheet"),
            "text",
            "",
            hint,
            "long",
            act(self.read_pasted),
            style="tall",
            marks="eager unsaved",
        )
        which = (
            Choices(_("They are"), "kind", kinds, (kinds[0].value,), "chips") if kinds[1:] else None
        )
        understood = group("stack understood", self._understood(), key="understood")
        return self.form(_("Add them all"), self.do(command), which, box, understood)

    def _understood(self) -> Iterator[Blocks]:
        try:
            rows = read_list(self._pasted) if self._pasted.strip() else []
        except Refusal as refusal:
            yield Para(str(refusal), "prompt")
            return
        if not rows:
            return
        yield small(
            ngettext(
                "{count} was understood. It will start hidden.",
                "{count} were understood. They will start hidden.",
                len(rows),
            )
        )
        kinds = (kind for _title, kind in self.sitting.game.add_listed.kinds.values())
        known = {self.say(one.name).casefold() for kind in kinds for one in self.view.all(kind)}
        for one in rows:
            again = (
                small(_("This name is in use already.")) if one.name.casefold() in known else None
            )
            known.add(one.name.casefold())
            told = Para(one.about, "typed", shortened(one.name))
            yield group("entry", told, parts.secret(one.secret), again)

    @action
    def read_pasted(self, text: Typed) -> None:
        self._pasted = text

    @action
    def unfold(self, key: Typed, on: bool) -> None:
        self._pasted = self._pasted if key != "paste" else ""
        super().unfold(key, on)
