"""A Test before the roll: one card, or a step at a time for whoever asks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from legendry.rules.chair.chair import attempt_for, chair_of
from legendry.rules.leyenda.book import RULES, choices_of
from legendry.rules.leyenda.chair.trait_limit import trait_uses_left, uses_in_an_act, why_no_trait
from legendry.rules.leyenda.declaring import JudgeTest, ShapeTest, StepOut
from legendry.rules.leyenda.heroes.characters import Character, SetGuidance, party
from legendry.rules.leyenda.heroes.insights import failure_earns_insight
from legendry.rules.leyenda.heroes.strikes import strikes_left
from legendry.rules.leyenda.legend.scenes import people
from legendry.rules.leyenda.rolling import RollTest, dice_to_throw, may_be_left_out, why_unready
from legendry.rules.leyenda.tests.intents import AVOID, class_name
from legendry.rules.leyenda.tests.planning import (
    asked_blind,
    chance_of,
    chance_without_charm,
    contest_of,
    why_unusable,
)
from legendry.rules.leyenda.tests.stakes import with_stakes
from legendry.rules.leyenda.tests.test import Part, Plan, Side, Test, intent_of, own_first
from legendry.rules.leyenda.tests.wording import (
    ability_brought,
    ability_die,
    die_name,
    difficulty_name,
    plan_line,
)
from legendry.rules.telling import ShownDie
from legendry.ui.leyenda.dock_actions import STEPS, TestActions
from legendry.ui.leyenda.planning import terms
from legendry.ui.leyenda.planning.joining import joining
from legendry.ui.leyenda.planning.test_in_brief import in_brief
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Choices,
    Dice,
    Do,
    Field,
    Heading,
    Para,
    group,
    label,
    options,
    row,
    small,
)
from legendry.ui.shared.dock import WAY_ON
from legendry.ui.shared.taps import act
from legendry.words import _, percent, shortened

CHANGE = "change the test"


@dataclass(frozen=True)
class TestCard:
    __test__ = False  # Its name would have pytest collect it.
    dock: TestActions
    test: Test
    hero: Character
    step: int | None
    """The step to show, or None to show the whole Test on one card."""

    def _shape(self, hero: str, rule: str = "action-and-intent", **changes: object) -> Do:
        return self.dock.do(ShapeTest, rule, test=self.test.id, character=hero, **changes)

    def _judge(self, hero: str, rule: str) -> Do:
        return self.dock.do(JudgeTest, rule, test=self.test.id, character=hero)

    def _writes_for(self, hero: str) -> bool:
        """Whether this seat types that hero's words. Only one does, so none types over another."""
        dock = self.dock
        own = hero in dock.seat.characters
        return own or (dock.seat.is_gm and not dock.sitting.played_elsewhere(hero))

    def _chance(self, plan: Plan, hero: str) -> str:
        """The chance as a percentage, or "" until the difficulty and all Abilities are set."""
        unknown = not (self.test.judged or plan.opposed or self.dock.seat.is_gm)
        unknown = unknown or not all(one.chosen or one.character == hero for one in plan.parts)
        return "" if unknown else percent(chance_of(self.dock.view, plan, hero))

    @property
    def _is_an_approach(self) -> bool:
        """Whether the story has set its Intent, Class and target."""
        view = self.dock.view
        return bool(chair_of(view) and attempt_for(view, self.test.id))

    def _shows(self, step: int) -> bool:
        return self.step in (None, step)

    @property
    def _is_complete(self) -> bool:
        """Whether nothing in the Test is still for this seat to choose, but for the roll."""
        view, seat, plan = self.dock.view, self.dock.seat, self.test.plan
        return (
            self.step is None
            and not self.dock.sitting.alone
            and all(part.chosen for part in plan.parts if seat.plays(part.character))
            and not asked_blind(view, plan)
            and (self.test.judged or not seat.is_gm)
        )

    def blocks(self) -> Iterator[Blocks]:
        """A phone shows a complete Test in brief, and the rest of it under Change."""
        brief = self._is_complete and CHANGE not in self.dock.opened
        summary = (
            in_brief(
                self.dock.view, self.test, self.hero, self._chance(self.test.plan, self.hero.id)
            )
            if brief
            else None
        )
        if summary and chair_of(self.dock.view):  # No Director is there to point out the Trait.
            plan, id = self.test.plan, self.hero.id
            trait = self._trait(plan.side_of(id), plan.part_of(id))
            summary = summary._replace(blocks=(summary.blocks[0], trait, *summary.blocks[1:]))
        style = "stack test-card in-brief" if brief else "stack test-card"
        yield group(style, self._whole(), summary, data={"data-under": CHANGE})
        yield self._throw(brief) if self._shows(2) else group("throw", self._step_buttons())

    def _whole(self) -> Iterator[Blocks]:
        dock, plan = self.dock, self.test.plan
        if self.step is not None:
            yield parts.steps([_("Intent"), _("Ability"), _("Roll")], self.step)
        if self.test.attempt > 1:
            yield label(_("Trying Again: attempt {number}", number=self.test.attempt))
        sides = own_first(plan, dock.seat)
        yield (
            group("stack side", self._side(side, side is sides[0]), key=side.lead) for side in sides
        )
        if self.step != 0 and self._chance(plan, self.hero.id):
            yield terms.charm_note(dock.view, plan)
        if self.step == 0:
            yield self._when_to_test()
        if self._shows(2):
            yield (
                terms.difficulties(dock, self.test, self.hero.id)
                if dock.seat.is_gm and not plan.opposed
                else None
            )
            yield map(self._blind_charm, asked_blind(dock.view, plan))
        together = ["opposed-tests"] if plan.opposed else ["cooperation"] if plan.parts[1:] else []
        rules = [
            "when-to-test",
            "action-and-intent",
            "difficulty",
            *together,
            *["try-again"][: self.test.attempt - 1],
        ]
        yield group(
            "folds",
            self._target(plan.side_of(self.hero.id)),
            dock.fold(_("Options"), "test", self._options),
            dock.rule(rules),
        )

    def _side(self, side: Side, first: bool) -> Iterator[Blocks]:
        dock, view = self.dock, self.dock.view
        intent: Blocks = Heading(intent_of(view, side), "typed")
        if self._writes_for(side.lead) and self.test.attempt == 1 and not self._is_an_approach:
            asks = _("What {name} wants to happen", name=view.name(side.lead))
            intent = Field(
                asks,
                "intent",
                str(side.intent),
                asks,
                saves=self._shape(side.lead),
                style="bare intent",
                marks="eager" if self.test.id else "",
            )
        leave = (
            dock.icon(
                "close",
                _("Leave this Test") if self.test.plan.parts[1:] else _("Cancel it"),
                StepOut(test=self.test.id, character=self.hero.id),
            )
            if first and self.test.id
            else None
        )
        yield group("split", intent, leave)
        if self._shows(1):
            yield (
                group("stack", self._part(side, part), key=part.character) for part in side.parts
            )
            if dock.seat.is_gm:
                yield terms.classes(
                    dock,
                    self.test,
                    side,
                    self._judge(side.lead, "eliminate avoid influence"),
                )
            elif chair_of(view) and dock.seat.plays(side.lead) and self.test.id:
                saves = self._shape(side.lead, "eliminate avoid influence")
                is_set = self._is_an_approach or side.threat
                yield None if is_set else terms.classes(dock, self.test, side, saves)
            yield (
                small(dock.say(RULES[side.intent_class].text))
                if self.step and side.intent_class in RULES
                else None
            )

    def _part(self, side: Side, part: Part) -> Iterator[Blocks]:
        view, plan = self.dock.view, self.test.plan
        who, lends = view.get(Character, part.character), side.lender == part.character
        name = view.name(who.id)
        if not self.dock.seat.plays(who.id):
            yield small(
                " · ".join(
                    [
                        name,
                        ability_brought(view, part),
                        *[_("Trait helps")] * lends,
                    ]
                )
            )
            return

        def ability(id: str, sides: int) -> Button:
            closed = why_unusable(who, id, self.test.used)
            chance = "" if closed else self._chance(plan.with_part(who.id, ability=id), who.id)
            why = (_("tried") if strikes_left(who, id) else _("Unable")) if closed else ""
            die = Dice((ShownDie(0, sides),), "")
            do = self._shape(who.id, f"abilities {id}", ability=id)
            return Button(
                RULES.name(id),
                do,
                "pick",
                chance,
                why,
                part.chosen and part.ability == id,
                inside=(die,),
                name=", ".join(filter(None, (ability_die(id, sides), chance or why))),
                about=closed,
                marks="" if part.chosen or closed else WAY_ON,
            )

        if plan.parts[1:]:
            yield label(name if part.chosen else _("{name}, pick an Ability", name=name))
        yield group(
            "picks",
            (ability(*die) for die in who.dice.items()),
            label=_("{name}'s Ability", name=name),
        )
        yield (
            Para(self.dock.say(RULES[part.ability].text), "small", f"{RULES.name(part.ability)}.")
            if self.step and part.chosen
            else None
        )
        yield self._trait(side, part)

    def _trait(self, side: Side, part: Part) -> Button:
        plan, who = self.test.plan, self.dock.view.get(Character, part.character)
        lends = side.lender == who.id
        chance = self._chance(plan.with_trait(who.id, True), who.id) if part.chosen else ""
        note = (
            _("If your Trait helps, add the Legendary Die: {chance}", chance=chance)
            if chance
            else _("If your Trait helps, add the Legendary Die")
        )
        view, rules = self.dock.view, "legendary-die legendary-trait"
        spent = "" if lends else why_no_trait(view, who.id, self.test.id)
        if chair_of(view):
            rules += " no-game-master"
            asks = _(
                "If your Trait truly helps, add the Legendary Die."
                " House rule: {left} of {most} left in this Act.",
                left=trait_uses_left(view, who.id, self.test.id),
                most=uses_in_an_act(),
            )
            gain = _("With it: {chance}", chance=chance) if chance else ""
            note = f"{asks} {gain}".strip()
        legendary = Dice((ShownDie(0, RULES.number("legendary-die", "sides"), True),), "")
        return Button(
            shortened(str(who.trait)),
            self._shape(who.id, rules, trait=not lends),
            "offer switch",
            "" if spent else note,
            spent,
            pressed=lends,
            inside=(legendary,),
        )

    def _when_to_test(self) -> Blocks:
        questions = (
            _("Could it go either way? If not, there is no Test."),
            _(
                "Would it make a great story, or does it matter for “{drive}”? Either is enough.",
                drive=self.hero.drive,
            ),
        )
        return Para("", label=_("Is it worth a Test?"), rule="when-to-test"), parts.bullets(
            questions
        )

    def _blind_charm(self, part: Part) -> Blocks:
        view, id = self.dock.view, part.character

        def answer(text: str, charm: bool) -> Button:
            chance = percent(chance_of(view, self.test.plan.with_part(id, charm=charm), id))
            return Button(
                text,
                self._shape(id, "charm", charm=charm),
                "pick",
                chance,
                pressed=with_stakes(view, self.test).part_of(id).charm == charm,
            )

        ask = _(
            "Before the dice: does {name} spend {cost} Insights for +{bonus}?",
            name=view.name(id),
            **RULES["charm"].numbers,
        )
        answers = group(
            "picks", answer(_("Spend them"), True), answer(_("Save them for later"), False)
        )
        return Para(ask, rule="charm charm-timing"), answers if self.dock.seat.plays(id) else None

    def _target(self, side: Side) -> Iterator[Blocks]:
        dock, saves = self.dock, self._shape(side.lead)
        if not dock.seat.plays(side.lead) or self._is_an_approach:
            return
        if side.intent_class == AVOID or side.threat:
            aims = Choices(
                _("What to try for"),
                "aim",
                options(choices_of(AVOID).items()),
                (side.aim,),
                "chips",
                saves=saves._replace(rule=AVOID),
            )
            yield dock.fold(str(choices_of(AVOID)[side.aim]), "aim", lambda: aims)
        if side.intent_class == AVOID or self.test.attempt > 1:
            return

        def picker() -> Blocks:
            others = [one for one in people(dock.view, side.lead) if one.id not in side.characters]
            return dock.picker(
                _("Target"), "target", others, side.target, _("Nobody in particular"), saves
            )

        title = (
            _("Target: {name}", name=dock.view.name(side.target)) if side.target else _("Target")
        )
        yield dock.fold(title, "target", picker)

    def _options(self) -> Iterator[Blocks]:
        dock, view, plan = self.dock, self.dock.view, self.test.plan
        for part in plan.parts:
            name = view.name(part.character)
            if dock.seat.plays(part.character):
                hint = _("I wade in with the rope around my waist")
                action = Field(
                    _("How {name} does it (the Action)", name=name),
                    "action",
                    str(part.action),
                    hint,
                    saves=self._shape(part.character),
                )
                out = (
                    dock.button(
                        _("{name} leaves this Test", name=name),
                        StepOut(test=self.test.id, character=part.character),
                        style="more",
                    )
                    if plan.parts[1:]
                    else None
                )
                writes = self._writes_for(part.character)
                yield group("stack", action if writes else None, out, key=part.character)
        if dock.seat.is_gm:
            yield row(
                joining(dock, self.test, other.id)
                for other in party(view)
                if other.id not in plan.characters
            )
        if dock.seat.is_gm and not plan.opposed:
            yield parts.number(
                _("Any other difficulty"),
                "difficulty",
                plan.difficulty,
                self._judge(self.hero.id, "difficulty"),
            )
        guidance = SetGuidance(character=self.hero.id, guided=not self.hero.guided)
        steps = dock.button(
            _("Show all steps at once") if self.hero.guided else _("Step by step"),
            guidance,
            style="more",
        )
        yield group(
            "folds", terms.no_test(dock, self.test, self.hero.id), dock.dice_switch(), steps
        )

    def _step_buttons(self) -> Blocks:
        def to(step: int, text: str, style: str) -> Button:
            return Button(text, act(self.dock.take_step, step=step).under("when-to-test"), style)

        step = self.step or 0
        onward = (
            to(step + 1, _("Next") if step else _("Yes, make a Test"), "btn main")
            if step + 1 < STEPS
            else None
        )
        return to(
            step - 1, _("Back"), "btn"
        ) if step else None, onward if self.step is not None else None

    def _chances(self) -> str:
        view, plan, id = self.dock.view, self.test.plan, self.hero.id
        if plan.opposed:
            odds = contest_of(view, plan, id)
            return _(
                "{name} wins {win}, ties {tie}, loses {lose}",
                name=view.name(id),
                win=percent(odds.win),
                tie=percent(odds.tie),
                lose=percent(odds.lose),
            )
        chance, unaided = chance_of(view, plan, id), chance_without_charm(view, plan)
        if chance != unaided:
            return _(
                "{chance} to reach {difficulty} if Insights are spent, and {unaided} if not",
                chance=percent(chance),
                difficulty=plan.difficulty,
                unaided=percent(unaided),
            )
        if chance:
            return _(
                "{chance} to reach {difficulty}", chance=percent(chance), difficulty=plan.difficulty
            )
        hopeless = _("This cannot reach {difficulty}.", difficulty=plan.difficulty)
        return (
            " ".join([hopeless, _("Failing still earns an Insight.")])
            if failure_earns_insight(view, plan.sides[0])
            else hopeless
        )

    def _why_wait(self) -> str:
        """Why Roll is disabled, or "". It also waits for any Player who has a page of their own
        open.
        """
        dock, roll = self.dock, RollTest(character=self.hero.id, test=self.test.id)
        if not self.test.plan.part_of(self.hero.id).chosen:
            return _("Pick an Ability first.")

        def played_here(id: str) -> bool:
            return id == self.hero.id or self._writes_for(id)

        return dock.sitting.why_not(roll) or why_unready(dock.view, self.test.plan, played_here)

    def _ready(self) -> Button | None:
        """The Ready button, which replaces Roll while a Player on another page may be the one to
        roll.
        """
        part, others = self.test.plan.part_of(self.hero.id), self.test.plan.characters
        if part.ready or not part.chosen or all(map(self._writes_for, others)):
            return None
        return Button(
            _("Ready"), self._shape(self.hero.id, ready=True), "btn main big", marks=WAY_ON
        )

    def _left_out(self) -> list[str]:
        """The helpers that the roll waits for and could go without, if nothing else holds it up."""
        plan, hero = self.test.plan, self.hero.id
        unready = may_be_left_out(self.dock.view, plan, hero)
        ids = [id for id in unready if not (self._writes_for(id) and plan.part_of(id).chosen)]
        roll = RollTest(character=hero, test=self.test.id, without=tuple(ids))
        return ids if ids and self.dock.accepts(roll) else []

    def _throw(self, brief: bool) -> Blocks:
        dock, view, plan = self.dock, self.dock.view, self.test.plan
        reason = self._why_wait()
        left_out = self._left_out() if reason else []
        plan = reduce(Plan.without, left_out, plan)
        side = plan.side_of(self.hero.id)
        agreed = " · ".join(
            [
                class_name(view, side.intent_class),
                _("Opposed") if plan.opposed else difficulty_name(plan.difficulty),
            ]
        )
        words = group(
            "words not-on-a-phone" if brief and not reason else "words",
            Para(reason, "small", icon="wait")
            if reason
            else (Para("", label=agreed), small(self._chances())),
        )
        dice = (
            (_("{name}: {die}", name=view.name(die.character), die=die_name(plan, die)), die.sides)
            for die in dice_to_throw(view, plan)
        )
        speaks = "words " * (self.hero.id == dock.character)  # The line is that hero's.
        roll = (reason and self._ready()) or Button(
            _("Roll"),
            style="btn main big",
            about=reason or plan_line(view, plan),
            marks="waits" if reason else f"{speaks}rolls {WAY_ON}",
        )
        without = None
        if left_out:
            label = _("Roll without {names}", names=view.names(left_out))
            without = group("row", Button(label, style="btn", marks=f"{speaks}rolls"))
        do = act(
            dock.roll,
            character=self.hero.id,
            test=self.test.id,
            difficulty=plan.difficulty,
            without=left_out,
        ).under("roll-and-result")
        change = dock.toggle(
            Button(_("Change") if brief else _("Done"), style="btn on-a-phone"), CHANGE
        )
        typed = parts.dice_fields(dice) if dock.real_dice and (left_out or not reason) else None
        return group(
            "throwing",
            typed,
            group(
                "throw",
                self._step_buttons(),
                change if self._is_complete else None,
                words,
                self._ready() if left_out else roll,
            ),
            without,
            tag="form",
            key="throw",
            do=do,
        )
