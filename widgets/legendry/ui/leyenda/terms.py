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


def _title(screen: TableScreen, side: Side) -> Heading:
    names = screen.view.names(side.characters)
    if side.intent:
        return Heading(_("{line}: {words}", line=names, words=side.intent), "typed")
    return Heading(_("A Test for {names}", names=names))


def terms_card(screen: TableScreen, test: Test) -> Iterator[Blocks]:
    """One tap on a difficulty sets it, with the Class that is ticked."""
    plan = test.plan
    if plan.opposed:
        sides = (
            (_title(screen, side), classes(screen, test, side, name=f"classes.{side.lead}"))
            for side in plan.sides
        )
        yield screen.form(_("Those are the terms"), Do.of("set_terms", {"test": test.id}), sides)
    else:
        [side] = plan.sides
        yield group(
            "form",
            _title(screen, side),
            small(_("The Class is the kind of thing that they want. Then tap how hard it is.")),
            classes(screen, test, side),
            difficulties(screen, test, side.lead, submits=True),
            tag="form",
            key=side.lead,
            do=screen.do(JudgeTest, "difficulty", character=side.lead),
        )
    yield group("folds", small(plan_line(screen.view, plan)), no_test(screen, plan.sides[0].lead))
