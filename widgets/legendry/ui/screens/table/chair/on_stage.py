"""What Legendry offers, for the shared display. It can be read there, but not pressed."""

from legendry.rules.adventure.script import Finale
from legendry.rules.chair.chair import chair_of, offers_of
from legendry.ui.screens.table.chair.company import chosen_by
from legendry.ui.shared.blocks import Blocks, Group, Heading, Para, group
from legendry.ui.shared.sitting import Sitting
from legendry.words import _, listed


def offers_on_stage(sitting: Sitting) -> Group | None:
    view, offers = sitting.view, offers_of(sitting.view)

    def board(title: str, *lines: Blocks) -> Group:
        return group("on-offer", Heading(title, "label"), lines, key="on offer")

    if not chair_of(view):
        return None
    if (posed := offers.asking) and view.has(posed.of):
        title = _("A question for {name}", name=view.name(posed.of))
        return board(title, Para(str(posed.text), formatted=True))
    if sitting.game.running.is_over(view):
        return board(_("The end"), (Para(str(one.name), "gold") for one in view.all(Finale)[-1:]))
    if not (offers.approaches or offers.ways):
        return None

    def votes(id: str) -> str:
        names = chosen_by(sitting, offers, id)
        return _("Chosen by {names}.", names=listed(names)) if names else ""

    ways = [Para(votes(way.id), "gold", str(way.label)) for way in offers.ways]
    tries = (
        Para(chosen, label=str(one.attempt))
        if (chosen := votes(one.id))
        else Para(str(one.attempt))
        for one in offers.approaches
    )
    title = _("What do you do?")
    if view.has(offers.spotlight):
        title = _("{name}, what do you do?", name=view.name(offers.spotlight))
    return board(title, tries, ways)
