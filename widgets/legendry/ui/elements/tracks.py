"""A hero's Chi, Fortune and Tags with their controls, for the sheet and for the running screen."""

from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.counters import Counter, Tally
from legendry.rules.elements.world.tags import TAG_EXAMPLES, next_severity
from legendry.rules.overrides import StepTrack
from legendry.ui.elements import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Group, Para, group, label, row, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def _track(screen: TableScreen, hero: Character, field: str, of: int, style: str = "") -> Group:
    less, more = (
        screen.do(StepTrack, thing=hero.id, field=field, by=by)
        if screen.may(StepTrack, thing=hero.id, field=field)
        else None
        for by in (-1, 1)
    )
    filled, name = getattr(hero, field), RULES.name(field)
    is_full = field == "fortune" and filled >= of
    return parts.track(name, parts.pips(name, filled, of, style, less, None if is_full else more))


def chi_and_fortune(screen: TableScreen, hero: Character) -> Group:
    return group(
        "tracks large",
        _track(screen, hero, "chi", RULES.number("improvement", "cost")),
        _track(screen, hero, "fortune", hero.max_fortune, "diamonds"),
    )


def tags(screen: TableScreen, hero: Character) -> Blocks:
    add = pieces.tag_form(screen, hero.id, TAG_EXAMPLES[next_severity(screen.view, hero.id)])
    return label(RULES.name("tags")), pieces.tag_chips(screen, hero.id) or small(_("None.")), add


def counter(screen: TableScreen, one: Counter) -> Group:
    fewer = screen.icon(
        "minus", _("{counter}: one fewer", counter=one.name), Tally(counter=one.id, change=-1)
    )
    more = screen.icon(
        "plus", _("{counter}: one more", counter=one.name), Tally(counter=one.id, change=1)
    )
    count = row(fewer, Para(str(one.value), "count"), more)
    return group("split", label(str(one.name)), count, key=one.id)
