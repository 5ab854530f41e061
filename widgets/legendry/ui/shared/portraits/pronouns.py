"""A person's pronouns beside their name, and the controls that choose them."""

from legendry.rules.state import Thing
from legendry.rules.world.pronouns import OFFERED, Person, SetPronouns
from legendry.ui.shared.blocks import Blocks, Button, Field, Group, Heading, Para, group
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def name_heading(name: str, thing: Thing) -> Group:
    """A page's heading, with the pronouns beside it if the thing has any."""
    shown = thing.pronouns_shown if isinstance(thing, Person) else ""
    return group("named", Heading(name), Para(shown, "pronouns typed") if shown else None)


def pronouns_field(person: Person) -> Group:
    """A box for a form's `pronouns`, which a tap on one of the usual sets fills in."""
    return group(
        "naming pronouns-field",
        Field(_("Pronouns"), "pronouns", person.pronouns_shown, _("Optional")),
        (Button(str(name), style="pill", marks="page:fill") for name in OFFERED.values()),
    )


def pronouns_fold(screen: TableScreen, thing: Thing) -> Blocks:
    """The form that changes a person's pronouns, for a seat that may."""
    if not (isinstance(thing, Person) and screen.may(SetPronouns, thing=thing.id)):
        return None
    do = screen.do(SetPronouns, thing=thing.id)
    return screen.folded_form(_("Pronouns"), _("Save"), do, lambda: pronouns_field(thing))
