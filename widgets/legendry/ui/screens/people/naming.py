"""The form in which a person's own name is set or erased."""

from functools import partial

from legendry.ui.shared.blocks import Blocks, Button, Field
from legendry.ui.shared.table_screen import TableTool
from legendry.ui.shared.taps import Notice, Query, act, act_on_input, action
from legendry.ui.shared.visit import Venue
from legendry.words import Typed, _


def name_box(label: str, value: str, venue: Venue) -> Field:
    """A server that may be thrown away is a public one, so there it suggests a nickname."""
    hint = _("Optional") if venue.rests_after is None else _("Optional. Use a nickname here.")
    return Field(label, "name", value, hint)


class Naming(TableTool):
    def form(self, seat: str, label: str) -> Blocks:
        name = self.view.own_names.get(seat, "")
        erase = Button(_("Erase the name"), act(self.set_own_name, seat=seat, name=""))
        return self.screen.form(
            _("Save the name"),
            act_on_input(partial(self.set_own_name, seat=seat)),
            name_box(label, name, self.screen.context.visit.venue),
            beside=erase if name else None,
        )

    @action
    def set_own_name(self, seat: Query, name: Typed) -> Notice:
        self.sitting.table.set_own_name(self.sitting.id, name, of=seat)
        self.sitting.catch_up()
        if seat not in self.view.own_names:
            return Notice(_("The name is erased."))
        return Notice(_("The table now sees: {name}", name=self.sitting.called(seat)))
