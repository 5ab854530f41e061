"""Picking a move, rolling it, and carrying the result through."""

from typing import Any

import traitlets

from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.known_moves import find_move
from legendry.rules.elements.moves.declaring import DeclareMove, PlannedMove
from legendry.rules.elements.moves.helping import helpable
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import HELP, STAND_FAST, Plan, Roll, declared_by
from legendry.rules.elements.world.cast import npcs_here
from legendry.rules.refusal import Refusal
from legendry.rules.state import Thing
from legendry.ui.dice_panel import DicePanel
from legendry.ui.taps import action
from legendry.words import _


class Roller(DicePanel):
    """A character's moves with their odds, the newest result, and whatever is still owed."""

    for_game = "elements"
    template = "roller.html"

    result = traitlets.Instance(Roll, allow_none=True, read_only=True)
    """The newest roll at the table whose dice are down."""

    _draft: Plan | None = None

    def summary(self) -> str:
        name = self.view.name(self.character) if self.character else "nobody yet"
        roll = self.result
        return f"{name}; {roll.plan.move} {roll.total}, {roll.tier}" if roll else name

    def characters(self) -> list[Thing]:
        return [pc for pc in party(self.view) if self.view.seat.plays(pc.id)]

    def character_changed(self) -> None:
        self._draft = None
        super().character_changed()

    def refresh(self) -> None:
        landed = [roll for roll in self.view.all(Roll) if roll.dice]
        self.set_trait("result", max(landed, key=lambda roll: roll.entry, default=None))
        super().refresh()

    @property
    def _declared(self) -> Roll | None:
        return declared_by(self.view, self.character)

    @property
    def _plan(self) -> Plan | None:
        """What `Roll` would roll: the shared declaration if there is one, or else our draft."""
        if self._declared:
            return self._declared.plan
        draft = self._draft
        named = (draft.target, draft.helps, draft.move) if draft else ()
        gone = any(id and id not in self.table.game.rules and not self.view.has(id) for id in named)
        return None if gone else draft

    def likeliest(self, move: str) -> Plan:
        """A plan for a move that needs no more taps, aimed at the likeliest target."""
        view, plan = self.view, self._plan
        if move == HELP:
            for roll in helpable(view, self.character or ""):
                if roll.tier != "full":
                    return Plan(move=move, helps=roll.id, target=roll.character)
            friends = [pc.id for pc in party(view) if pc.id != self.character]
            return Plan(move=move, target=next(iter(friends), None))
        if not find_move(view, move).aimed:
            return Plan(move=move)
        kept = plan.target if plan and plan.move != HELP else None
        return Plan(move=move, target=kept or next((npc.id for npc in npcs_here(view)), None))

    def context(self) -> dict[str, object]:
        return {
            **super().context(),
            "newest": self.result,
            "plan": self._plan if self.view.find(Character, self.character) else None,
            "declared": self._declared,
            "likeliest": self.likeliest,
        }

    def _planned(self, kind: type[PlannedMove], plan: dict[str, Any], **fields: object) -> None:
        if self._plan is None:
            raise Refusal(_("Pick a move first."))
        whole = {**self._plan.model_dump(), **plan}
        self.submit(kind.model_validate({**fields, "character": self.character, "plan": whole}))
        self._draft = None

    def _replan(self, plan: Plan) -> None:
        if self._declared:
            self._planned(DeclareMove, plan.model_dump())
        else:
            self._draft = plan

    @action
    def pick_move(self, move: str) -> None:
        if not (self._plan and self._plan.move == move):
            self._replan(self.likeliest(move))

    @action
    def adjust(self, plan: dict[str, Any]) -> None:
        if self._plan:
            self._replan(Plan.model_validate({**self._plan.model_dump(), **plan}))

    @action
    def stand_fast(self, owed: str) -> None:
        """Declare the Stand Fast that a result calls for, and turn to whoever has to make it."""
        character = self.view.get(Owed, owed).asked(self.view) or ""
        self.submit(DeclareMove(character=character, plan=Plan(move=STAND_FAST, owed=owed)))
        self.character = character

    @action
    def offer_help(self, roll: str) -> None:
        """Declared at once, so that the roll waits for it."""
        self.submit(DeclareMove(character=self.character or "", plan=Plan(move=HELP, helps=roll)))

    @action
    def put_away(self) -> None:
        self._draft = None

    @action
    def roll(self, plan: dict[str, Any] | None = None, **fields: Any) -> None:
        self._planned(RollMove, plan or {}, **fields)

    @action
    def wait_for_help(self, plan: dict[str, Any] | None = None, **fields: Any) -> None:
        fields.pop("dice", None)
        self._planned(DeclareMove, plan or {}, **fields)
