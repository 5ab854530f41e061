"""A move that has been picked: when it applies, whom it is against, and the Roll button."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, NotRequired, TypedDict

from legendry.rules.chair.chair import attempt_for, chair_of
from legendry.rules.decisions import Decision
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import party
from legendry.rules.elements.heroes.known_moves import move_name, moves_to_roll
from legendry.rules.elements.moves.amending import Amend
from legendry.rules.elements.moves.cancelling import CancelRoll
from legendry.rules.elements.moves.declaring import headline
from legendry.rules.elements.odds import dice
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import (
    BREAK_OATH,
    HELP,
    STAND_FAST,
    Plan,
    Roll,
    coming_modifiers,
    move_of,
    rolls_of,
    terms_of,
    without_missing_target,
)
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.world.pronouns import pronouns_of
from legendry.ui.elements import pieces
from legendry.ui.elements.choices import of_kind
from legendry.ui.elements.dock_actions import MoveActions
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Do,
    Field,
    Heading,
    Para,
    Select,
    group,
    options,
    small,
)
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act, act_on_input
from legendry.words import _


class Named(TypedDict):
    """Which roll or draft a control belongs to, so that a late tap reaches no other."""

    character: str
    roll: NotRequired[str]
    move: NotRequired[str]


class Planned(NamedTuple):
    """What a card is for: a roll that has been declared, or else this page's own draft."""

    hero: str
    plan: Plan
    decision: Decision | None = None

    @property
    def named(self) -> Named:
        if self.decision:
            return Named(character=self.hero, roll=self.decision.about)
        return Named(character=self.hero, move=self.plan.move)


def _adjusts(dock: MoveActions, planned: Planned, **plan: object) -> Do:
    """What a control on the card sends to change the plan."""
    adjust = partial(dock.adjust, **planned.named)
    return act_on_input(partial(adjust, plan=plan) if plan else adjust)


def _someone_new() -> Field:
    hint = _("A name, such as The gate sergeant")
    return Field(_("Against someone new"), "new_npc", hint=hint, marks="own")


def _name_box(dock: MoveActions) -> Blocks:
    typed = dock.typed_name
    marks = "eager unsaved" if typed.passed_over else "own eager unsaved"
    saves = act_on_input(partial(dock.name_someone, attempt=typed.attempt))
    field = _someone_new()._replace(saves=saves, marks=marks)
    return group("", field, data={"data-set-aside": ""} if typed.passed_over else None)


def _own_moves(screen: TableScreen, hero: str) -> list[tuple[str, object]]:
    return [(id, move.name) for id, move in moves_to_roll(screen.view, hero).items() if id != HELP]


def _whom_to_help(dock: MoveActions, planned: Planned, rolls: Sequence[Roll]) -> Blocks:
    view, hero, plan = dock.view, planned.hero, planned.plan

    def aim(text: str, target: str, helps: str | None) -> Button:
        chosen = (plan.target, plan.helps) == (target, helps)
        return Button(
            text, _adjusts(dock, planned, target=target, helps=helps), "pill", pressed=chosen
        )

    under_way = (
        aim(
            _("{name}: {move}", name=view.name(one.character), move=move_name(view, one.plan.move)),
            one.character,
            one.id,
        )
        for one in rolls
    )
    friends = (pc for pc in party(view) if pc.id != hero and not rolls_of(view, pc.id, "declared"))
    coming = (aim(_("{name}'s next move", name=view.name(pc.id)), pc.id, None) for pc in friends)
    what: Blocks = None
    if not plan.target:
        what = small(_("Help is for another player's character."))
    elif not plan.helps:
        what = Select(
            _(
                "What {pronouns:she is|he is|they are} about to do",
                pronouns=pronouns_of(dock.view, plan.target),
            ),
            "coming",
            options(_own_moves(dock, plan.target)),
            STAND_FAST,
        )
    return group("row sideways", under_way, coming, label=_("Whom to Help")), what


def plan_card(dock: MoveActions, planned: Planned, to_help: Sequence[Roll]) -> Blocks:
    view, (hero, plan, decision) = dock.view, planned
    declared = view.get(Roll, decision.about) if decision else None
    move = move_of(view, plan)
    may_tag_either = move.full and any(effect.place == "either" for effect in move.full.effects)
    aimed, free = move.aimed or may_tag_either, plan.move not in (HELP, BREAK_OATH)
    free = free and not (declared and attempt_for(view, declared.id))  # The story has aimed it.
    chair = chair_of(view)
    is_alone = chair and (chair.alone or not party(view)[1:])

    def targets() -> Blocks:
        return dock.picker(
            _("Against"),
            "plan.target",
            pieces.others(view, hero),
            plan.target,
            _("Nobody"),
            _adjusts(dock, planned),
        )

    def more() -> Blocks:
        extra = parts.number(_("Other bonus"), "plan.extra", plan.extra, _adjusts(dock, planned))
        fields = group("fields", pieces.stat_instead(plan.stat, _adjusts(dock, planned)), extra)
        return (
            targets() if free and not aimed else None,
            _name_box(dock) if free else None,
            fields,
            dock.dice_switch(),
        )

    close: Blocks = Button(
        "", act(dock.put_away), "round", icon="close", name=_("Cancel this move")
    )
    if decision:
        close = [
            Button("", dock.sends(one.command), "round", icon="close", name=one.label)
            for one in of_kind(decision, CancelRoll)
        ]
    oath = view.find(Oath, plan.oath)
    added = terms_of(view, coming_modifiers(view, hero, plan, declared))
    sent = plan.model_dump(exclude_defaults=True)
    declares = act_on_input(partial(dock.wait_for_help, **planned.named, plan=sent))
    wait = Button(_("Wait for Help"), declares.under("help"), submits=True, marks="words")
    roll = Button(
        _("Roll"), style="btn main big", about=headline(view, hero, plan), marks="words rolls"
    )
    if decision and not of_kind(decision, RollMove):
        roll = roll._replace(reason=_("That Oath has ended."))
    rules = [move.id] if plan.move in RULES else []
    planning = group(
        "stack planning",
        group(
            "split",
            group("", Heading(dock.say(move.name)), Para(dock.say(move.text), "when typed")),
            close,
        ),
        _whom_to_help(dock, planned, to_help) if plan.move == HELP else None,
        Para(pieces.oath_line(view, oath), "quote") if oath else None,
        targets() if free and aimed else None,
        parts.dice_fields((_("Die {number}", number=n), sides) for n, sides in enumerate(dice(), 1))
        if dock.real_dice
        else None,
        group(
            "folds",
            dock.fold(_("Options"), "plan", more),
            dock.rule(rules, lambda: pieces.outcomes(move)),
            small(" ".join([_("Two dice"), *added])),
        ),
    )
    helping = small(_("Everyone can see your move. Friends can Help now.")) if declared else wait
    return group(
        "form",
        planning,
        group("throw", None if is_alone else helping, roll),
        tag="form",
        key=declared.id if declared else f"plan {hero}",
        do=act_on_input(partial(dock.roll, **planned.named, plan=sent)).under("making-moves"),
    )


def amending(screen: TableScreen, id: str) -> Blocks:
    roll = screen.view.find(Roll, id)
    if roll is None:
        return None
    plan = without_missing_target(screen.view, roll).plan
    if not screen.accepts(Amend(roll=id, plan=plan)):
        return None

    def fields() -> Blocks:
        extra = parts.number(_("Other bonus"), "plan.extra", plan.extra)
        if plan.move in (HELP, BREAK_OATH):
            return extra
        moves = Select(
            _("Move"), "plan.move", options(_own_moves(screen, roll.character)), plan.move
        )
        whom = screen.picker(
            _("Against"),
            "plan.target",
            pieces.others(screen.view, roll.character),
            plan.target,
            _("Nobody"),
        )
        return group("fields", moves, pieces.stat_instead(plan.stat), extra), parts.either(
            whom, _someone_new()
        )

    do = screen.do(Amend, roll=id, plan=plan.model_dump(include={"move", "doing"}))
    return screen.folded_form(
        _("Fix a mistake"), _("Fix it, and keep the dice"), do, fields, f"amend {id}"
    )
