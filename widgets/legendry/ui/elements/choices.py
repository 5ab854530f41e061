"""The cards for a roll's result, a Tag that is about to land, and what the MC has to agree to."""

from collections.abc import Iterator

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import Command
from legendry.rules.decisions import Decision, Option
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.chakras import Claim
from legendry.rules.elements.heroes.known_moves import MoveRequest
from legendry.rules.elements.heroes.qualifying import JudgeRequest
from legendry.rules.elements.moves.roll_options import choices
from legendry.rules.elements.moves.telling import told
from legendry.rules.elements.outcomes import Keep, outcome_of, picks_left, tier_label
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.upgrades import GiveChi, SpendRespect
from legendry.rules.elements.world.tags import Threat, has_tag
from legendry.rules.world.pronouns import pronouns_of
from legendry.ui.elements import pieces
from legendry.ui.shared.blocks import Blocks, Button, Heading, Para, group, row, small
from legendry.ui.shared.dock import Dock, result
from legendry.words import _


def of_kind(decision: Decision, kind: type[Command]) -> list[Option]:
    return [option for option in decision.options if isinstance(option.command, kind)]


def option_button(dock: Dock, option: Option, rule: str = "", style: str = "") -> Button:
    return Button(option.label, dock.sends(option.command, rule), style, option.cost)


def _upgrades(dock: Dock, decision: Decision) -> Iterator[Blocks]:
    def rising(option: Option, rule: str = "tag-upgrade") -> Button:
        return option_button(dock, option, rule, "offer rises")._replace(icon="rise")

    if chi := of_kind(decision, GiveChi):
        other = Button("", style="round", icon="more", name=_("Use another Tag"))
        rest = dock.fold(other, f"tags {decision.about}", lambda: map(rising, chi[1:]), "wraps")
        yield group("rising", rising(chi[0]), rest if chi[1:] else None)
    yield (rising(one, "respect-upgrade") for one in of_kind(decision, SpendRespect))


def result_card(dock: Dock, decision: Decision, roll: Roll) -> Iterator[Blocks]:
    view = dock.view
    roll_told, outcome = told(view, roll), outcome_of(view, roll)
    own = roll.character in dock.seat.characters
    yield result(
        roll_told._replace(verdict=tier_label(roll.tier)),
        "" if own else f"{roll_told.names} · {roll_told.what}",
    )
    yield _upgrades(dock, decision)
    # A seat that plays both the roller and the chooser need not keep the result first.
    offered = (one for one in choices(view, roll) if dock.sitting.may_send(one.command))
    buttons = [option_button(dock, one, roll.tier, "option") for one in offered]
    picks = f"{pieces.picks(picks_left(view, roll), outcome.up_to)}:" if buttons else ""
    yield group(
        "asking", Para(roll_told.outcome, "typed"), Para("", label=picks) if picks else None
    )
    if buttons:
        yield group("grid pairs", buttons)
    for keep in of_kind(decision, Keep):
        yield option_button(dock, keep, roll.tier, "more" if buttons else "btn main")


def threat_card(dock: Dock, decision: Decision, threat: Threat) -> Blocks:
    *spend, take = decision.options
    again = has_tag(dock.view, threat.character, threat.text)
    return (
        Heading(decision.asks),
        small(
            _(
                "{pronouns:She has|He has|They have} that Tag already.",
                pronouns=pronouns_of(dock.view, threat.character),
            )
        )
        if again
        else None,
        small(dock.say(RULES["severity"].in_a_line)) if chair_of(dock.view) else None,
        group(
            "grid pairs",
            (option_button(dock, one, "fortune", "offer") for one in spend),
            option_button(dock, take, "severity", "offer"),
        ),
    )


def _yes_or_no(dock: Dock, decision: Decision, rule: str) -> Blocks:
    return row(
        option_button(dock, one) if one.waives else option_button(dock, one, rule, "btn main")
        for one in decision.options
    )


def claim_card(dock: Dock, decision: Decision, claim: Claim) -> Blocks:
    trouble = Para(claim.trouble, "quote typed") if claim.trouble else None
    return Heading(decision.asks), trouble, _yes_or_no(dock, decision, "chakras")


def request_card(dock: Dock, decision: Decision, request: MoveRequest) -> Blocks:
    move = request.known.move
    hindrance = dock.sitting.why_not(JudgeRequest(move_request=request.id, granted=True))
    return (
        Heading(decision.asks),
        Para(dock.say(move.text), "quote typed") if move.text else None,
        small(hindrance),
        _yes_or_no(dock, decision, "sub-playbooks"),
    )
