"""What the MC finds inside the cards beside the story: a hero's, an NPC's and the place's."""

from collections.abc import Iterator

from legendry.rules.elements.campaign.campaign import place_of
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.world.cast import MoveNpc, Npc, Place, Reveal
from legendry.rules.elements.world.splitting import SendHeroes
from legendry.rules.world.cast import listed_of
from legendry.ui.elements import mc_tools, pieces, tracks
from legendry.ui.shared.blocks import Blocks, Choices, group, options, row, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, later


def _sending(screen: TableScreen, hero: Character) -> Blocks:
    view, here = screen.view, place_of(screen.view, hero.id)

    def fields() -> Blocks:
        taken = {place_of(view, other.id) for other in party(view)}
        places = sorted(listed_of(view, Place), key=lambda place: place.id not in taken)
        if not (others := [place for place in places if place.id != here]):
            return small(_("There is nowhere else yet. Add a place first."))
        beside = [other for other in party(view) if place_of(view, other.id) == here]
        names = options(screen.sitting.distinct_names(beside).items())
        who = Choices(_("Who goes"), "characters[]", names, (hero.id,), "chips wraps", many=True)
        where = screen.picker(_("Where to"), "place", others)
        return screen.form(_("Send them"), screen.do(SendHeroes), who, where)

    def contents() -> Blocks:
        form = group("stack inside", fields(), data={"data-closes": hero.id})
        return form, mc_tools.new_place(screen, f"new place {hero.id}")

    if not (hero.playing and party(view)[1:]):
        return None
    return screen.fold(_("Send elsewhere"), f"send {hero.id}", contents)


def _npc(screen: TableScreen, npc: Npc) -> Iterator[Blocks]:
    reveal = screen.button(_("Reveal"), Reveal(thing=npc.id), style="btn main")
    yield row(reveal if npc.hidden else None, screen.button(_("Send away"), MoveNpc(npc=npc.id)))
    yield pieces.tag_chips(screen, npc.id), pieces.tag_form(screen, npc.id, later("Rattled"))


def _place(screen: TableScreen, place: Place) -> Iterator[Blocks]:
    yield pieces.tag_chips(screen, place.id)
    yield pieces.tag_form(screen, place.id, later("Poorly lit"), "environment-tags")
    yield mc_tools.bringing_in(screen)
    if hidden := [one for one in listed_of(screen.view, Place) if one.hidden]:
        yield screen.folded_form(
            _("Reveal a place"),
            _("Reveal"),
            screen.do(Reveal),
            lambda: screen.picker(_("Which place"), "thing", hidden),
        )


def card_tools(screen: TableScreen, id: str) -> Blocks:
    match thing := screen.view.thing(id):
        case Character():
            own = tracks.chi_and_fortune(screen, thing), tracks.tags(screen, thing)
            return own, _sending(screen, thing)
        case Npc():
            return _npc(screen, thing)
        case Place():
            return _place(screen, thing)
    return None
