"""The Director's part in a Test: its Class and its difficulty."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.decisions import Decision
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.declaring import JudgeTest, SkipTest
from legendry.rules.leyenda.tests.intents import class_name, intent_classes
from legendry.rules.leyenda.tests.planning import chance_of, counting_on_the_charm
from legendry.rules.leyenda.tests.test import Plan, Side, Test
from legendry.rules.leyenda.tests.wording import difficulty_name, plan_line
from legendry.rules.state import View
from legendry.ui.leyenda.dock_actions import TestActions
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Choices,
    Do,
    Field,
    Heading,
    Para,
    group,
    options,
    small,
)
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act_on_input
from legendry.words import _, percent


def classes(
    screen: TableScreen, test: Test, side: Side, saves: Do | None = None, name: str = "intent_class"
) -> Choices | None:
    names = options((id, class_name(screen.view, id)) for id in intent_classes(screen.view))
    return (
        Choices(_("Class"), name, names, (side.intent_class,), "chips", saves=saves)
        if test.attempt == 1
        else None
    )


def difficulties(screen: TableScreen, test: Test, hero: str, submits: bool = False) -> Blocks:
    def button(number: int) -> Button:
        chance = percent(chance_of(screen.view, test.plan.but(difficulty=number), hero))
        do = screen.do(
            JudgeTest,
            "difficulty eliminate avoid influence",
            test=test.id,
            character=hero,
            difficulty=number,
        )
        return Button(
            difficulty_name(number),
            do,
            "pick",
            chance,
            pressed=None if submits else test.plan.difficulty == number,
            submits=submits,
        )

    return group("picks", map(button, RULES["difficulty"].numbers.values()), label=_("Difficulty"))


def charm_note(view: View, plan: Plan) -> Blocks:
    """A note that the chances shown count on Insights, which nobody has to spend."""
    if not (spenders := counting_on_the_charm(view, plan)):
        return None
    note = _(
        "These chances count on +{bonus} from Insights for {names}.",
        names=view.names(spenders),
        bonus=RULES.number("charm", "bonus"),
    )
    return small(note)


def no_test(screen: TableScreen, test: Test, hero: str) -> Blocks:
    effect = Field(_("What comes of it"), "effect", hint=_("Under the floor there is a letter"))
    do = screen.do(SkipTest, "modifying-a-scene when-to-test", test=test.id, character=hero)
    return (
        screen.folded_form(
            _("No Test needed"),
            _("Let it happen, with no dice"),
            do,
            lambda: effect,
            f"no test {test.id}",
        )
        if screen.seat.is_gm
        else None
    )


def _title(screen: TableScreen, side: Side) -> Heading:
    names = screen.view.names(side.characters)
    if side.intent:
        return Heading(_("{line}: {words}", line=names, words=side.intent), "typed")
    return Heading(_("A Test for {names}", names=names))


def _asked_again(screen: TableScreen, test: Test) -> Blocks:
    why = (
        _("Trying Again: attempt {number}", number=test.attempt) + "."
        if test.attempt > 1
        else _("The Test has changed since you approved it.")
    )
    keep = Button(_("Approve it as it is"), style="btn main")
    return group("split", Para(plan_line(screen.view, test.plan), "small", why), keep)


def terms_card(screen: TestActions, decision: Decision) -> Iterator[Blocks]:
    """The Director's card for a Test. One tap on a difficulty sets it, with the ticked Class."""
    test = screen.view.get(Test, decision.about)
    plan = test.plan
    again = test.had_terms and not plan.opposed
    if plan.opposed:
        sides = (
            (_title(screen, side), classes(screen, test, side, name=f"classes.{side.lead}"))
            for side in plan.sides
        )
        yield screen.form(
            _("Approve the Test"), act_on_input(partial(screen.set_terms, test=test.id)), sides
        )
    else:
        [side] = plan.sides
        yield group(
            "form",
            _title(screen, side),
            _asked_again(screen, test)
            if again
            else small(_("Tick what kind of thing they are trying. Then tap how hard it is.")),
            classes(screen, test, side),
            difficulties(screen, test, side.lead, submits=True),
            charm_note(screen.view, plan),
            tag="form",
            key=side.lead,
            do=screen.do(JudgeTest, "difficulty", test=test.id, character=side.lead),
        )
    brought = None if again else small(plan_line(screen.view, plan))
    yield group("folds", brought, no_test(screen, test, plan.sides[0].lead))
