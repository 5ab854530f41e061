"""What several of this game's screens show."""

from collections.abc import Iterable

from legendry.rules.elements.book import RULES, STATS
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.known_moves import MoveRequest
from legendry.rules.elements.moves.shape import Move, told_aloud
from legendry.rules.elements.rolls import NO_STAT
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.world.cast import people
from legendry.rules.elements.world.tags import ClearTag, PlaceTag, Tag, severity_name, tags_on
from legendry.rules.state import Thing, View
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Choices,
    Do,
    Group,
    Option,
    Para,
    Select,
    group,
    options,
    some,
)
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import Text, _, shortened, signed


def others(view: View, besides: str) -> list[Thing]:
    return [someone for someone in people(view, besides) if someone.id != besides]


def tag_words(tag: Tag) -> str:
    text = shortened(str(tag.text))
    return f"{text} · {severity_name(tag.severity)}" if tag.severity else text


def tag_chips(screen: TableScreen, bearer: str) -> Group | None:
    """A bearer's Tags, each with a button that clears it if this seat may."""

    def chip(tag: Tag) -> Group:
        clear = screen.icon(
            "close", _("Clear the Tag “{tag}”", tag=tag.text), ClearTag(tag=tag.id), "tags"
        )
        return group("tag", Para(tag_words(tag)), clear, key=tag.id)

    return some("tags", map(chip, tags_on(screen.view, bearer)))


def tag_form(screen: TableScreen, bearer: str, example: Text, rule: str = "tags") -> Blocks:
    if not screen.may(PlaceTag, owed=None):
        return None
    do = screen.do(PlaceTag, rule, bearer=bearer)
    return screen.folded_form(
        _("Add a Tag"),
        _("Place the Tag"),
        do,
        lambda: parts.text(_("Tag"), "text", example),
        f"tag {bearer}",
    )


def oath_line(view: View, oath: Oath) -> str:
    return _(
        "{name} to {other}: “{oath}”",
        name=view.name(oath.by),
        other=view.name(oath.to),
        oath=oath.text,
    )


def stats(hero: Character) -> Group:
    return group(
        "stats", (Para(RULES.name(stat), label=signed(value)) for stat, value in hero.stats.items())
    )


def asked_for(view: View, hero: str) -> Blocks:
    """The moves that a hero is waiting to hear about."""
    return [
        Para(
            _("Waiting for the MC to agree to {move}", move=one.known.move.name),
            "small",
            icon="wait",
        )
        for one in view.all(MoveRequest)
        if one.character == hero
    ]


def stat_names(stats: Iterable[str] = STATS) -> list[tuple[str, str]]:
    return [(stat, RULES.name(stat)) for stat in stats]


def stat_instead(value: str | None, saves: Do | None = None) -> Select:
    offered = [("", _("The move's usual stat")), (NO_STAT, _("No stat")), *stat_names()]
    return Select(_("Stat"), "plan.stat", options(offered), value or "", saves)


def picks(count: int, up_to: bool) -> str:
    return (
        _("Choose up to {count}", count=count)
        if up_to and count > 1
        else _("Choose {count}", count=count)
    )


def outcomes(move: Move) -> Blocks:
    results = (
        Para(
            f"{RULES.say(one.text)} {picks(one.choose, one.up_to) + '.' if one.choose else ''}",
            "typed",
            RULES.name(tier),
        )
        for tier, one in (("full", move.full), ("partial", move.partial))
        if one
    )
    return results, parts.bullets(RULES.say(option.text) for option in move.options)


def how_it_is_used(move: Move) -> str:
    """Which stat a move rolls, or that it is told aloud."""
    if not move.rolled:
        return told_aloud()
    return (
        _("Roll with {stat}.", stat=RULES.name(move.stat)) if move.stat else _("Roll with no stat.")
    )


def moves_offered(
    legend: str,
    name: str,
    moves: Iterable[tuple[Move, Text]],
    picked: Iterable[str],
    many: bool = False,
) -> Choices:
    """Moves to pick from, each with its trigger, its stat and the playbook to name beside it."""
    offered = (
        Option(
            move.id,
            f"{move.name} ({source})" if source else str(move.name),
            RULES.say(move.text),
            how_it_is_used(move),
        )
        for move, source in moves
    )
    return Choices(legend, name, (*offered,), (*picked,), "tall moves-offered", many)
