"""The cards for what a result still asks of someone.

Each is one form, so that whichever button answers it takes what has been typed there.
"""

from legendry.rules.chair.chair import chair_of
from legendry.rules.decisions import Decision
from legendry.rules.elements.book import RULES
from legendry.rules.elements.moves.consequences import suggestions
from legendry.rules.elements.moves.owed import Owed, Settle
from legendry.rules.elements.moves.promises import Promise
from legendry.rules.elements.moves.telling import told
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import roll_landed_at, without_missing_target
from legendry.rules.elements.ties.oaths import SwearOath
from legendry.rules.elements.ties.respect import ForfeitRespect
from legendry.rules.elements.world.tags import PlaceTag, possible_bearers
from legendry.rules.elements.world.truths import EstablishTruth
from legendry.ui.elements import pieces
from legendry.ui.elements.choices import of_kind, option_button
from legendry.ui.elements.dock_actions import MoveActions
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Check,
    Do,
    Field,
    Group,
    Heading,
    group,
    row,
    small,
)
from legendry.ui.shared.dock import result
from legendry.ui.shared.taps import act
from legendry.words import _


def _tag_fields(dock: MoveActions, owed: Owed, likeliest: PlaceTag) -> Blocks:
    candidates = possible_bearers(dock.view, owed)
    whom = dock.picker(_("Who or what gets it"), "bearer", candidates) if candidates[1:] else None
    return parts.text(_("Tag"), "text", likeliest.text), whom


def _words(dock: MoveActions, hint: str) -> Group:
    """The box for words and its buttons, to go inside the card's own form."""
    done = _("Skip this") if chair_of(dock.view) else _("Done, we said it aloud")
    return group("answer", dock.in_words(dock.do(Settle), "words", hint, done).blocks)


def _told_form(do: Do, *blocks: Blocks) -> Group:
    return group("form", blocks, tag="form", key="told", do=do)


def _trouble(dock: MoveActions, decision: Decision, owed: Owed) -> Blocks:
    """The MC's answers to a miss. A Tag being written is the only one, so it is not lost."""
    likeliest = of_kind(decision, PlaceTag)[0].command
    assert isinstance(likeliest, PlaceTag)
    key, hint = f"make-a-tag {owed.id}", _("Or tell it in your own words")

    def tagging() -> Blocks:
        return _tag_fields(dock, owed, likeliest), row(Button(_("Place the Tag"), style="btn main"))

    fold = dock.fold(_("Make it a Tag"), key, tagging, closes=True)
    if key in dock.opened:
        place = dock.do(PlaceTag, "tags", owed=owed.id, bearer=owed.roller)
        box = group("say", Field(hint, "words", hint=hint, kind="line", style="bare"))
        return _told_form(place, group("answer", box), group("folds", fold))
    ideas = (
        option_button(dock, one, "miss", "offer suggested")._replace(submits=True)
        for one in suggestions(dock.view, owed, dock.skipped)
    )
    others = Button(_("Other ideas"), act(dock.other_ideas), "more", marks="repeats")
    return _told_form(
        dock.do(Settle, owed=owed.id),
        group("grid trio", ideas, label=_("Legendry's own ideas")),
        _words(dock, hint),
        group("folds", small(_("Legendry's own ideas")), others, fold),
    )


def _answers(dock: MoveActions, decision: Decision, owed: Owed) -> Blocks:
    """The form for the most likely answer to what is owed, filled in with an example."""
    view, id, (*answers, waiver) = dock.view, owed.id, decision.options
    leave, settle = option_button(dock, waiver), dock.do(Settle, owed=id)
    if owed.effect.kind == "trouble" and dock.seat.is_gm:
        return _trouble(dock, decision, owed)
    if owed.effect.kind == "answer":
        asks = small(_("{name} asks this.", name=view.name(owed.roller)))
        return asks, _told_form(settle, _words(dock, _("Your answer")))
    match likeliest := answers[0].command if answers else None:
        case PlaceTag() if owed.effect.kind == "tag":
            do = dock.do(PlaceTag, "tags", owed=id, bearer=likeliest.bearer)
            fields = _tag_fields(dock, owed, likeliest)
            return dock.form(_("Place the Tag"), do, fields, beside=leave)
        case EstablishTruth():
            do = dock.do(EstablishTruth, "meditate", owed=id)
            fields = parts.text(_("The detail"), "text", likeliest.text)
            return dock.form(_("Add it as a fact"), do, fields, beside=leave)
        case Promise():
            as_oath = Check(_("Record it as an Oath"), "as_oath", True) if answers[1:] else None
            fields = parts.text(_("The promise"), "text", likeliest.text), as_oath
            return dock.form(_("Promise"), dock.do(Promise, "oaths", owed=id), fields, beside=leave)
        case SwearOath():
            do = dock.do(SwearOath, "oaths", owed=id, by=owed.roller)
            whom = dock.picker(_("To"), "to", pieces.others(view, owed.roller), likeliest.to)
            fields = parts.text(_("The Oath"), "text", likeliest.text), whom
            return dock.form(_("Swear it"), do, fields, beside=leave)
        case ForfeitRespect():
            return row(option_button(dock, one._replace(cost=""), "respect") for one in answers)
    face = [
        Button(
            one.label, act(dock.stand_fast, owed=id).under("stand-fast"), "btn main", submits=True
        )
        for one in of_kind(decision, RollMove)
    ]
    said = [option_button(dock, one) for one in of_kind(decision, Settle) if not one.waives]
    is_answered = said or (face and chair_of(view))  # Only an MC can let a hero off the roll.
    words = None if is_answered else _words(dock, _("What comes of it"))
    return _told_form(settle, row(face, said), words)


def _why(dock: MoveActions, owed: Owed) -> Blocks:
    """What a card is for, where there is no MC to say so."""
    rule = {"tag": "tags", "promise": "oaths"}.get(owed.effect.kind)
    return small(dock.say(RULES[rule].in_a_line)) if rule and chair_of(dock.view) else None


def owed_card(dock: MoveActions, decision: Decision, owed: Owed) -> Blocks:
    view = dock.view
    roll = roll_landed_at(view, owed.entry) if owed.effect.kind == "trouble" else None
    head = (
        result(told(view, without_missing_target(view, roll)), decision.asks, total=False)
        if roll
        else Heading(decision.asks)
    )
    data = {"data-prompt": "", "data-rule": owed.rule}
    return group("stack", head, _why(dock, owed), _answers(dock, decision, owed), data=data)
