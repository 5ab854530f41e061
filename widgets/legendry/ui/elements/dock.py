"""A hero's moves with their odds, and each decision that a roll leads to."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from legendry.rules.chair.chair import chair_of
from legendry.rules.decisions import Decision
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign, place_of
from legendry.rules.elements.heroes.chakras import Claim
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.known_moves import MoveRequest, move_name, moves_to_roll
from legendry.rules.elements.moves.declaring import (
    headline,
    likeliest_plan,
)
from legendry.rules.elements.moves.helping import help_would_lift
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.moves.shape import Move
from legendry.rules.elements.moves.telling import TONES
from legendry.rules.elements.odds import chances
from legendry.rules.elements.rolls import (
    HELP,
    Plan,
    Roll,
    coming_modifiers,
    without_missing_target,
)
from legendry.rules.elements.world.tags import Threat
from legendry.rules.state import GM
from legendry.ui.elements.choices import claim_card, request_card, result_card, threat_card
from legendry.ui.elements.dock_actions import ALL_MOVES, DRAFT, MoveActions
from legendry.ui.elements.owed import owed_card
from legendry.ui.elements.plan import Planned, plan_card
from legendry.ui.shared.blocks import Blocks, Button, Dial, Heading, group, small
from legendry.ui.shared.dock import Call
from legendry.ui.shared.taps import act
from legendry.words import _, percent

HINTS = 2
OFFERED_TO_HELP = 6


class MovesDock(MoveActions):
    _in_session = False

    def summary(self) -> str:
        name, roll = (
            self.view.name(self.character) if self.character else "nobody yet",
            self.newest(),
        )
        return f"{name}; {roll.plan.move} {roll.total}, {roll.tier}" if roll else name

    def _plan_card(self, planned: Planned) -> Blocks:
        helping = planned.plan.move == HELP
        to_help = [*islice(self._to_help(planned.hero), OFFERED_TO_HELP)] if helping else []
        aimed_at = self.view.find(Roll, planned.plan.helps)
        if aimed_at and aimed_at not in to_help:
            to_help.insert(0, aimed_at)
        return plan_card(self, planned, to_help)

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
                planned = Planned(
                    thing.character, without_missing_target(self.view, thing).plan, decision
                )
                return call(partial(self._plan_card, planned), flag=self._whose_move(planned.hero))
            case Roll():
                card = partial(
                    result_card, self, decision, without_missing_target(self.view, thing)
                )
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

    def before_drawing(self) -> None:
        """A card that is out when the session ends steps aside for the recap."""
        was, self._in_session = self._in_session, campaign(self.view).in_session
        if was and not self._in_session:
            self.shown = ""
        super().before_drawing()

    def hints(self) -> Blocks:
        hero = self.character
        if not (hero and self.plays_a_character) or any(
            one.character == hero and one.under_way for one in self.view.all(Roll)
        ):
            return None

        def worthwhile(roll: Roll) -> bool:
            near = place_of(self.view, roll.character) == place_of(self.view, hero)
            return near and (not roll.dice or help_would_lift(roll))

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
            Plan(move=id) if not move.respect_bonus else likeliest_plan(self.view, id, hero=hero)
        )
        chance = (
            1 - chances(sum(one.amount for one in coming_modifiers(self.view, hero, plan)))["miss"]
        )
        name, share = self.say(move.name), round(100 * chance)
        rule = f"{id} stats {move.stat or ''}".strip() if id in RULES else "playbook-moves"
        do = act(self.pick_move, move=id).under(rule)
        return Button(
            name,
            do,
            "move fits" if id == self.fitting else "move",
            self.say(move.text) if ALL_MOVES in self.opened else "",
            pressed=bool(picked),
            inside=(Dial(share, text=percent(chance)),),
            name=f"{name}, {percent(chance)}",
            about=f"{_('Fits your words')}. " * (id == self.fitting) + self.say(move.text),
        )

    def tray(self) -> Blocks:
        hero, drafted = self.view.get(Character, self.character), self._drafted()
        if not (campaign(self.view).session or self.sitting.alone):
            return None
        moves = moves_to_roll(self.view, hero.id)
        if chair_of(self.view) and not party(self.view)[1:]:  # There is nobody to Help.
            moves = {id: move for id, move in moves.items() if id != HELP}
        fits = self.fitting in moves
        title = _("Fits your words") if fits else _("{name}'s moves", name=self.view.name(hero.id))
        head = group(
            "split",
            Heading(title, "label fits" if fits else "label"),
            small(_("% is your chance of success")),
        )
        buttons = (
            self._move_button(hero.id, id, moves[id], drafted)
            for id in sorted(moves, key=lambda id: id != self.fitting)
        )
        every = self.toggle(Button(_("All moves"), style="all-moves"), ALL_MOVES)
        listed = "listed" * (ALL_MOVES in self.opened)
        return head, group(
            f"move-row {listed}", group("moves", buttons, data={"data-under": ALL_MOVES}), every
        )
