"""What the dock does when a move is picked, changed, declared or rolled."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import Command
from legendry.rules.elements.book import STATS
from legendry.rules.elements.heroes.characters import party
from legendry.rules.elements.heroes.known_moves import moves_to_roll
from legendry.rules.elements.moves.declaring import (
    DeclareMove,
    PlannedMove,
    checked_plan,
    likeliest_plan,
)
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import (
    BREAK_OATH,
    HELP,
    NO_STAT,
    STAND_FAST,
    Plan,
    Roll,
    declared_for,
)
from legendry.rules.elements.ties.oaths import Oath, oaths_of
from legendry.rules.elements.world.cast import npcs_here
from legendry.rules.refusal import Refusal, need
from legendry.rules.state import Thing
from legendry.rules.table_talk.named import named_in
from legendry.rules.talk import Say, Speech
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.taps import Notice, Query, action
from legendry.words import Text, Typed, _, is_blank

ALL_MOVES = "all moves"
DRAFT = "draft"


class TypedName(NamedTuple):
    """What has been typed under “Against someone new”.

    The faces beside the box save themselves, so the browser cannot tell whether a face or the box
    was touched last. The dock keeps track of that here.
    """

    text: Typed = ""
    passed_over: bool = False
    """Whether a face has been tapped since the name was typed."""
    attempt: int = 0
    """Counts the moves. Each needs a new box, since a box never sends the same words twice running.
    """

    def cleared(self) -> "TypedName":
        return TypedName(attempt=self.attempt + 1)

    def meant(self, sent: Text) -> Text:
        """The name to roll against, given what the form `sent`, or none if a face came last."""
        if self.passed_over:
            return "" if sent == self.text.strip() else sent
        return sent or self.text.strip()


class MoveActions(Dock):
    """The dock's state and actions. `MovesDock` adds the cards that call them."""

    remembered: ClassVar[dict[str, object]] = {
        **Dock.remembered,
        "draft": tuple[str, Plan],
        "typed_name": TypedName,
        "drafted_at": int,
    }
    draft: tuple[str, Plan] | None = None
    """A hero and the move picked for them, which no other seat knows of yet."""
    drafted_at = 0
    """The newest entry when the draft was last touched."""
    typed_name = TypedName()

    def in_play(self) -> Sequence[Thing]:
        return party(self.view)

    def newest(self) -> Roll | None:
        return max(
            (roll for roll in self.view.all(Roll) if roll.dice),
            key=lambda roll: roll.entry,
            default=None,
        )

    def _drafted(self) -> Plan | None:
        """The draft's plan, less any target or roll that has since left the table."""
        if not self.draft or self.draft[0] != self.character or not self.plays_a_character:
            return None
        view, (hero, plan) = self.view, self.draft
        if plan.helps and not view.find(Roll, plan.helps):
            plan = plan.but(helps=None, target=None)  # It must not go to their next roll unasked.
        if plan.move == HELP and not plan.helps:  # The friend's next move may have come meanwhile.
            since = (one for one in view.all(Roll) if one.entry > self.drafted_at)
            plan = plan.but(
                helps=next((one.id for one in since if one.character == plan.target), None)
            )
        if not view.has(plan.target):
            plan = plan.but(target=None)
        if plan.move == BREAK_OATH:
            possible = plan.oath in [oath.id for oath in oaths_of(view, hero)]
        else:
            possible = plan.move in moves_to_roll(view, hero)
        return plan if possible and plan.stat in (None, NO_STAT, *STATS) else None

    def _help_for(self, hero: str, roll: Roll) -> DeclareMove:
        return DeclareMove(character=hero, plan=Plan(move=HELP, helps=roll.id))

    def _to_help(self, hero: str, suits: Callable[[Roll], bool] = bool) -> Iterator[Roll]:
        """The rolls that a hero could Help, newest first.

        A roll whose result was kept automatically can be Helped until its hero rolls again, for as
        long as it is the table's newest or something that it asks is open.
        """
        rolls, newest = self.view.all(Roll), self.newest()
        asking = {owed.entry for owed in self.view.all(Owed)}
        latest = {roll.character: roll for roll in rolls if roll.dice}
        for roll in reversed(rolls):
            recent = latest.get(roll.character) is roll and (roll is newest or roll.entry in asking)
            wanting = roll.character != hero and not (roll.dice and roll.tier == "full")
            if (roll.under_way or recent) and wanting and suits(roll):
                yield from [roll] if self.accepts(self._help_for(hero, roll)) else []

    def _likeliest(self, hero: str, move: str) -> Plan:
        """The most likely plan for a move, complete enough to be rolled at once."""
        if move != HELP:
            drafted = self._drafted()
            picked = drafted.target if drafted and drafted.move != HELP else None
            named = named_in(self.view, self.typed, (npc.id for npc in npcs_here(self.view, hero)))
            return likeliest_plan(self.view, move, picked or named, hero=hero)
        for roll in self._to_help(hero):
            return Plan(move=HELP, helps=roll.id, target=roll.character)
        return Plan(
            move=HELP, target=next((pc.id for pc in party(self.view) if pc.id != hero), None)
        )

    def on_offer(self) -> dict[str, str]:
        moves = moves_to_roll(self.view, self.character or "")
        return {id: f"{self.say(move.name)}. {self.say(move.text)}" for id, move in moves.items()}

    def prepare(self, entry: str) -> None:
        self.pick_move(entry)

    def _show_declared(self, roll: Roll) -> None:
        keys = (one.key for one in self.sitting.decisions if one.about == roll.id)
        self.shown = next(keys, self.shown)

    def _pick(self, hero: str, plan: Plan) -> None:
        """Show the card for a plan: its declared roll if it has one, and otherwise a new draft."""
        if declared := declared_for(self.view, hero, plan):
            self.draft = None
            self._show_declared(declared)
        else:
            self.draft, self.shown = (hero, plan), DRAFT
            self.drafted_at = self.sitting.history.newest

    def _need_draft(self, hero: str, move: str) -> Plan:
        draft = self._drafted()
        if draft is None or (self.character, draft.move) != (hero, move):
            raise Refusal(_("That move has been rolled or put away already."))
        return draft

    def _submit_with(self, words: str, command: PlannedMove) -> Notice | None:
        """Send a command with the words in the talk line.

        The words go with the dice if those follow at once. Otherwise they are said now, so that
        they are kept even if the roll is called off.
        """
        if is_blank(words):
            return self.submit(command)
        if isinstance(command, RollMove) and not command.plan.doing:
            return self.submit(command.but(plan=command.plan.but(doing=words)))
        tap = self.context.tap
        last: Command = command.but(id=tap.id) if tap else command
        self.sitting.send(Say(text=words, speaker=command.character), last)
        return None

    def _send(self, command: PlannedMove, words: str, move: str) -> Notice | None:
        """Declare or roll a move. `move` names the draft, if it was a draft's card that was
        pressed.

        The browser empties the talk line unless this refuses, so its words must be sent too.
        """
        if move:
            helps = self._need_draft(command.character, move).helps
            command = command.but(plan=command.plan.but(helps=command.plan.helps or helps))
            if chair_of(self.view) and is_blank(words):  # The last line sent is the deed.
                command = command.but(plan=command.plan.but(doing=self.typed))
        self.need_spoken_aloud(words)
        if "new_npc" in command.model_fields_set:  # The box is in sight.
            command = command.but(new_npc=self.typed_name.meant(command.new_npc))
        notice = self.with_typed_line(words, partial(self._submit_with, command=command))
        self.draft = self.draft if command.roll else None
        self.opened, self.typed_name = [], self.typed_name.cleared()
        self.find_what_fits("")
        return notice

    @action
    def pick_move(self, move: Query) -> None:
        hero, drafted = self.character, self._drafted()
        self.unfold(ALL_MOVES, False)
        if hero and move in moves_to_roll(self.view, hero):
            again = drafted and drafted.move == move
            self._pick(hero, drafted if drafted and again else self._likeliest(hero, move))

    @action
    def pick_oath_to_break(self, oath: Query) -> None:
        hero = self.view.get(Oath, oath).by
        need(self.seat.plays(hero), _("Only someone else at the table can do that."))
        self.sitting.character, self.sitting.acting = hero, True
        self._pick(hero, checked_plan(self.view, hero, Plan(move=BREAK_OATH, oath=oath)))

    @action
    def adjust(
        self, character: Query, plan: dict[str, Any], roll: Query = "", move: Query = ""
    ) -> Notice | None:
        """Change a plan: a declared `roll` for everyone, or the draft of a `move` on this page
        alone.
        """
        was = self.view.get(Roll, roll).plan if roll else self._need_draft(character, move)
        changed, notice = Plan.model_validate({**was.model_dump(), **plan}), None
        if roll:
            notice = self.submit(DeclareMove(character=character, plan=changed, roll=roll))
        else:
            self.draft, self.drafted_at = (character, changed), self.sitting.history.newest
        if "target" in plan:
            self.typed_name = self.typed_name._replace(passed_over=bool(self.typed_name.text))
        return notice

    @action
    def name_someone(self, new_npc: Typed, attempt: int) -> None:
        if attempt == self.typed_name.attempt:
            self.typed_name = TypedName(new_npc, attempt=attempt)

    @action
    def put_away(self) -> None:
        self.draft, self.typed_name = None, self.typed_name.cleared()

    @action
    def roll(self, words: Speech = "", move: Query = "", **fields: Any) -> Notice | None:
        return self._send(RollMove.model_validate(fields), words, move)

    @action
    def wait_for_help(self, words: Speech = "", move: Query = "", **fields: Any) -> Notice | None:
        fields.pop("dice", None)
        return self._send(DeclareMove.model_validate(fields), words, move)

    @action
    def stand_fast(self, owed: Query, words: Speech = "") -> Notice | None:
        """Declare the Stand Fast that a result calls for, and turn to whoever has to make it."""
        hero = self.view.get(Owed, owed).asked(self.view) or ""
        plan = Plan(move=STAND_FAST, owed=owed)
        notice = self._submit_with(words, DeclareMove(character=hero, plan=plan))
        self.sitting.character = hero
        self._pick(hero, plan)
        return notice
