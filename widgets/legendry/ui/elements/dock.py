"""A hero's moves with their odds, and each decision that a roll leads to."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, ClassVar

from legendry.rules.commands import Command
from legendry.rules.decisions import Decision
from legendry.rules.elements.book import RULES, STATS
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.chakras import Claim
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.known_moves import MoveRequest, move_name, moves_to_roll
from legendry.rules.elements.moves.declaring import (
    DeclareMove,
    PlannedMove,
    checked,
    headline,
    likeliest_plan,
)
from legendry.rules.elements.moves.helping import help_would_lift
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.moves.shape import Move
from legendry.rules.elements.moves.telling import TONES
from legendry.rules.elements.odds import chances
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import (
    BREAK_OATH,
    HELP,
    NO_STAT,
    STAND_FAST,
    Plan,
    Roll,
    as_seen,
    coming_modifiers,
    declared_for,
)
from legendry.rules.elements.ties.oaths import Oath, oaths_of
from legendry.rules.elements.world.tags import Threat
from legendry.rules.refusal import Refusal, need
from legendry.rules.state import GM, Thing
from legendry.rules.talk import Say, Speech
from legendry.ui.elements.choices import claim_card, request_card, result_card, threat_card
from legendry.ui.elements.owed import owed_card
from legendry.ui.elements.plan import Planned, TypedName, plan_card
from legendry.ui.shared.blocks import Blocks, Button, Dial, Heading, group, small
from legendry.ui.shared.dock import Call, Dock
from legendry.ui.shared.table_screen import Query
from legendry.ui.shared.taps import Notice, act, action
from legendry.words import Typed, _, is_blank, percent

HINTS = 2
OFFERED_TO_HELP = 6
DRAFT = "draft"


class MovesDock(Dock):
    for_game = "elements"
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
    _in_session = False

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
        """Without whatever has left the table since it was picked."""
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
        """Newest first. One that was kept without a tap can be Helped until its hero rolls again,
        for as long as it is the table's newest or something that it asks is open."""
        rolls, newest = self.view.all(Roll), self.newest()
        asking = {owed.entry for owed in self.view.all(Owed)}
        latest = {roll.character: roll for roll in rolls if roll.dice}
        for roll in reversed(rolls):
            recent = latest.get(roll.character) is roll and (roll is newest or roll.entry in asking)
            wanting = roll.character != hero and not (roll.dice and roll.tier == "full")
            if (roll.under_way or recent) and wanting and suits(roll):
                yield from [roll] if self.accepts(self._help_for(hero, roll)) else []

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

    def _plan_card(self, planned: Planned) -> Blocks:
        helping = planned.plan.move == HELP
        to_help = [*islice(self._to_help(planned.hero), OFFERED_TO_HELP)] if helping else []
        aimed_at = self.view.find(Roll, planned.plan.helps)
        if aimed_at and aimed_at not in to_help:
            to_help.insert(0, aimed_at)
        return plan_card(self, planned, to_help, self.typed_name)

    def _whose_move(self, hero: str) -> str:
        return _("{name}'s move", name=self.view.name(hero))

    def call_for(self, decision: Decision) -> Call | None:
        hero = None if decision.of == GM else decision.of
        # Nobody can act for a hero who is out of the story, so the MC is offered their cards.
        away = hero is not None and not self.view.get(Character, hero).playing
        if not (self.decides_for(hero) or (away and self.seat.is_gm)):
            return None
        reminder = decision.optional and decision.kind not in ("roll", "stand-fast")
        now = campaign(self.view)
        between_sessions = bool(now.session) and not now.in_session  # The recap needs the room.
        can_wait = self.can_wait(hero) or reminder or away or between_sessions
        call = partial(Call, decision.key, decision.asks, can_wait=can_wait)
        match thing := self.view.thing(decision.about):
            case Roll(phase="declared"):
                planned = Planned(thing.character, as_seen(self.view, thing).plan, decision)
                return call(partial(self._plan_card, planned), flag=self._whose_move(planned.hero))
            case Roll():
                card = partial(result_card, self, decision, as_seen(self.view, thing))
                return call(card, TONES[thing.tier])
            case Threat():
                return call(partial(threat_card, self, decision, thing), "bad")
            case Owed():
                return call(partial(owed_card, self, decision, thing))
            case Claim():
                return call(partial(claim_card, self, decision, thing))
            case MoveRequest():
                return call(partial(request_card, self, decision, thing))
        return None

    def calls(self) -> Iterator[Call]:
        if (plan := self._drafted()) and (hero := self.character):
            card = partial(self._plan_card, Planned(hero, plan))
            yield Call(DRAFT, headline(self.view, hero, plan), card, flag=self._whose_move(hero))
        yield from super().calls()

    def body(self) -> Blocks:
        """A card that is out when the session ends steps aside for the recap."""
        was, self._in_session = self._in_session, campaign(self.view).in_session
        if was and not self._in_session:
            self.shown = ""
        return super().body()

    def hints(self) -> Blocks:
        hero = self.character
        if not (hero and self.plays_a_character) or any(
            one.character == hero and one.under_way for one in self.view.all(Roll)
        ):
            return None

        def worthwhile(roll: Roll) -> bool:
            return not roll.dice or help_would_lift(roll)

        return [
            Button(
                _("Lend {name} a hand", name=self.view.name(roll.character)),
                self.sends(self._help_for(hero, roll), "help"),
                "hint",
                icon="plus",
                about=move_name(self.view, roll.plan.move),
            )
            for roll in islice(self._to_help(hero, worthwhile), HINTS)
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

    def _show_declared(self, roll: Roll) -> None:
        keys = (one.key for one in self.sitting.decisions if one.about == roll.id)
        self.shown = next(keys, self.shown)

    def _pick(self, hero: str, plan: Plan) -> None:
        """Whatever was picked last is what Roll rolls."""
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
        """The words go with the dice if those follow at once. Otherwise they are said now, so
        that nothing which becomes of the roll can lose them."""
        if is_blank(words):
            return self.submit(command)
        if isinstance(command, RollMove) and not command.plan.doing:
            return self.submit(command.but(plan=command.plan.but(doing=words)))
        tap = self.context.tap
        last: Command = command.but(id=tap.id) if tap else command
        self.sitting.send(Say(text=words, speaker=command.character), last)
        return None

    def _send(self, command: PlannedMove, words: str, move: str) -> Notice | None:
        """`move` is that of the draft, if it was a draft's card that was pressed.

        The browser empties the talk line unless this refuses, so its words are never dropped.
        """
        if move:
            helps = self._need_draft(command.character, move).helps
            command = command.but(plan=command.plan.but(helps=command.plan.helps or helps))
        need(
            is_blank(words) or not self.sitting.whispering,
            _("A whisper cannot go with a roll. Press again, and your words stay where they are."),
        )
        if "new_npc" in command.model_fields_set:  # The box is in sight.
            command = command.but(new_npc=self.typed_name.meant(command.new_npc))
        notice = self._submit_with(words, command)
        self.draft = self.draft if command.roll else None
        self.opened, self.typed_name = [], self.typed_name.cleared()
        return notice

    @action
    def pick_move(self, move: Query) -> None:
        hero, drafted = self.character, self._drafted()
        if hero and move in moves_to_roll(self.view, hero):
            again = drafted and drafted.move == move
            self._pick(hero, drafted if drafted and again else self._likeliest(hero, move))

    @action
    def pick_oath_to_break(self, oath: Query) -> None:
        hero = self.view.get(Oath, oath).by
        need(self.seat.plays(hero), _("That is for another seat to do."))
        self.sitting.character, self.sitting.acting = hero, True
        self._pick(hero, checked(self.view, hero, Plan(move=BREAK_OATH, oath=oath)))

    @action
    def adjust(
        self, character: Query, plan: dict[str, Any], roll: Query = "", move: Query = ""
    ) -> Notice | None:
        """A declared `roll` is changed for everyone to see, and the draft of a `move` only here."""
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
