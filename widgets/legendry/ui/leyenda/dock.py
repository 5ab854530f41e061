"""A Test from the Intent to the marks, one Decision at a time."""

from collections.abc import Callable, Iterator
from functools import partial

from legendry.rules.chair.chair import chair_of
from legendry.rules.decisions import Decision
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.choosing import dice_on_offer, still_choosing
from legendry.rules.leyenda.declaring import SkipTest
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.strikes import usable_abilities
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.leyenda.roles.chorus import CHORUS, is_chorus, is_only_chorus
from legendry.rules.leyenda.tests.planning import likely_test
from legendry.rules.leyenda.tests.retrying import DropRetry
from legendry.rules.leyenda.tests.test import Test, declared_by, newest_test
from legendry.rules.state import GM
from legendry.ui.leyenda import pieces
from legendry.ui.leyenda.dock_actions import TestActions
from legendry.ui.leyenda.owed import again_card, failure_card, owed_card, threat_card
from legendry.ui.leyenda.planning.joining import intents_to_join, joining
from legendry.ui.leyenda.planning.terms import terms_card
from legendry.ui.leyenda.planning.test_card import TestCard
from legendry.ui.leyenda.questions import question_card
from legendry.ui.leyenda.results import die_card, tie_card
from legendry.ui.shared.blocks import Blocks, Button, Para, some
from legendry.ui.shared.dock import Call
from legendry.ui.shared.taps import act
from legendry.words import _


class TestsDock(TestActions):
    def summary(self) -> str:
        name, test = self.view.name(self.character) if self.character else "nobody", self.newest()
        return f"{name}; {test.summary()}" if test else name

    def newest(self) -> Test | None:
        return newest_test(self.view)

    def _own(self, characters: list[str] | tuple[str, ...]) -> str | None:
        """The one of these characters that this seat decides for, if any."""
        own = [id for id in characters if self.decides_for(id)]
        return self.character if self.character in own else next(iter(own), None)

    # The cards

    def call_for(self, decision: Decision) -> Call | None:
        match decision.kind:
            case "test":
                return self._test_call(decision)
            case "terms":
                return self._terms_call(decision)
            case "die":
                return self._die_call(decision)
            case "tie":
                return self._call(decision, tie_card, "mixed")
            case "failure":
                # In a notebook, or on everyone's screen, the result and the next Test come first.
                waits = self.sitting.alone or not self.sitting.runs_the_game
                return self._call(decision, failure_card, "bad", can_wait=waits)
            case "mark" | "positive" | "negative" | "price" | "strike" | "influence":
                return self._call(decision, owed_card)
            case "again" if not decision.optional:
                return self._again_call(decision)
            case "threat":
                return self._threat_call(decision)
            case "question":
                return self._question_call(decision)
        return None

    def _call(
        self,
        decision: Decision,
        card: Callable[[TestActions, Decision], Blocks],
        tone: str = "",
        can_wait: bool = False,
    ) -> Call | None:
        who = None if decision.of == GM else decision.of
        if not self.decides_for(who):
            return None
        contents = partial(card, self, decision)
        return Call(
            decision.key, decision.asks, contents, tone, can_wait=can_wait or self.can_wait(who)
        )

    def _test_card(self, key: str, test: Test, id: str, can_wait: bool) -> Call:
        hero, names = self.view.get(Character, id), self.view.names(test.plan.characters)
        step = self.step if hero.guided and not self.sitting.directing else None
        own = id in self.seat.characters
        flag = _("Your Test") if own else _("{name}'s Test", name=self.view.name(id))
        title, card = _("A Test for {names}", names=names), TestCard(self, test, hero, step)
        return Call(key, title, card.blocks, flag=flag, can_wait=can_wait)

    def _test_call(self, decision: Decision) -> Call | None:
        """One card for each Test, however many of its PCs this seat plays."""
        test = self.view.get(Test, decision.about)
        own = self._own(test.plan.characters)
        if own == decision.of:
            return self._test_card(self._key_of(decision), test, own, self.can_wait(own))
        watches = not own and self.seat.is_gm and test.judged
        if watches and decision.of == test.plan.sides[0].lead:
            return self._test_card(decision.key, test, decision.of, True)
        return None

    def _terms_call(self, decision: Decision) -> Call | None:
        """The Director's card for a Test's terms. There is none if the Test's own card is on this
        page.
        """
        own = self._own(self.view.get(Test, decision.about).plan.characters)
        on_its_card = own and not self.sitting.played_elsewhere(own)
        return None if on_its_card else self._call(decision, terms_card)

    def _die_call(self, decision: Decision) -> Call | None:
        side = self.view.get(Test, decision.about).plan.side_of(decision.of)
        return self._call(decision, die_card) if self._own(side.characters) == decision.of else None

    def _again_call(self, decision: Decision) -> Call | None:
        side = self.view.get(Test, decision.about).plan.side_of(decision.of)
        is_own = self._own(side.characters) == decision.of
        return self._call(decision, again_card, "bad") if is_own else None

    def _threat_call(self, decision: Decision) -> Call | None:
        """The card for pending Strikes. The Director gets one too, since only they can spare
        anyone.
        """
        who = None if decision.of == GM else decision.of
        if not self.seat.plays(who):
            return None
        can_wait = decision.optional or self.can_wait(who) or not self.decides_for(who)
        card = partial(threat_card, self, decision)
        return Call(decision.key, decision.asks, card, "bad", can_wait=can_wait)

    def _question_call(self, decision: Decision) -> Call | None:
        """The card for a question. A seat that is only the Chorus sees it above its talk line
        instead.
        """
        if is_only_chorus(self.seat) or not (is_chorus(self.seat) or self.seat.is_gm):
            return None
        is_theirs = CHORUS in self.seat.roles
        anothers = self.sitting.runs_the_game or self.sitting.played_elsewhere(CHORUS)
        card, flag = partial(question_card, self, decision), _("For the Chorus")
        return Call(
            decision.key, decision.asks, card, flag=flag, can_wait=anothers and not is_theirs
        )

    def calls(self) -> Iterator[Call]:
        yield from super().calls()
        view, hero = self.view, self.view.find(Character, self.character)
        can_test = self.sitting.alone and hero and current_scene(view) and usable_abilities(hero)
        if hero and can_test and not declared_by(view, hero.id):
            yield self._test_card(f"test {hero.id}", likely_test(view, hero.id), hero.id, False)

    # What is around them

    def body(self) -> Blocks:
        """The dock, under the Intent of each Test that can be joined and the buttons to join it."""
        newest, hero = self._open_to_join()[:1], self.character or ""
        earlier = (
            some("hints", intents_to_join(self.view, test), joining(self, test, hero, "hint"))
            for test in self._open_to_join()[1:]
        )
        intents = (intents_to_join(self.view, test) for test in newest)
        return [*earlier], some("hints", intents), super().body()

    def tray(self) -> Blocks:
        in_a_scene, hero = current_scene(self.view), self.view.get(Character, self.character)
        if self.sitting.alone:
            return None if in_a_scene else Para(_("Tests are made in a Scene, and none is open."))
        if not in_a_scene or self.shown in self._own_tests():
            return None
        if not usable_abilities(hero):
            about = _(
                "{name} is Unable in every Ability and can make no Test, but is still part of the"
                " story.",
                name=hero.name,
            )
            if chair_of(self.view):
                return Para(about, "small")
            skip = SkipTest(character=hero.id)
            return self.button(_("Act without a Test"), skip, "modifying-a-scene", about=about)
        fits = self.fitting in usable_abilities(hero)
        note = (
            _("{ability} fits your words", ability=RULES.name(self.fitting))
            if fits
            else _("Roll for something that could go either way")
        )
        do = act(self.start_test).under("when-to-test")
        style = "offer tests fits" if fits else "offer tests"
        return Button(
            _("Test"), do, style, note, icon="test", name=_("Test"), about=note, marks="words"
        )

    def _open_to_join(self) -> list[Test]:
        hero = self.character if self.plays_a_character else None
        if not hero or declared_by(self.view, hero):
            return []
        return [test for test in self.view.all(Test)[::-1] if test.stage == "declared"]

    def hints(self) -> Iterator[Blocks]:
        for test in self._open_to_join()[:1]:
            yield joining(self, test, self.character or "", "hint")
        yield (self._try_again(one) for one in pieces.open_decisions(self, "again") if one.optional)
        for test in self.view.all(Test)[::-1]:
            yield self._sealed(test) if test.stage == "open" else None
            for price in () if self.seat.is_gm else test.debts("price"):
                withdraw = DropRetry(test=test.id, owed=price.id)
                label = _("Accept the failure after all")
                yield self.button(label, withdraw, "try-again", "hint") if price.passing else None

    def _try_again(self, decision: Decision) -> Blocks:
        test, id = self.view.get(Test, decision.about), decision.of
        in_hand = self.plays_a_character and id == self.character
        if self._own(test.plan.side_of(id).characters) != id or not (
            in_hand or test == self.newest()
        ):
            return None
        ask = decision.options[0]
        label = ask.label if id in self.seat.characters else decision.asks
        return Button(label, self.sends(ask.command, "try-again"), "hint")

    def _sealed(self, test: Test) -> Iterator[Blocks]:
        choosing = still_choosing(self.view, test)
        for side in (side for side in test.plan.sides if side not in choosing):
            if self._own(side.characters) and dice_on_offer(self.view, test, side)[1:]:
                sealed = _("{name} has chosen, in secret.", name=self.view.names(side.characters))
                then = (
                    _("Pass the device to the other side.")
                    if self.seat.is_host
                    else _("It shows once every side has chosen.")
                )
                yield Para(then, "small", sealed, "lock")
