"""A Test from the Intent to the marks, one decision at a time."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, ClassVar

from pydantic import Field

from legendry.rules.leyenda.book import ABILITIES
from legendry.rules.leyenda.choosing import decided_die, dice_on_offer
from legendry.rules.leyenda.declaring import JudgeTest, ShapeTest, SkipTest
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.heroes.strikes import Threat, threat_line, usable_abilities
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.leyenda.rolling import RollTest
from legendry.rules.leyenda.tests.dice import FAILURES
from legendry.rules.leyenda.tests.planning import coming_test
from legendry.rules.leyenda.tests.retrying import AskToTryAgain, DropRetry
from legendry.rules.leyenda.tests.settling import decider
from legendry.rules.leyenda.tests.test import Test, declared_by, newest_test
from legendry.rules.state import GM, Thing
from legendry.rules.talk import Speech
from legendry.ui.leyenda.owed import owed_card, question, threat_card
from legendry.ui.leyenda.results import choosing_title, die_card, tie_card
from legendry.ui.leyenda.terms import terms_card
from legendry.ui.leyenda.test_card import STEPS, TestCard, joining
from legendry.ui.shared.blocks import Blocks, Button, Para
from legendry.ui.shared.dock import Call, Dock
from legendry.ui.shared.table_screen import Query
from legendry.ui.shared.taps import Notice, act, action
from legendry.words import _

Step = Annotated[int, Field(ge=0, lt=STEPS)]


class TestsDock(Dock):
    __test__ = False  # Its name would have pytest collect it.
    for_game = "leyenda"
    remembered: ClassVar[dict[str, object]] = {**Dock.remembered, "step": Step}
    step = 0
    """How far a hero who takes Tests a step at a time has got."""

    def summary(self) -> str:
        name, test = self.view.name(self.character) if self.character else "nobody", self.newest()
        return f"{name}; {test.summary()}" if test else name

    def characters(self) -> list[Thing]:
        return [pc for pc in party(self.view) if self.seat.plays(pc.id)]

    def newest(self) -> Test | None:
        return newest_test(self.view)

    def _own(self, characters: list[str] | tuple[str, ...]) -> str | None:
        """The one among them that this seat decides for, if any."""
        own = [id for id in characters if self.decides_for(id)]
        return self.character if self.character in own else next(iter(own), None)

    def _test_call(self, test: Test, id: str, can_wait: bool) -> Call:
        hero, names = self.view.get(Character, id), self.view.names(test.plan.characters)
        card = TestCard(
            self, test, hero, self.step if hero.guided and not self.sitting.directing else None
        )
        flag = (
            _("Your Test")
            if id in self.seat.characters
            else _("{name}'s Test", name=self.view.name(id))
        )
        return Call(
            f"test {id}",
            _("A Test for {names}", names=names),
            card.blocks,
            flag=flag,
            can_wait=can_wait,
        )

    def _declared(self, test: Test) -> Iterator[Call]:
        names = self.view.names(test.plan.characters)
        if own := self._own(test.plan.characters):
            yield self._test_call(test, own, self.can_wait(own))
        elif self.seat.is_gm and test.judged:
            yield self._test_call(test, test.plan.sides[0].lead, True)
        waits = self.seat.is_gm and not test.judged
        if waits and (not own or self.sitting.played_elsewhere(own)):
            yield Call(
                f"terms {test.id}",
                _("Terms for {names}", names=names),
                partial(terms_card, self, test),
                can_wait=self.can_wait(None),
            )

    def _landed(self, test: Test) -> Iterator[Call]:
        view = self.view
        for side in test.plan.sides if test.stage == "open" else ():
            if (own := self._own(side.characters)) and not decided_die(view, test, side):
                yield Call(
                    f"die {test.id} {side.lead}",
                    choosing_title(self, test, side),
                    partial(die_card, self, test, side),
                    can_wait=self.can_wait(own),
                )
        if test.stage == "tied" and self.seat.is_gm:
            yield Call(
                f"tie {test.id}",
                _("A tie to settle"),
                partial(tie_card, self, test),
                "mixed",
                can_wait=self.can_wait(None),
            )
        for owed in {(one.kind, one.character): one for one in test.owed[::-1]}.values():
            who = None if decider(view, owed) == GM else owed.character
            if self.decides_for(who):
                yield Call(
                    f"{owed.kind} {test.id} {owed.character}",
                    question(view, test, owed),
                    partial(owed_card, self, test, owed),
                    can_wait=self.can_wait(who),
                )

    def calls(self) -> Iterator[Call]:
        view, tests = self.view, self.view.all(Test)[::-1]
        for test in tests:
            yield from self._landed(test)
        for test in tests:
            yield from self._declared(test) if test.stage == "declared" else ()
        for threat in view.all(Threat):
            who = None if threat.reduced else threat.character
            facing = any(
                side.threat == threat.id
                for test in tests
                if test.stage in ("declared", "open")
                for side in test.plan.sides
            )
            if self.seat.plays(who):
                can_wait = facing or self.can_wait(who) or not self.decides_for(who)
                yield Call(
                    threat.id,
                    threat_line(view, threat),
                    partial(threat_card, self, threat),
                    "bad",
                    can_wait=can_wait,
                )
        hero = view.find(Character, self.character)
        if (
            self.sitting.alone
            and hero
            and current_scene(view)
            and usable_abilities(hero)
            and not declared_by(view, hero.id)
        ):
            yield self._test_call(coming_test(view, hero.id), hero.id, False)

    def tray(self) -> Blocks:
        closed = self.sitting.alone and not current_scene(self.view)
        return Para(_("Tests are made in a Scene, and none is open.")) if closed else None

    def hints(self) -> Iterator[Blocks]:
        view, hero = self.view, self.character if self.plays_a_character else None
        for test in view.all(Test)[::-1]:
            if (
                test.stage == "declared"
                and hero
                and hero not in test.plan.characters
                and not declared_by(view, hero)
            ):
                yield joining(self, test, hero, "hint")
            yield self._sealed(test) if test.stage == "open" else None
            if test.stage != "settled":
                continue
            if not self.seat.is_gm and any(owed.passing for owed in test.debts("price")):
                yield self.button(
                    _("Withdraw the request to Try Again"),
                    DropRetry(test=test.id),
                    "try-again",
                    "hint",
                )
            for side, outcome in zip(test.plan.sides, test.outcomes, strict=True):
                own = self._own(side.characters) if outcome in FAILURES else None
                if own and not declared_by(view, own) and (own == hero or test == self.newest()):
                    text = (
                        _("Try Again")
                        if own in self.seat.characters
                        else _("Try Again: {name}", name=view.name(own))
                    )
                    yield self.button(
                        text, AskToTryAgain(test=test.id, character=own), "try-again", "hint"
                    )

    def _sealed(self, test: Test) -> Iterator[Blocks]:
        for side in test.plan.sides:
            if (
                self._own(side.characters)
                and decided_die(self.view, test, side)
                and dice_on_offer(self.view, test, side)[1:]
            ):
                sealed = _(
                    "The choice for {name} is sealed.", name=self.view.names(side.characters)
                )
                then = (
                    _("Pass the device to the other side.")
                    if self.seat.is_host
                    else _("It shows once every side has chosen.")
                )
                yield Para(then, "small", sealed, "lock")

    def beside_the_line(self) -> Blocks:
        hero = self.view.find(Character, self.character)
        if not (hero and self.plays_a_character and current_scene(self.view)) or self.sitting.alone:
            return None
        if not usable_abilities(hero):
            about = _(
                "{name} is Unable in every Ability and can make no Test, but is still part of the"
                " story.",
                name=hero.name,
            )
            return self.button(
                _("Act without a Test"),
                SkipTest(character=hero.id),
                "modifying-a-scene",
                about=about,
            )
        return Button(
            _("Test"),
            act(self.start_test, "when-to-test"),
            "btn tests",
            icon="test",
            pressed=self.shown == f"test {hero.id}",
        )

    def prepare(self, entry: str) -> None:
        if self.character and entry in ABILITIES:
            self.submit(ShapeTest(character=self.character, ability=entry))
            self.take_up(f"test {self.character}")

    @action
    def start_test(self) -> Notice | None:
        """It is declared at once, so that the Director can set its terms and friends can join."""
        hero = self.character or ""
        notice = None if declared_by(self.view, hero) else self.submit(ShapeTest(character=hero))
        self.take_up(f"test {hero}")
        return notice

    @action
    def set_terms(self, test: Query, classes: dict[Query, Query] | None = None) -> None:
        """For every side of an Opposed Test at once."""
        *others, last = (
            JudgeTest(character=side.lead, intent_class=(classes or {}).get(side.lead))
            for side in self.view.get(Test, test).plan.sides
        )
        assert self.context.tap
        self.sitting.send(*others, last.but(id=self.context.tap.id))

    @action
    def take_step(self, step: Step) -> None:
        self.step = step

    @action
    def roll(self, words: Speech = "", **fields: Any) -> Notice | None:
        notice = self.submit(
            RollTest.model_validate({**fields, "words": "" if self.sitting.whispering else words})
        )
        self.step, self.opened = 0, []
        return notice
