"""The cards for what a result still calls for, and for Strikes that are pending."""

from collections.abc import Iterator

from legendry.rules.chair.chair import chair_of
from legendry.rules.decisions import Decision, Option
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.decisions.threats import landing_option
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.roles.prompts import result_cues
from legendry.rules.leyenda.tests.consequences import NameConsequence, StrikeTarget, WaiveDebt
from legendry.rules.leyenda.tests.describing import DescribeFailure
from legendry.rules.leyenda.tests.planning import chance_of
from legendry.rules.leyenda.tests.retrying import DropRetry, ends_the_chain, next_attempt
from legendry.rules.leyenda.tests.telling import told
from legendry.rules.leyenda.tests.test import Debt, Test
from legendry.rules.leyenda.tests.threats import FaceThreat
from legendry.rules.world.clocks import running_clocks
from legendry.ui.leyenda import pieces
from legendry.ui.shared.blocks import Blocks, Button, Field, Heading, Para, group, row, small, some
from legendry.ui.shared.dock import WAY_ON, Dock, result
from legendry.words import _, listed, percent


def _asked_about(dock: Dock, test: Test, decision: Decision) -> Blocks:
    outcome = told(dock.view, test)
    about = "" if outcome.what in decision.asks else outcome.what
    return result(outcome._replace(sum=about), decision.asks, total=False)


def _idea(dock: Dock, test: Test, character: str, debt: Debt | None = None) -> Blocks:
    """A question that suits the result, to help the Director to tell it."""
    cues = result_cues(dock.view, test, character, debt)
    return Para(dock.say(cues[0].text), "quote typed idea") if cues else None


def _in_words(dock: Dock, decision: Decision, hint: str, rule: str) -> Blocks:
    """A form for telling what happens. Every button sends it, so none loses what has been typed."""

    def button(option: Option, style: str, rule: str) -> Button:
        return Button(option.label, dock.sends(option.command, rule), style, submits=True)

    plain, *others = decision.options
    strikes = [one for one in others if isinstance(one.command, NameConsequence | DescribeFailure)]
    refusals = [one for one in others if isinstance(one.command, DropRetry)]
    return group(
        "form",
        group(
            "answer",
            Field(_("Write it, or just tell it"), "text", hint=hint),
            Button(plain.label, style="btn main"),
            (button(one, "btn", "try-again") for one in refusals),
        ),
        some("grid pairs", (button(one, "option", "strikes") for one in strikes)),
        tag="form",
        key=decision.key,
        do=dock.sends(plain.command, rule),
    )


def failure_card(dock: Dock, decision: Decision) -> Blocks:
    test = dock.view.get(Test, decision.about)
    hint = _("It goes wrong, and someone sees")
    again = _("The Player has asked to Try Again. Its price is on another card.")
    return (
        _asked_about(dock, test, decision),
        small(again) if test.debts("price") else None,
        _idea(dock, test, test.failed[0].lead),
        _in_words(dock, decision, hint, "failure"),
    )


def _kind_of_price(dock: Dock) -> str:
    """What another try may cost. The story's own words for it stay secret until it is paid."""
    if clocks := running_clocks(dock.view):
        return _(
            "The price is a setback, such as a Strike or a step on the clock “{clock}”.",
            clock=clocks[0].name,
        )
    return _("The price is a setback, such as a Strike on the Ability that failed.")


def again_card(dock: Dock, decision: Decision) -> Iterator[Blocks]:
    """A failure that is not told until its Player has chosen whether to Try Again."""
    test = dock.view.get(Test, decision.about)
    (again, accept), plan = decision.options, next_attempt(dock.view, test)
    note = again.cost
    if plan and decision.of in plan.characters:
        note = _(
            "With {ability}, for a price: {chance}",
            ability=RULES.name(plan.part_of(decision.of).ability),
            chance=percent(chance_of(dock.view, plan, decision.of)),
        )
    yield result(told(dock.view, test)._replace(sum=""), _("It fails, unless you Try Again"))
    yield group(
        "grid keeps",
        Button(
            accept.label,
            dock.sends(accept.command, "failure"),
            "offer",
            _("See what happens. The story goes on."),
            marks=WAY_ON,
        ),
        Button(again.label, dock.sends(again.command, "try-again"), "offer", note, marks=WAY_ON),
    )
    yield small(_kind_of_price(dock))


def _last_abilities(dock: Dock, test: Test, decision: Decision) -> Blocks:
    """A warning of each Strike that would, as a price, end the very try that it pays for."""
    named = (one.command for one in decision.options if isinstance(one.command, NameConsequence))
    fatal = [
        RULES.name(one.ability)
        for one in named
        if one.character and one.ability
        if ends_the_chain(dock.view, test, one.character, one.ability)
    ]
    warning = _(
        "Careful: a Strike on {ability} would leave no Ability to try with.", ability=listed(fatal)
    )
    return small(warning) if fatal else None


def _strike_instead(dock: Dock, decision: Decision) -> Blocks:
    strikes = (
        Button(one.label, dock.sends(one.command, "eliminate strikes"), "option", submits=True)
        for one in decision.options
        if isinstance(one.command, StrikeTarget)
    )
    if not (buttons := some("grid pairs", strikes)):
        return small(_("No Ability can take it"))
    return group("form", pieces.pending_check(), buttons, tag="form", key=decision.key)


def owed_card(dock: Dock, decision: Decision) -> Iterator[Blocks]:
    kind, tests = decision.kind, dock.view.all(Test)
    test = next(test for test in tests if any(owed.id == decision.about for owed in test.owed))
    yield _asked_about(dock, test, decision)
    if kind in ("mark", "influence"):
        rule = "legendary-failure insights" if kind == "mark" else kind
        buttons = pieces.option_buttons(dock, decision, rule)
        yield row(one._replace(marks=WAY_ON) for one in buttons)
    elif kind == "strike":
        yield _strike_instead(dock, decision)
        yield row(pieces.option_buttons(dock, decision, only=WaiveDebt))
    else:
        good = kind == "positive"
        hint = _("A doubter is won over") if good else _("Someone saw, and will talk")
        yield _last_abilities(dock, test, decision) if kind == "price" else None
        owed = test.debt(decision.about)
        yield _idea(dock, test, owed.character, owed.kind) if kind != "price" else None
        yield _in_words(dock, decision, hint, "consequences")


def _reduces(option: Option) -> bool:
    return isinstance(option.command, FaceThreat) and option.command.aim == "reduce"


def threat_card(dock: Dock, decision: Decision) -> Iterator[Blocks]:
    threat = dock.view.get(Threat, decision.about)
    yield Heading(f"{decision.asks}.")
    if threat.reduced and threat.count > 1:
        yield Para(_("It has been Reduced, and the Director says by how much."))
    elif threat.reduced:
        yield Para(
            _(
                "A single Strike that is Reduced leaves none to take. The Director may tell a"
                " lesser cost in its place."
            )
        )
    answers = decision.options
    if chair_of(dock.view):
        yield small(dock.say(RULES["strikes"].in_a_line))
    if chair_of(dock.view) and threat.count == 1:  # To Reduce a single Strike is to Avoid it.
        answers = tuple(one for one in answers if not _reduces(one))
    spares = dock.seat.is_gm and not threat.reduced
    mercies = [landing_option(threat, spared) for spared in range(1, threat.count + 1) if spares]
    yield row(
        Button(
            one.label,
            dock.sends(one.command, "avoid strikes"),
            "btn" if place else "btn main",
            marks=WAY_ON,
        )
        for place, one in enumerate([*answers, *mercies])
    )
