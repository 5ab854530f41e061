"""What the dock does when a Test is started, judged or rolled."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from legendry.rules.commands import Command
from legendry.rules.decisions import Decision
from legendry.rules.leyenda.book import ABILITIES, RULES
from legendry.rules.leyenda.declaring import JudgeTest, ShapeTest
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.strikes import usable_abilities
from legendry.rules.leyenda.legend.scenes import people
from legendry.rules.leyenda.rolling import RollTest
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.tests.test import Test, declared_by
from legendry.rules.state import HOST
from legendry.rules.table_talk.named import named_in
from legendry.rules.talk import Say, Speech
from legendry.ui.leyenda import pieces
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.taps import Notice, Query, action
from legendry.words import is_blank

STEPS = 3
"""A Test that is taken a step at a time has these: the Intent, the Ability and the roll."""
Step = Annotated[int, Field(ge=0, lt=STEPS)]


class TestActions(Dock):
    """The dock's state and actions. `TestsDock` adds the cards that call them."""

    __test__ = False  # Its name would have pytest collect it.
    remembered: ClassVar[dict[str, object]] = {**Dock.remembered, "step": Step}
    step = 0
    """How far a hero who takes Tests a step at a time has got."""

    def _key_of(self, decision: Decision) -> str:
        """The key of a Test's card.

        In a notebook the first change to a card declares its Test. The key stays the same across
        that, so that the browser keeps the card and its focus.
        """
        newest = self.sitting.alone and declared_by(self.view, decision.of)
        return f"test {decision.of}" if newest and newest.id == decision.about else decision.key

    def _own_tests(self) -> list[str]:
        """The keys of the cards for the Tests that the character is setting up, newest first."""
        tests = pieces.open_decisions(self, "test")
        return [self._key_of(one) for one in tests if one.of == self.character]

    def _take_up_own_test(self) -> None:
        for key in self._own_tests()[:1]:
            self.take_up(key)

    def submit(self, command: Command) -> Notice | None:
        """Send a command. In a lesson a Test is changed as the host, so that its terms need no
        resetting.
        """
        if self.sitting.practice and isinstance(command, ShapeTest) and self.accepts(command):
            self.sitting.table.submit(HOST.id, command)
            self.sitting.catch_up()
            return None
        return super().submit(command)

    def on_offer(self) -> dict[str, str]:
        usable = usable_abilities(self.view.get(Character, self.character))
        return {id: f"{RULES.name(id)}. {self.say(RULES[id].text)}" for id in usable}

    def prepare(self, entry: str) -> None:
        if self.character and entry in ABILITIES:
            self.submit(ShapeTest(character=self.character, ability=entry))
            self._take_up_own_test()

    def start_what_fits(self) -> Notice | None:
        return self.start_test()

    def _declare(self, words: str) -> Notice | None:
        """Say the words, and declare a Test that starts out as they suggest.

        With no words, it goes by the last line that was sent, if that was a deed.
        """
        hero, tap = self.character or "", self.context.tap
        said = [] if is_blank(words) else [Say(text=words, speaker=hero)]
        if self._own_tests():
            return self.submit(said[0]) if said else None
        self.find_what_fits(words or (self.typed if self.fitting else ""))
        others = (one.id for one in people(self.view) if isinstance(one, Npc))
        shape = ShapeTest(
            character=hero,
            ability=self.fitting or None,
            intent=self.typed or None,
            target=named_in(self.view, self.typed, others),
        )
        if not said:
            return self.submit(shape)
        self.sitting.send(*said, shape.but(id=tap.id) if tap else shape)
        return None

    @action
    def start_test(self, words: Speech = "") -> Notice | None:
        """Declare a Test at once, so that the Director can set its terms and friends can join."""
        self.need_spoken_aloud(words)
        notice = self.with_typed_line(words, self._declare)
        self._take_up_own_test()
        return notice

    @action
    def set_terms(self, test: Query, classes: dict[Query, Query] | None = None) -> None:
        """Set the Class for every side of an Opposed Test at once."""
        *others, last = (
            JudgeTest(test=test, character=side.lead, intent_class=(classes or {}).get(side.lead))
            for side in self.view.get(Test, test).plan.sides
        )
        assert self.context.tap
        self.sitting.send(*others, last.but(id=self.context.tap.id))

    @action
    def take_step(self, step: Step) -> None:
        self.step = step

    @action
    def roll(self, words: Speech = "", **fields: Any) -> Notice | None:
        """Roll a Test. The browser then empties the talk line, so its words must be sent too."""
        self.need_spoken_aloud(words)

        def roll_with(words: str) -> Notice | None:
            return self.submit(RollTest.model_validate({**fields, "words": words}))

        if not (notice := self.with_typed_line(words, roll_with)):
            self.step, self.opened = 0, []
            self.find_what_fits("")
        return notice
