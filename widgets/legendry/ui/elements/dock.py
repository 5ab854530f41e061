"""A hero's moves with their odds, and each decision that a roll leads to."""

from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar

from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.chakras import Claim
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.known_moves import move_name, moves_to_roll
from legendry.rules.elements.moves.declaring import (
    DeclareMove,
    PlannedMove,
    headline,
    likeliest_plan,
)
from legendry.rules.elements.moves.helping import help_would_lift
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.moves.shape import Move
from legendry.rules.elements.moves.telling import TONES
from legendry.rules.elements.moves.waiting import is_reminder
from legendry.rules.elements.odds import chances
from legendry.rules.elements.outcomes import chooser_of
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import (
    HELP,
    STAND_FAST,
    Plan,
    Roll,
    coming_modifiers,
    declared_for,
    pending_helps,
)
from legendry.rules.elements.world.tags import Threat
from legendry.rules.state import Thing
from legendry.rules.talk import Speech
from legendry.ui.elements.choices import roll_card, threat_card, threat_line
from legendry.ui.elements.owed import claim_card, claim_line, owed_card
from legendry.ui.elements.plan import plan_card
from legendry.ui.shared.blocks import Blocks, Button, Dial, Heading, group, small
from legendry.ui.shared.dock import Call, Dock
from legendry.ui.shared.table_screen import Query
from legendry.ui.shared.taps import Notice, act, action
from legendry.words import _, percent

DRAFT = "draft"


class MovesDock(Dock):
    for_game = "elements"
    remembered: ClassVar[dict[str, object]] = {**Dock.remembered, "draft": tuple[str, Plan]}
    draft: tuple[str, Plan] | None = None
    """A hero and the move picked for them, which no other seat knows of yet."""

    def summary(self) -> str:
        name, roll = (
            self.view.name(self.character) if self.character else "nobody yet",
            self.newest(),
        )
        return f"{name}; {roll.plan.move} {roll.total}, {roll.tier}" if roll else name

    def characters(self) -> list[Thing]:
        return [pc for pc in party(self.view) if self.seat.plays(pc.id)]

    def newest(self) -> Roll | None:
        return max(
            (roll for roll in self.view.all(Roll) if roll.dice),
            key=lambda roll: roll.entry,
            default=None,
        )

    def _drafted(self) -> Plan | None:
        if not self.draft or self.draft[0] != self.character or not self.plays_a_character:
            return None
        hero, plan = self.draft
        gone = {
            name: None for name in ("target", "helps") if not self.view.has(getattr(plan, name))
        }
        return plan.but(**gone) if plan.move in moves_to_roll(self.view, hero) else None

    def _help_for(self, hero: str, roll: Roll) -> DeclareMove:
        return DeclareMove(character=hero, plan=Plan(move=HELP, helps=roll.id))

    def _to_help(self, hero: str) -> list[Roll]:
        """Newest first. One that was kept without a tap can be Helped until play moves on."""
        rolls = (
            roll
            for roll in reversed(self.view.all(Roll))
            if roll.under_way or roll.id == getattr(self.newest(), "id", "")
        )
        wanting = (
            roll
            for roll in rolls
            if roll.character != hero and not (roll.dice and roll.tier == "full")
        )
        return [roll for roll in wanting if self.accepts(self._help_for(hero, roll))]

    def _likeliest(self, hero: str, move: str) -> Plan:
        """A plan that needs no more taps."""
        if move != HELP:
            drafted = self._drafted()
            return likeliest_plan(
                self.view, move, drafted.target if drafted and drafted.move != HELP else None
            )
        for roll in self._to_help(hero):
            return Plan(move=HELP, helps=roll.id, target=roll.character)
        return Plan(
            move=HELP, target=next((pc.id for pc in party(self.view) if pc.id != hero), None)
        )

    def _plan_call(self, key: str, hero: str, plan: Plan, declared: Roll | None) -> Call:
        def card() -> Blocks:
            return plan_card(
                self, hero, plan, declared, self._to_help(hero) if plan.move == HELP else []
            )

        flag = _("{name}'s move", name=self.view.name(hero))
        return Call(
            key, headline(self.view, hero, plan), card, flag=flag, can_wait=self.can_wait(hero)
        )

    def _roll_call(self, roll: Roll) -> Call | None:
        view = self.view
        decider = chooser_of(view, roll) if roll.phase == "locked" else roll.character
        if roll.phase == "finished" or not self.decides_for(decider):
            return None
        if roll.phase == "declared":
            return self._plan_call(f"plan {roll.id}", roll.character, roll.plan, roll)
        title, card = headline(view, roll.character, roll.plan), partial(roll_card, self, roll)
        return (
            None
            if pending_helps(view, roll)
            else Call(roll.id, title, card, TONES[roll.tier], can_wait=self.can_wait(decider))
        )

    def calls(self) -> Iterator[Call]:
        view = self.view
        if (plan := self._drafted()) and self.character:
            yield self._plan_call(DRAFT, self.character, plan, None)
        for threat in view.all(Threat):
            if self.decides_for(threat.character):
                yield Call(
                    threat.id,
                    threat_line(self, threat),
                    partial(threat_card, self, threat),
                    "bad",
                    can_wait=self.can_wait(threat.character),
                )
        yield from filter(None, map(self._roll_call, reversed(view.all(Roll))))
        for owed in reversed(view.all(Owed)):
            if self.decides_for(asked := owed.asked(view)):
                can_wait = self.can_wait(asked) or (
                    is_reminder(view, owed) and owed.effect.kind != "stand-fast"
                )
                yield Call(
                    owed.id, owed.question(view), partial(owed_card, self, owed), can_wait=can_wait
                )
        for claim in view.all(Claim) if self.seat.is_gm else ():
            yield Call(
                claim.id,
                claim_line(self, claim),
                partial(claim_card, self, claim),
                can_wait=self.can_wait(None),
            )

    def hints(self) -> Blocks:
        hero = self.character
        if not (hero and self.plays_a_character) or any(
            one.character == hero and one.under_way for one in self.view.all(Roll)
        ):
            return None
        return [
            Button(
                _("Lend {name} a hand", name=self.view.name(roll.character)),
                self.sends(self._help_for(hero, roll), "help"),
                "hint",
                icon="plus",
                about=move_name(self.view, roll.plan.move),
            )
            for roll in self._to_help(hero)[:2]
            if not roll.dice or help_would_lift(roll)
        ]

    def _move_button(self, hero: str, id: str, move: Move, drafted: Plan | None) -> Button:
        picked = drafted if drafted and drafted.move == id else None
        plan = picked or (
            Plan(move=id) if not move.respect_bonus else likeliest_plan(self.view, id)
        )
        chance = (
            1 - chances(sum(one.amount for one in coming_modifiers(self.view, hero, plan)))["miss"]
        )
        name, share = self.say(move.name), round(100 * chance)
        rule = f"{id} stats {move.stat or ''}".strip() if id in RULES else "playbook-moves"
        do = act(self.pick_move, rule, move=id)
        return Button(
            name,
            do,
            "move",
            pressed=bool(picked),
            inside=(Dial(share, text=str(share)),),
            name=f"{name}, {percent(chance)}",
            about=self.say(move.text),
        )

    def tray(self) -> Blocks:
        hero, drafted = self.view.get(Character, self.character), self._drafted()
        if not (campaign(self.view).session or self.sitting.alone):
            return None
        chance = _("% chance of {least}+", least=RULES.number("partial", "least"))
        head = group(
            "split",
            Heading(_("{name}'s moves", name=self.view.name(hero.id)), "label"),
            small(chance),
        )
        return head, group(
            "moves",
            (
                self._move_button(hero.id, id, move, drafted)
                for id, move in moves_to_roll(self.view, hero.id).items()
            ),
        )

    def prepare(self, entry: str) -> None:
        self.pick_move(entry)

    def _send(
        self, kind: type[PlannedMove], character: str, plan: Plan, words: str, **fields: object
    ) -> Notice | None:
        doing = "" if self.sitting.whispering else words
        notice = self.submit(
            kind.model_validate(
                {**fields, "character": character, "plan": plan.but(doing=doing or plan.doing)}
            )
        )
        self.draft, self.opened = None, []
        return notice

    @action
    def pick_move(self, move: Query) -> None:
        hero = self.character
        if hero and move in moves_to_roll(self.view, hero):
            plan = self._likeliest(hero, move)
            declared = declared_for(self.view, hero, plan)
            if declared and declared.plan.move == move:
                self.draft, self.shown = None, f"plan {declared.id}"
            else:
                drafted = self._drafted()
                self.draft, self.shown = (
                    (hero, drafted if drafted and drafted.move == move else plan),
                    DRAFT,
                )

    @action
    def adjust(self, character: Query, plan: dict[str, Any]) -> Notice | None:
        """A declared roll is changed for everyone to see, and a draft only here."""
        declared = self.view.find(Roll, self.shown.removeprefix("plan "))
        was = declared.plan if declared else self._drafted()
        if was is None:
            return None
        changed = Plan.model_validate({**was.model_dump(), **plan})
        if declared:
            return self.submit(DeclareMove(character=character, plan=changed))
        self.draft = character, changed
        return None

    @action
    def put_away(self) -> None:
        self.draft = None

    @action
    def roll(
        self, character: Query, plan: Plan, words: Speech = "", **fields: Any
    ) -> Notice | None:
        return self._send(RollMove, character, plan, words, **fields)

    @action
    def wait_for_help(
        self, character: Query, plan: Plan, words: Speech = "", **fields: Any
    ) -> Notice | None:
        fields.pop("dice", None)
        return self._send(DeclareMove, character, plan, words, **fields)

    @action
    def stand_fast(self, owed: Query) -> Notice | None:
        """Declare the Stand Fast that a result calls for, and turn to whoever has to make it."""
        hero = self.sitting.character = self.view.get(Owed, owed).asked(self.view) or ""
        return self.submit(DeclareMove(character=hero, plan=Plan(move=STAND_FAST, owed=owed)))
