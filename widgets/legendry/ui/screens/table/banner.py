"""The picture and the name of the scene, above the story."""

from legendry.rules.world.whereabouts import heroes_elsewhere
from legendry.ui.screens.table.chair.journey import progress, running_clocks
from legendry.ui.screens.table.sides.whereabouts import in_a_line
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Group,
    Heading,
    Para,
    group,
    some,
)
from legendry.ui.shared.game_screens import Setting
from legendry.ui.shared.portraits.enlarging import enlargeable
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, shortened

ABOUT = "about the scene"
FACES = 8
TAGS = 6


def banner(screen: TableScreen, setting: Setting, controls: Blocks, is_led: bool = False) -> Group:
    """A phone shows only the name beside a strip of the picture, until the name is tapped.

    If `is_led`, Legendry runs the game, and it also says how far the story and its clocks have got.
    """
    sitting = screen.sitting
    away = heroes_elsewhere(setting.elsewhere)
    heroes = [hero.id for hero in sitting.game.characters(screen.view) if hero.id not in away]
    ids = [*heroes, *(npc.id for npc in setting.here if not npc.hidden)][:FACES]
    faces = (parts.face(sitting.picture(id), alt=screen.view.name(id)) for id in ids)
    tags = (Para(shortened(tag), "tag") for tag in setting.tags[-TAGS:])
    premise = Para(setting.premise, "premise") if setting.premise else None
    about = screen.toggle(Button("", style="opener", name=_("About this scene")), ABOUT)
    art, whole = sitting.picture(setting.shows), ABOUT in screen.opened
    clocks = running_clocks(screen.view) if is_led else []
    return group(
        f"banner on-art {'whole' if whole else 'slim'}{' with-clocks' * (len(clocks) > 1)}",
        enlargeable(art, setting.title, "art") if whole else parts.face(art, "art"),
        group("faces", faces),
        group(
            "caption",
            progress(screen.view) if is_led else None,
            group("scene-name", Heading(setting.title), in_a_line(screen.view, setting), about),
            clocks,
            some("tags", tags),
            premise,
        ),
        controls,
        key="banner",
        data={"data-under": ABOUT},
    )
