"""What the Director finds inside the cards beside the story: a hero's, an NPC's and the Scene's."""

from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.legend.scenes import (
    Scene,
    SetPresent,
    current_scene,
    scenes_of_act,
)
from legendry.rules.leyenda.legend.splitting import SendHeroes, groups_elsewhere, heroes_here
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.ui.leyenda import tracks
from legendry.ui.leyenda.pages import npc_controls
from legendry.ui.leyenda.scenes import who_is_here
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Choices, group, options, row
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, later


def _sending(screen: TableScreen, hero: Character, now: Scene) -> Blocks:
    view = screen.view
    away = next((one for one in groups_elsewhere(view) if hero.id in one.heroes), None)

    def contents() -> Blocks:
        beside = [view.thing(id) for id in (away.heroes if away else heroes_here(view))]
        names = options(screen.sitting.distinct_names(beside).items())
        who = Choices(_("Who goes"), "characters[]", names, (hero.id,), "chips wraps", many=True)
        own = away.where if away else now.id
        others = [one for one in scenes_of_act(view, "open", "cliffhanger") if one.id != own]
        where = screen.picker(_("Where to"), "scene", others, nobody=_("A new Scene"))
        title = parts.text(_("The new Scene's title"), "name", later("Meanwhile, on the road"))
        do = screen.do(SendHeroes, "cliffhanger", leaving=now.id)
        form = screen.form(_("Send them"), do, who, where if others else None, title)
        return group("stack inside", form, data={"data-closes": hero.id})

    here = hero.id in now.cast
    step = SetPresent(someone=hero.id, present=not here)
    words = _("Leave the Scene") if here else _("Bring into the Scene")
    return (
        row(screen.button(words, step, "converge") if here or away else None),
        screen.fold(_("Send elsewhere"), f"send {hero.id}", contents) if party(view)[1:] else None,
    )


def card_tools(screen: TableScreen, id: str) -> Blocks:
    now = current_scene(screen.view)
    match thing := screen.view.thing(id):
        case Character():
            own = tracks.abilities(screen, thing), tracks.insights(screen, thing)
            return own, _sending(screen, thing, now) if now else None
        case Npc():
            return npc_controls(screen, thing)
        case Scene():
            return who_is_here(screen, thing)
    return None
