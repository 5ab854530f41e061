"""What several of this game's screens show."""

from collections.abc import Iterable, Iterator, Sequence

from legendry.rules.commands import Command
from legendry.rules.decisions import Decision
from legendry.rules.leyenda.book import ABILITIES, RULES
from legendry.rules.leyenda.decisions.phases import UNDECIDED
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.heroes.creation import BeginCharacter, FormBond, likely_option
from legendry.rules.leyenda.heroes.strikes import GiveStrike, usable_abilities
from legendry.rules.leyenda.roles.chorus import CHORUS, RegardPrinciple, regards
from legendry.rules.leyenda.roles.prompts import goal_cue
from legendry.rules.leyenda.scenario.scenarios import Background, Principle
from legendry.rules.state import GM, View
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Check,
    Choices,
    Field,
    Para,
    Select,
    group,
    label,
    options,
    row,
)
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import Text, _

REGARD_TONES = {"upheld": "good", "bent": "mixed", "broken": "bad"}


def open_decisions(screen: TableScreen, kind: str) -> list[Decision]:
    return [one for one in screen.sitting.decisions if one.kind == kind]


def open_about(screen: TableScreen, kind: str, about: str) -> Decision | None:
    return next((one for one in open_decisions(screen, kind) if one.about == about), None)


def option_buttons(
    screen: TableScreen, decision: Decision, rule: str = "", only: type[Command] = Command
) -> list[Button]:
    """A button for each option that this seat may send."""
    return [
        Button(one.label, screen.sends(one.command, rule))
        for one in decision.options
        if isinstance(one.command, only) and screen.sitting.may_send(one.command)
    ]


def waiting_on(screen: TableScreen, *decisions: Decision | None) -> Blocks:
    """A line for each of those who have to answer these Decisions."""
    asked = dict.fromkeys(one.of for one in decisions if one)
    heroes = screen.view.names(of for of in asked if of not in (GM, CHORUS))
    return (
        parts.waiting_for(heroes) if heroes else None,
        waiting_for_chorus() if CHORUS in asked else None,
        waiting_for_director() if GM in asked else None,
    )


def ability_select(value: str | None = None, abilities: Iterable[str] = ABILITIES) -> Select:
    return Select(_("Ability"), "ability", options((id, RULES.name(id)) for id in abilities), value)


def pending_check() -> Check:
    return Check(_("Let them try to Avoid or Reduce it first"), "pending")


def strike_form(
    screen: TableScreen,
    heroes: Sequence[Character],
    ability: str | None = None,
    test: str | None = None,
) -> Blocks:
    abilities = ABILITIES if heroes[1:] else usable_abilities(heroes[0])

    def fields() -> Blocks:
        whom = screen.picker(_("To"), "character", heroes) if heroes[1:] else None
        return (
            whom,
            group(
                "fields",
                ability_select(ability, abilities),
                parts.number(_("How many"), "count", 1),
            ),
            pending_check(),
        )

    do = screen.do(GiveStrike, "strikes strikes-and-insights", character=heroes[0].id, test=test)
    return (
        screen.folded_form(_("Give a Strike"), _("Strike"), do, fields, f"strike {test}")
        if abilities and screen.seat.is_gm
        else None
    )


def principles(view: View) -> Iterator[Blocks]:
    for one in view.all(Principle):
        regard = (
            None
            if one.regard == "untested"
            else Para(regards()[one.regard], f"chip {REGARD_TONES[one.regard]}")
        )
        yield group("split principle", Para(str(one.name), "typed"), regard, key=one.id)


def principle_marks(screen: TableScreen) -> Iterator[Blocks]:
    for one in screen.view.all(Principle):
        buttons = (
            Button(
                regards()[regard],
                screen.do(
                    RegardPrinciple,
                    "principles",
                    principle=one.id,
                    regard="untested" if one.regard == regard else regard,
                ),
                "pill",
                pressed=one.regard == regard,
            )
            for regard in ("upheld", "bent", "broken")
        )
        yield group(
            "stack entry",
            Para(str(one.name), "typed"),
            row(buttons),
            key=one.id,
            label=str(one.name),
        )


def goals(screen: TableScreen, role: str, about: str | None = None) -> Blocks:
    """Each of a role's goals, as a question about this table."""

    def contents() -> Iterator[Blocks]:
        for entry in (f"{role}-game-goals", f"{role}-personal-goals"):
            yield label(RULES.name(entry))
            for goal in RULES[entry].choices:
                question = screen.say(goal_cue(screen.view, goal.id, screen.skipped, about))
                yield Para(question, label=f"{goal.text}.", rule=entry if question else "")

    return screen.fold(_("Goals"), "goals", contents)


def background_buttons(screen: TableScreen) -> Blocks:
    backgrounds = screen.view.all(Background)
    return group(
        "grid",
        (
            Button(
                str(one.name),
                screen.do(BeginCharacter, "character-creation", background=one.id),
                "offer",
                str(one.about),
            )
            for one in backgrounds
        ),
    )


def line_options(legend: str, offered: Sequence[Text], current: Text, likely: int) -> Blocks:
    """A Background's options for one line of the sheet, or the player's own words."""
    if not offered:
        return parts.text(legend, "own", current or UNDECIDED)
    picked = offered.index(current) if current in offered else likely
    listed = Choices(legend, "option", options(enumerate(offered)), (str(picked),), "tall")
    return parts.either(
        listed, Field(_("Or in your own words"), "own", "" if current in offered else str(current))
    )


def bond_form(screen: TableScreen, hero: Character) -> Blocks:
    view = screen.view
    heroes = party(view)
    place = heroes.index(hero)
    others = [*heroes[place + 1 :], *heroes[:place]]  # So that not everyone starts from the first.
    whom = screen.picker(
        _("With whom? Choose, or ask who would like it"), "other_character", others, hero.bond_with
    )
    offered, likely = view.get(Background, hero.background).bonds, likely_option(view, hero, "bond")
    words = line_options(RULES.name("bond"), offered, hero.bond, likely)
    return (
        screen.form(_("Make the Bond"), screen.do(FormBond, "bond", character=hero.id), whom, words)
        if others
        else None
    )


def bond_line(view: View, hero: Character) -> str:
    return _(
        "{name} to {other}: “{oath}”",
        name=view.name(hero.id),
        other=view.name(hero.bond_with),
        oath=hero.bond,
    )


def waiting_for_director() -> Para:
    return Para(_("Waiting for the Director."), "soft", icon="wait")


def waiting_for_chorus() -> Para:
    return Para(_("Waiting for the Chorus."), "soft", icon="wait")
