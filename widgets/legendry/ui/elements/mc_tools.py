"""The MC's tools: the scene, Plots, and the session."""

import re
from collections.abc import Iterator
from functools import partial

from legendry.rules.chair.chair import chair_of
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.sessions import EndSession
from legendry.rules.elements.heroes.characters import Character, SetPresence
from legendry.rules.elements.world.cast import (
    AddNpc,
    AddPlace,
    BringIn,
    MoveScene,
    Npc,
    Place,
    npcs_here,
)
from legendry.rules.elements.world.plots import DropPlot, HatchPlot, Plot, SpendPool
from legendry.rules.elements.world.tags import PlaceTag
from legendry.rules.world.cast import listed_of
from legendry.ui.elements import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Check,
    Field,
    Group,
    Heading,
    Para,
    group,
    row,
    small,
)
from legendry.ui.shared.setup_steps import name_field, wants_field
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, later

PLOTS = 2


def new_npc(screen: TableScreen) -> Blocks:
    def fields() -> Blocks:
        about = Field(_("What everyone can see"), "about", hint=_("Ink on both cuffs"))
        hidden = (
            Check(_("Hidden until revealed"), "hidden") if screen.sitting.runs_the_game else None
        )
        return name_field(screen, later("A nervous clerk")), about, wants_field(screen), hidden

    return screen.folded_form(_("Add someone"), _("Bring them in"), screen.do(AddNpc), fields)


def new_place(screen: TableScreen, key: str = "") -> Blocks:
    def fields() -> Blocks:
        about = Field(
            _("What everyone can see"), "about", hint=_("A thousand steps, and snow on every one")
        )
        hidden = (
            Check(_("Hidden until revealed"), "hidden", True)
            if screen.sitting.runs_the_game
            else None
        )
        return parts.text(_("Name"), "name", later("The mountain shrine")), about, hidden

    return (
        screen.folded_form(_("New place"), _("Add it"), screen.do(AddPlace), fields, key)
        if screen.seat.is_gm
        else None
    )


def bringing_in(screen: TableScreen) -> Blocks:
    """The form that brings in someone who is elsewhere, or who is here and still hidden."""
    if not (away := [npc for npc in listed_of(screen.view, Npc) if npc.hidden or not npc.here]):
        return None
    return screen.folded_form(
        _("Bring someone in"),
        _("Bring them in"),
        screen.do(BringIn),
        lambda: screen.picker(_("Who"), "npc", away),
    )


def scene_controls(screen: TableScreen) -> Iterator[Blocks]:
    view, now = screen.view, campaign(screen.view)
    if elsewhere := [place for place in listed_of(view, Place) if place.id != now.place]:
        unseen_first = sorted(elsewhere, key=lambda place: not place.hidden)
        yield screen.form(
            _("Go there"),
            screen.do(MoveScene, "environment-tags"),
            screen.picker(_("Move the scene to"), "place", unseen_first),
        )

    def tagging() -> Blocks:
        return parts.text(_("Tag"), "text", later("Slippery")), screen.picker(
            _("Who or what gets it"), "bearer", [view.thing(now.place), *npcs_here(view)]
        )

    tag = screen.folded_form(
        _("Add a Tag"), _("Place the Tag"), screen.do(PlaceTag, "environment-tags tags"), tagging
    )
    yield pieces.tag_chips(screen, now.place)
    yield group("folds", new_place(screen), new_npc(screen), bringing_in(screen), tag)
    if now.in_session:
        note = (
            _("What this session has left open will wait for the next.")
            if screen.sitting.decisions
            else _("Shows a recap, and drafts “Previously…”.")
        )
        yield screen.offer(_("End session {number}", number=now.session), note, EndSession())


def _plot(screen: TableScreen, plot: Plot) -> Group:
    name = screen.view.name(plot.id)
    advance = screen.icon(
        "plus", _("Advance “{name}” for 1 Chi", name=name), SpendPool(plot=plot.id), "mc-chi"
    )
    steps = [re.sub(r"^\d+[.)] *", "", line) for line in str(plot.notes).splitlines()]
    coming = (
        _("Next: {words}", words=steps[plot.progress])
        if plot.progress < len(steps) == plot.steps
        else str(plot.notes)
    )
    words = group(
        "words",
        Heading(name, level=3),
        Para(
            coming, "small brief", _("{filled} of {of}", filled=plot.progress, of=plot.steps) + "."
        ),
    )
    return group(
        "card dial private", parts.clock(plot.progress, plot.steps), words, advance, key=plot.id
    )


def _plot_tools(screen: TableScreen) -> Iterator[Blocks]:
    plots = screen.view.all(Plot)

    def editing(plot: Plot) -> Blocks:
        return (
            _plot(screen, plot),
            screen.editor(plot),
            row(screen.button(_("End this Plot"), DropPlot(plot=plot.id))),
        )

    def hatching() -> Blocks:
        return parts.text(_("Name"), "name", later("The general gathers an army")), parts.number(
            _("Steps"), "steps", 4
        )

    def spending() -> Blocks:
        which = screen.picker(_("Plot to advance"), "plot", plots, nobody=_("No Plot"))
        return (
            parts.number(RULES.name("chi"), "amount", 1),
            which,
            Field(_("Secret note"), "note", hint=_("The spy is paid")),
        )

    yield small(screen.say(RULES["mc-chi"].text))
    yield (
        screen.fold(screen.view.name(plot.id), plot.id, partial(editing, plot)) for plot in plots
    )
    yield screen.folded_form(
        _("New Plot"), _("Start the Plot"), screen.do(HatchPlot, "mc-chi"), hatching
    )
    if campaign(screen.view).chi:
        yield screen.folded_form(
            _("Spend another amount"), _("Spend it"), screen.do(SpendPool, "mc-chi"), spending
        )


def behind_the_screen(screen: TableScreen) -> Iterator[Blocks]:
    yield parts.heading(
        _("Secret Plots"), _("{chi} Chi to spend", chi=campaign(screen.view).chi), "lock"
    )
    running = sorted(screen.view.all(Plot), key=lambda plot: plot.progress >= plot.steps)
    yield (_plot(screen, plot) for plot in running[:PLOTS])
    yield screen.fold(_("All Plots"), "plots", lambda: _plot_tools(screen))


def at_a_glance(screen: TableScreen) -> Blocks:
    now = campaign(screen.view)
    about = screen.say(screen.view.get(Place, now.place).about)
    pool = _("The MC holds {chi} Chi", chi=now.chi)
    if chair_of(screen.view):
        pool = _("Legendry holds {chi} Chi", chi=now.chi) if now.chi else ""
    is_shown = about and not chair_of(screen.view)  # Legendry has just told it.
    return Para(about, "quote typed", formatted=True) if is_shown else None, small(pool)


def settings(screen: TableScreen) -> Iterator[Blocks]:
    yield screen.editor(campaign(screen.view))
    words = {"absent": _("Away"), "retired": _("Retired"), "dead": _("Dead")}
    for hero in screen.view.all(Character):
        if hero.presence != "present":
            name = screen.view.name(hero.id)
            back = screen.button(
                _("Back in play"), SetPresence(character=hero.id, presence="present"), about=name
            )
            yield group("split", Para(words[hero.presence], label=name), back, key=hero.id)
