"""The Director's part in a Test: its Class and its difficulty."""

from collections.abc import Iterator

from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.declaring import JudgeTest, SkipTest
from legendry.rules.leyenda.tests.intents import class_name, intent_classes
from legendry.rules.leyenda.tests.planning import chance_of
from legendry.rules.leyenda.tests.test import Side, Test
from legendry.rules.leyenda.tests.wording import difficulty_name, plan_line
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Choices,
    Do,
    Field,
    Heading,
    group,
    options,
    small,
)
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, percent


def classes(screen: TableScreen, test: Test, side: Side, saves: Do | None = None) -> Choices | None:
    names = options((id, class_name(screen.view, id)) for id in intent_classes(screen.view))
    return (
        Choices(_("Class"), "intent_class", names, (side.intent_class,), "chips", saves=saves)
        if test.attempt == 1
        else None
    )


def difficulties(screen: TableScreen, test: Test, hero: str, submits: bool = False) -> Blocks:
    def button(number: int) -> Button:
        chance = percent(chance_of(screen.view, test.plan.but(difficulty=number), hero))
        do = screen.do(
            JudgeTest, "difficulty eliminate avoid influence", character=hero, difficulty=number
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


def no_test(screen: TableScreen, hero: str) -> Blocks:
    effect = Field(_("What comes of it"), "effect", hint=_("Under the floor there is a letter"))
    do = screen.do(SkipTest, "modifying-a-scene when-to-test", character=hero)
    return (
        screen.folded_form(_("No Test needed"), _("It just happens"), do, lambda: effect)
        if screen.seat.is_gm
        else None
    )


def terms_card(screen: TableScreen, test: Test) -> Iterator[Blocks]:
    """One tap on a difficulty sets it, with the Class that is ticked."""
    plan = test.plan
    for side in plan.sides:
        names = screen.view.names(side.characters)
        title = (
            _("{line}: {words}", line=names, words=side.intent)
            if side.intent
            else _("A Test for {names}", names=names)
        )
        choice = (
            Button(_("Those are the terms"), style="btn main")
            if plan.opposed
            else difficulties(screen, test, side.lead, submits=True)
        )
        do = screen.do(JudgeTest, "difficulty", character=side.lead)
        yield group(
            "form",
            Heading(title, "typed"),
            classes(screen, test, side),
            choice,
            tag="form",
            key=side.lead,
            do=do,
        )
    yield group("folds", small(plan_line(screen.view, plan)), no_test(screen, plan.sides[0].lead))
