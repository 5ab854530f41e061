"""The cards for what a result still asks of someone."""

from collections.abc import Iterator

from legendry.rules.elements.heroes.chakras import Claim, JudgeClaim
from legendry.rules.elements.moves.consequences import BringConsequence, offers
from legendry.rules.elements.moves.owed import Owed, Settle
from legendry.rules.elements.moves.promises import Promise
from legendry.rules.elements.moves.telling import told
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.ties.oaths import SwearOath
from legendry.rules.elements.ties.respect import ForfeitRespect, admirers
from legendry.rules.elements.world.tags import PlaceTag, bearers
from legendry.rules.elements.world.truths import EstablishTruth
from legendry.ui.elements import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Check, Do, Heading, Para, group, row, small
from legendry.ui.shared.dock import Dock, result
from legendry.words import _, later


def _tag_fields(dock: Dock, owed: Owed) -> Blocks:
    candidates = bearers(dock.view, owed)
    return parts.text(_("Tag"), "text", owed.effect.example or later("Off balance")), dock.picker(
        _("On"), "bearer", candidates
    ) if candidates[1:] else None


def _in_words(dock: Dock, owed: Owed, hint: str) -> Blocks:
    return dock.in_words(dock.do(Settle, owed=owed.id), "words", hint, _("Told aloud"))


def _trouble(dock: Dock, owed: Owed) -> Iterator[Blocks]:
    def suggestion(text: str, does: str, consequence: str, subject: str) -> Button:
        return Button(
            text,
            dock.do(
                BringConsequence, "miss", owed=owed.id, consequence=consequence, subject=subject
            ),
            "offer suggested",
            does,
        )

    found = offers(dock.view, owed, dock.skipped)
    yield group(
        "grid trio",
        (suggestion(dock.say(one.text), one.does, one.consequence, one.subject) for one in found),
        label=_("Legendry's own ideas"),
    )
    yield _in_words(dock, owed, _("Or tell it in your own words"))
    tag = dock.do(PlaceTag, "tags", owed=owed.id, bearer=owed.roller)
    yield group(
        "folds",
        small(_("Legendry's own ideas")),
        Button(_("Other ideas"), Do.of("other_ideas"), "more", marks="repeats"),
        dock.folded_form(
            _("Make it a Tag"),
            _("Place the Tag"),
            tag,
            lambda: _tag_fields(dock, owed),
            "make-a-tag",
        ),
    )


def _answers(dock: Dock, owed: Owed) -> Blocks:
    view, effect, id = dock.view, owed.effect, owed.id
    leave = Button(_("Leave it"), dock.do(Settle, owed=id))
    match effect.kind:
        case "trouble" if dock.seat.is_gm:
            return _trouble(dock, owed)
        case "answer":
            asks = _("{name} asks this.", name=view.name(owed.roller))
            return small(asks), _in_words(dock, owed, _("Your answer"))
        case "tag" if candidates := bearers(view, owed):
            do = dock.do(PlaceTag, "tags", owed=id, bearer=candidates[0].id)
            return dock.form(_("Place the Tag"), do, _tag_fields(dock, owed), beside=leave)
        case "detail":
            detail = parts.text(_("The detail"), "text", effect.example)
            return dock.form(
                _("Make it true"),
                dock.do(EstablishTruth, "meditate", owed=id),
                detail,
                beside=leave,
            )
        case "promise":
            promise = parts.text(_("The promise"), "text", effect.example)
            as_oath = Check(_("Record it as an Oath"), "as_oath", True) if owed.target else None
            return dock.form(
                _("Promise"),
                dock.do(Promise, "oaths", owed=id),
                promise,
                as_oath,
                beside=leave._replace(label=_("No promise")),
            )
        case "oath" if others := pieces.others(view, owed.roller):
            fields = (
                parts.text(_("The Oath"), "text", effect.example),
                dock.picker(_("To"), "to", others, owed.target),
            )
            return dock.form(
                _("Swear it"),
                dock.do(SwearOath, "oaths", owed=id, by=owed.roller),
                fields,
                beside=leave,
            )
        case "lose-respect" if givers := admirers(view, owed.roller, besides=owed.target):
            return row(
                dock.button(view.name(one), ForfeitRespect(owed=id, giver=one), "respect")
                for one in givers
            )
    faces = effect.kind == "stand-fast" and owed.asked(view)
    face = (
        Button(_("Face it now"), Do.of("stand_fast", {"owed": id}, "stand-fast"), "btn main")
        if faces
        else None
    )
    answers = [
        Button(owed.worded(view, text), dock.do(Settle, owed=id, answer=place))
        for place, text in enumerate(effect.answers)
    ]
    return row(face, answers), None if answers else _in_words(dock, owed, _("What comes of it"))


def owed_card(dock: Dock, owed: Owed) -> Blocks:
    view, question = dock.view, owed.question(dock.view)
    roll = next((one for one in view.all(Roll) if one.entry == owed.entry and one.dice), None)
    head = (
        result(told(view, roll), question, total=False)
        if roll and owed.effect.kind == "trouble"
        else Heading(question)
    )
    return group(
        "stack", head, _answers(dock, owed), data={"data-prompt": "", "data-rule": owed.rule}
    )


def claim_line(dock: Dock, claim: Claim) -> str:
    return _(
        "{name} claims Chi for “{chakra}”.",
        name=dock.view.name(claim.character),
        chakra=claim.chakra,
    )


def claim_card(dock: Dock, claim: Claim) -> Blocks:
    grant = dock.button(
        _("Grant it"), JudgeClaim(claim=claim.id, granted=True), "chakras", "btn main"
    )
    refuse = dock.button(_("Not this time"), JudgeClaim(claim=claim.id, granted=False))
    return (
        Heading(claim_line(dock, claim)),
        Para(claim.trouble, "quote typed") if claim.trouble else None,
        row(grant, refuse),
    )
