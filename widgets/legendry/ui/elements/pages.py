"""This game's part of the campaign book."""

from collections.abc import Iterator

from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.world.cast import MoveNpc, MoveScene, Npc, Place, Reveal
from legendry.rules.elements.world.plots import Plot
from legendry.rules.elements.world.tags import tags_on
from legendry.rules.elements.world.truths import EstablishTruth, StrikeTruth, Truth
from legendry.rules.state import View
from legendry.rules.world.cast import listed_of
from legendry.rules.world.pronouns import pronouns_of
from legendry.ui.elements import pieces
from legendry.ui.elements.mc_tools import new_npc, new_place
from legendry.ui.elements.playbook_choice import playbook_choice
from legendry.ui.elements.ties import ties
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Group, Heading, Para, group, row
from legendry.ui.shared.game_screens import Shelf
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, later

TRUTHS = 6


def shelves(view: View) -> Iterator[Shelf]:
    here = campaign(view).place
    yield Shelf(_("People"), sorted(view.all(Npc), key=lambda npc: not npc.here))
    yield Shelf(_("Places"), sorted(view.all(Place), key=lambda place: place.id != here))
    yield Shelf(_("Heroes"), [hero for hero in view.all(Character) if hero.made])


def page(screen: TableScreen, id: str) -> Iterator[Blocks]:
    view = screen.view
    npc, place = view.find(Npc, id), view.find(Place, id)
    reveal = (
        screen.button(_("Reveal"), Reveal(thing=id), style="btn main")
        if (member := npc or place) and member.hidden
        else None
    )
    go = (
        screen.button(_("Go there"), MoveScene(place=id), "environment-tags")
        if place and id != campaign(view).place
        else None
    )
    yield row(reveal, screen.leading_to_the_story(go))
    yield pieces.tag_chips(screen, id)
    where = None
    if npc and screen.sitting.runs_the_game:
        places = listed_of(view, Place)
        title = _("At: {place}", place=view.name(npc.place)) if npc.place else _("Not in any place")
        where = screen.fold(
            title,
            "where",
            lambda: screen.picker(
                _("Where {pronouns:she is|he is|they are}", pronouns=pronouns_of(view, id)),
                "place",
                places,
                npc.place,
                _("Not in any place"),
                screen.do(MoveNpc, npc=id),
            ),
        )
    tags = tags_on(view, id)
    reword = (
        screen.fold(_("Reword the Tags"), "tags", lambda: map(screen.editor, tags))
        if tags and screen.seat.is_gm
        else None
    )
    add = (
        pieces.tag_form(screen, id, later("Poorly lit"), "environment-tags")
        if place
        else pieces.tag_form(screen, id, later("Rattled"))
    )
    yield group("folds", where, add, reword)
    if (
        place
        and screen.sitting.runs_the_game
        and (there := [one.id for one in listed_of(view, Npc) if one.place == id])
    ):
        yield Para(view.names(there[:20]), label=_("Here:"))
    if not place:
        yield ties(screen, id)


def adding(screen: TableScreen) -> Blocks:
    truth = parts.text(
        _("Something that is now true"), "text", later("The old treaty was never signed.")
    )
    establish = screen.folded_form(
        _("New fact"), _("Add it as a fact"), screen.do(EstablishTruth), lambda: truth
    )
    hero = screen.fold(
        _("Add a player's character"),
        "join",
        lambda: playbook_choice(screen, screen.leading_to_the_story),
        closes=True,
    )
    return new_npc(screen), new_place(screen), (establish, hero) if screen.seat.is_gm else None


def lore(screen: TableScreen) -> Blocks:
    def line(truth: Truth) -> Group:
        def editing() -> Blocks:
            return screen.editor(truth), row(
                screen.button(_("Remove this fact"), StrikeTruth(truth=truth.id))
            )

        edit = screen.fold(_("Edit"), truth.id, editing) if screen.seat.is_gm else None
        return group("split entry", Para(str(truth.text), "typed"), edit, key=truth.id)

    truths = screen.first_few("truths", screen.view.all(Truth)[::-1], line, TRUTHS)
    return (
        group("stack", Heading(_("Facts of the story"), "label ruled"), truths, key="truths")
        if truths
        else None
    )


def promises(view: View) -> Iterator[tuple[str, str]]:
    yield from ((oath.by, pieces.oath_line(view, oath)) for oath in view.all(Oath))
    yield from (("", str(truth.text)) for truth in view.all(Truth))
    yield from (
        ("", _("Secret Plot: {name}. {notes}", name=plot.name, notes=plot.notes))
        for plot in view.all(Plot)
    )
