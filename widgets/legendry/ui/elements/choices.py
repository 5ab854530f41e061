"""What a hero's player decides once the dice are down, or a Tag is about to land."""

from collections.abc import Iterator

from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.fortune import MeetThreat
from legendry.rules.elements.moves.telling import told
from legendry.rules.elements.outcomes import (
    Choose,
    Keep,
    has_choice,
    must_choose,
    options_for,
    outcome_of,
    picks_left,
    tier_label,
)
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.upgrades import GiveChi, SpendRespect, next_tier, usable_tags
from legendry.rules.elements.world.tags import Tag, Threat, has_tag, next_severity, severity_name
from legendry.ui.elements import pieces
from legendry.ui.shared.blocks import Blocks, Button, Heading, Para, flat, group, small
from legendry.ui.shared.dock import Dock, result
from legendry.words import _, ngettext, shortened


def _rising(button: Button | None) -> Button | None:
    return button and button._replace(icon="rise")


def _upgrades(dock: Dock, roll: Roll) -> Iterator[Blocks]:
    view, tier = dock.view, RULES.name(next_tier(roll))
    label = _(
        "Give {cost} Chi to make it {tier}", cost=RULES.number("tag-upgrade", "cost"), tier=tier
    )

    def chi(tag: Tag) -> Button | None:
        note = _(
            "Uses “{tag}”. You have {chi} Chi.",
            tag=shortened(str(tag.text)),
            chi=view.get(Character, roll.character).chi,
        )
        return _rising(
            dock.button(
                label, GiveChi(roll=roll.id, tag=tag.id), "tag-upgrade", "offer rises", note=note
            )
        )

    tags = usable_tags(view, roll)
    if tags and (button := chi(tags[0])):
        other = Button("", style="round", icon="more", name=_("Use another Tag"))
        yield group(
            "rising",
            button,
            dock.fold(other, f"tags {roll.id}", lambda: map(chi, tags[1:]), "wraps")
            if tags[1:]
            else None,
        )
    if roll.plan.target:
        note = _("{name} will no longer Respect you.", name=view.name(roll.plan.target))
        yield _rising(
            dock.button(
                _("Spend Respect to make it {tier}", tier=tier),
                SpendRespect(roll=roll.id),
                "respect-upgrade",
                "offer rises",
                note=note,
            )
        )


def roll_card(dock: Dock, roll: Roll) -> Iterator[Blocks]:
    view = dock.view
    roll_told, outcome = told(view, roll), outcome_of(view, roll)
    own = roll.character in dock.seat.characters
    yield result(
        roll_told._replace(verdict=tier_label(roll.tier)),
        "" if own else f"{roll_told.names} · {roll_told.what}",
    )
    if roll.phase == "open" and roll.tier != "full":
        yield _upgrades(dock, roll)
    offered = options_for(view, roll) if has_choice(view, roll) else []
    buttons = [
        *flat(
            dock.button(
                dock.say(one.text), Choose(roll=roll.id, option=one.id), roll.tier, "option"
            )
            for one in offered
        )
    ]
    picks = f"{pieces.picks(picks_left(view, roll), outcome.up_to)}:" if buttons else ""
    yield group(
        "asking", Para(dock.say(outcome.text), "typed"), Para("", label=picks) if picks else None
    )
    if buttons:
        yield group("grid pairs", buttons)
    if not (must_choose(view, roll) and (buttons or roll.phase == "locked")):
        label = _("That will do") if roll.chosen else _("Leave it at {total}", total=roll.total)
        yield dock.button(label, Keep(roll=roll.id), roll.tier, "more" if buttons else "btn main")


def threat_line(dock: Dock, threat: Threat) -> str:
    return _(
        "{name} is about to be Tagged “{tag}”",
        name=dock.view.name(threat.character),
        tag=shortened(str(threat.text)),
    )


def threat_card(dock: Dock, threat: Threat) -> Blocks:
    view, hero = dock.view, threat.character
    left = ngettext(
        "{count} left. It still happens, but does not stick.",
        "{count} left. It still happens, but does not stick.",
        view.get(Character, hero).fortune,
    )
    severity = _("It will be {severity}.", severity=severity_name(next_severity(view, hero)))
    return (
        Heading(threat_line(dock, threat)),
        small(_("They have that Tag already.")) if has_tag(view, hero, threat.text) else None,
        group(
            "grid pairs",
            dock.offer(
                _("Spend Fortune"), left, MeetThreat(threat=threat.id, spend=True), "fortune"
            ),
            dock.offer(
                _("Take the Tag"), severity, MeetThreat(threat=threat.id, spend=False), "severity"
            ),
        ),
    )
