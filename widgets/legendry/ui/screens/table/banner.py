"""The picture and the name of the scene, above the story."""

from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Group,
    Heading,
    Para,
    group,
    some,
)
from legendry.ui.shared.game_screens import Setting
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import shortened

FACES = 8
TAGS = 6


def banner(screen: TableScreen, setting: Setting, controls: Blocks) -> Group:
    sitting = screen.sitting
    heroes = [hero.id for hero in sitting.game.characters(screen.view)]
    ids = [*heroes, *(npc.id for npc in setting.here if not npc.hidden)][:FACES]
    faces = (parts.face(sitting.picture(id), alt=screen.view.name(id)) for id in ids)
    tags = (Para(shortened(tag), "tag") for tag in setting.tags[-TAGS:])
    premise = Para(setting.premise, "premise") if setting.premise else None
    return group(
        "banner on-art",
        parts.face(sitting.picture(setting.shows), "art"),
        group("faces", faces),
        group("caption", Heading(setting.title), some("tags", tags), premise),
        controls,
        key="banner",
    )
