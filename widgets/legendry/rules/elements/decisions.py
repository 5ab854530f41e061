"""All that is open at the table, and who has to answer it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from legendry.rules.decisions import Decision, Option
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.chakras import Claim, JudgeClaim
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.fortune import MeetThreat
from legendry.rules.elements.heroes.known_moves import MoveRequest, qualifying_question
from legendry.rules.elements.heroes.qualifying import JudgeRequest, need_grantable
from legendry.rules.elements.moves.declaring import headline
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.moves.owed_options import owed_options
from legendry.rules.elements.moves.roll_options import declared_options, result_options
from legendry.rules.elements.outcomes import decider_of
from legendry.rules.elements.rolls import Roll, without_missing_target
from legendry.rules.elements.world.tags import Threat, next_severity, severity_name
from legendry.rules.refusal import Refusal
from legendry.rules.state import GM, Thing, View
from legendry.rules.world.pronouns import pronouns_of
from legendry.words import _, ngettext, shortened

T = TypeVar("T", bound=Thing)


def _threat_options(view: View, threat: Threat) -> Iterator[Option]:
    hero = view.get(Character, threat.character)
    if hero.fortune >= RULES.number("fortune", "cost"):
        left = ngettext(
            "{count} left. It still happens, but leaves no Tag.",
            "{count} left. It still happens, but leaves no Tag.",
            hero.fortune,
        )
        yield Option(_("Spend Fortune"), MeetThreat(threat=threat.id, spend=True), left)
    severity = _("It will be {severity}.", severity=severity_name(next_severity(view, hero.id)))
    yield Option(_("Take the Tag"), MeetThreat(threat=threat.id, spend=False), severity)


def _claim_options(view: View, claim: Claim) -> Iterator[Option]:
    yield Option(_("Give them the Chi"), JudgeClaim(claim=claim.id, granted=True))
    yield Option(_("Not this time"), JudgeClaim(claim=claim.id, granted=False), waives=True)


def _request_options(view: View, request: MoveRequest) -> Iterator[Option]:
    with suppress(Refusal):
        need_grantable(view, request)
        yield Option(
            _(
                "Let {pronouns:her|him|them} learn it",
                pronouns=pronouns_of(view, request.character),
            ),
            JudgeRequest(move_request=request.id, granted=True),
        )
    refusal = JudgeRequest(move_request=request.id, granted=False)
    yield Option(_("Not this time"), refusal, waives=True)


def _is_a_reminder(view: View, owed: Owed) -> bool:
    """Whether a player is only being reminded of it, so that play does not wait."""
    passing = owed.effect.passing or owed.effect.kind in ("note", "stand-fast")
    return passing and not owed.effect.answers and owed.asked(view) is not None


def decisions(view: View) -> Iterator[Decision]:
    """Threats first, then rolls from the newest, then the rest in the order that it was asked.

    A Decision's kind is "threat", "roll" (declared), "result", "claim", "qualify", or the kind of
    the effect that is owed. The table does not wait for a hero who is out of the story.
    """
    present = {None, *(hero.id for hero in party(view))}
    landed = {roll.entry: roll for roll in view.all(Roll) if roll.dice}

    def decision(
        kind: str,
        thing: T,
        hero: str | None,
        asks: str,
        options: Callable[[View, T], Iterable[Option]],
        reminder: bool = False,
    ) -> Decision:
        optional = reminder or hero not in present
        entry = thing.entry if isinstance(thing, Owed | Threat) else 0
        roll = thing if isinstance(thing, Roll) else landed.get(entry)
        offers, faces = partial(options, view, thing), roll.dice if roll else ()
        return Decision(kind, thing.id, hero or GM, asks, offers, optional, entry, faces)

    for threat in view.all(Threat):
        name, tag = view.name(threat.character), shortened(str(threat.text))
        asks = _("{name} is about to be Tagged “{tag}”", name=name, tag=tag)
        yield decision("threat", threat, threat.character, asks, _threat_options)

    rolls = [
        without_missing_target(view, roll) for roll in view.all(Roll) if roll.phase != "finished"
    ]
    being_helped = {roll.plan.helps for roll in rolls if roll.under_way}
    for roll in reversed(rolls):
        asks, helped = headline(view, roll.character, roll.plan), roll.id in being_helped
        if roll.phase == "declared":
            yield decision("roll", roll, roll.character, asks, declared_options, helped)
        elif not helped:  # Its result is not known until the Help is settled.
            yield decision("result", roll, decider_of(view, roll), asks, result_options)

    for owed in view.all(Owed):
        asks, reminder = owed.question(view), _is_a_reminder(view, owed)
        if owed.effect.kind == "trouble" and (rolled := landed.get(owed.entry)):
            what = headline(view, rolled.character, without_missing_target(view, rolled).plan)
            asks = _("{question} ({about})", question=asks, about=what)
        yield decision(owed.effect.kind, owed, owed.asked(view), asks, owed_options, reminder)

    for claim in view.all(Claim):
        name = view.name(claim.character)
        asks = _("{name} claims Chi for “{chakra}”.", name=name, chakra=claim.chakra)
        yield decision("claim", claim, None, asks, _claim_options)

    for request in view.all(MoveRequest):
        asks = qualifying_question(view, request.known)
        yield decision("qualify", request, None, asks, _request_options)
