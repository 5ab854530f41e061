"""What Legend of the Elements gives the screens."""

from collections.abc import Iterator

from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.chair.terms import chance_of, terms_of
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.rolls import helpers_awaited
from legendry.rules.elements.ties.oaths import Oath, oaths_of
from legendry.rules.elements.world.cast import Npc
from legendry.rules.elements.world.splitting import gathering, groups_elsewhere
from legendry.rules.elements.world.tags import tags_on
from legendry.rules.state import View
from legendry.ui.elements import mc_tools, pages, pieces
from legendry.ui.elements.between_sessions import BetweenSessions
from legendry.ui.elements.card_tools import card_tools
from legendry.ui.elements.dock import MovesDock
from legendry.ui.elements.plan import amending
from legendry.ui.elements.sheet import ElementsSheet
from legendry.ui.elements.starting import STARTING
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Para, group, label, some
from legendry.ui.shared.game_screens import ChairPieces, Screens, Setting
from legendry.words import _, ngettext


def _setting(view: View) -> Setting:
    now = campaign(view)
    standing = _("Between sessions") if now.session else _("Setting up")
    return Setting(
        now.place,
        view.name(now.place),
        _("Session {number}", number=now.session) if now.in_session else standing,
        [npc for npc in view.all(Npc) if npc.here and npc.filed == "listed"],
        [str(tag.text) for tag in tags_on(view, now.place)],
        elsewhere=groups_elsewhere(view),
        gather=gathering(view),
    )


def _tracks(view: View, id: str) -> Blocks:
    hero = view.find(Character, id)
    tags = some("tags", (Para(pieces.tag_words(tag), "tag") for tag in tags_on(view, id)[-3:]))
    if hero is None:
        return tags
    chi, fortune = RULES.name("chi"), RULES.name("fortune")
    tracks = group(
        "tracks",
        parts.track(chi, parts.pips(chi, hero.chi, RULES.number("improvement", "cost"))),
        parts.track(fortune, parts.pips(fortune, hero.fortune, hero.max_fortune, "diamonds")),
    )
    wait = campaign(view).rolls - hero.last_roll
    quiet = view.seat.sees_secrets and hero.playing and wait > len(party(view))
    note = (
        Para(
            ngettext("Sat out {count} roll", "Sat out {count} rolls", wait),
            "status quiet",
            icon="quiet",
        )
        if quiet
        else None
    )
    return tracks, tags, note, None if hero.playing else Para(_("Away"), "status")


def _oaths(view: View) -> Blocks:
    lines = [Para(pieces.oath_line(view, oath), "typed") for oath in view.all(Oath)]
    return (label(_("Oaths still to keep")), lines) if lines else None


def _about_a_hero(view: View, id: str) -> Iterator[Blocks]:
    if look := view.get(Character, id).look:
        yield Para(" · ".join(map(str, look)), "typed")
    for oath in oaths_of(view, id):
        yield Para(f"“{oath.text}”", "typed", _("Your Oath to {name}:", name=view.name(oath.to)))


PART = Screens(
    dock=MovesDock,
    sheet=ElementsSheet,
    interval=BetweenSessions,
    starting=STARTING,
    setting=_setting,
    role=lambda view, id: str(view.get(Character, id).playbook.name),
    tracks=_tracks,
    card_tools=card_tools,
    scene_controls=mc_tools.scene_controls,
    behind_the_screen=mc_tools.behind_the_screen,
    at_a_glance=mc_tools.at_a_glance,
    settings=mc_tools.settings,
    about_a_roll=amending,
    shelves=pages.shelves,
    page=pages.page,
    adding=pages.adding,
    lore=pages.lore,
    promises=pages.promises,
    held_up_by=helpers_awaited,
    chair=ChairPieces(chance_of, terms_of, _oaths, _about_a_hero),
)
