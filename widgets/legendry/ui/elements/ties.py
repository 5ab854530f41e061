"""One person's Oaths and Respect, both ways."""

from collections.abc import Iterator

from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.moves.declaring import DeclareMove
from legendry.rules.elements.rolls import BREAK_OATH, Plan
from legendry.rules.elements.ties.oaths import FulfilOath, Oath, ReleaseOath, SwearOath
from legendry.rules.elements.ties.respect import Respect, SetRespect
from legendry.ui.elements import pieces
from legendry.ui.elements.dock_actions import MoveActions
from legendry.ui.elements.web import web
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Group, Para, group, label, row, small
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act_elsewhere
from legendry.words import _, later, shortened

IN_SIGHT = 5


def _breaking(screen: TableScreen, oath: Oath, about: str) -> Blocks:
    """The Break button. It picks the move in the dock or, on a sheet with no dock, declares it."""
    command = DeclareMove(character=oath.by, plan=Plan(move=BREAK_OATH, oath=oath.id))
    button = screen.button(_("Break"), command, "break-oath", about=about)
    if button is None or screen.sitting.alone:
        return screen.leading_to_the_story(button)
    pick = button._replace(
        do=act_elsewhere(MoveActions.pick_oath_to_break, oath=oath.id).under("break-oath")
    )
    return screen.leading_to_the_story(group("whole", pick, data={"data-screen": Dock.name}))


def _oath(screen: TableScreen, id: str, oath: Oath) -> Group:
    view, text = screen.view, str(oath.text)
    if oath.by != id:
        return group(
            "entry", Para(text, "typed", _("From {name}:", name=view.name(oath.by))), key=oath.id
        )
    about = shortened(text)
    breaking = _breaking(screen, oath, about) if view.find(Character, id) else None
    fulfil = screen.button(_("Fulfil"), FulfilOath(oath=oath.id), "fulfil-oath", about=about)
    release = screen.button(_("Call off"), ReleaseOath(oath=oath.id), "oaths", about=about)
    return group(
        "entry stack",
        Para(text, "typed", _("To {name}:", name=view.name(oath.to))),
        row(fulfil, breaking, release),
        key=oath.id,
    )


def _respect(screen: TableScreen, one: Respect) -> Group:
    names = {"giver": screen.view.name(one.giver), "receiver": screen.view.name(one.receiver)}
    end = screen.icon(
        "close",
        _("End the Respect of {giver} for {receiver}", **names),
        SetRespect(giver=one.giver, receiver=one.receiver, held=False),
        "respect",
    )
    return group("chip", Para(_("Respect from {giver} for {receiver}", **names)), end, key=one.id)


def ties(screen: TableScreen, id: str) -> Iterator[Blocks]:
    view = screen.view
    own = screen.seat.plays(id) and bool(party(view)[1:] or pieces.others(view, id))
    oaths = sorted(
        (one for one in view.all(Oath) if id in (one.by, one.to)), key=lambda one: one.by != id
    )
    respect = [one for one in view.all(Respect) if id in (one.giver, one.receiver)]

    def whom(legend: str, name: str) -> Blocks:
        return screen.picker(legend, name, pieces.others(view, id))

    def swearing() -> Blocks:
        return parts.text(_("The Oath"), "text", later("I will see this through with you.")), whom(
            _("To"), "to"
        )

    yield label(RULES.name("oaths"))
    yield (
        screen.first_few(f"oaths {id}", oaths, lambda one: _oath(screen, id, one), IN_SIGHT)
        if oaths
        else small(_("None."))
    )
    if own:
        yield screen.folded_form(
            _("Swear an Oath"), _("Swear it"), screen.do(SwearOath, "oaths", by=id), swearing
        )
    yield label(RULES.name("respect"))
    yield (
        group(
            "row",
            screen.first_few(f"respect {id}", respect, lambda one: _respect(screen, one), IN_SIGHT),
        )
        if respect
        else small(_("None."))
    )
    name = view.name(id)
    give = (
        screen.folded_form(
            _("Add Respect from {name}", name=name),
            _("Add it"),
            screen.do(SetRespect, "respect", giver=id),
            lambda: whom(_("Who has earned it"), "receiver"),
            "respects",
        )
        if own
        else None
    )
    earn = (
        screen.folded_form(
            _("Add Respect for {name}", name=name),
            _("Add it"),
            screen.do(SetRespect, "respect", receiver=id),
            lambda: whom(_("Who gives it"), "giver"),
            "respected",
        )
        if own and screen.seat.is_gm
        else None
    )
    picture = (
        screen.fold(
            _("The web of Oaths and Respect"),
            "web",
            lambda: web(screen.sitting, id, oaths, respect),
        )
        if oaths or respect
        else None
    )
    yield group("folds", give, earn, picture)
