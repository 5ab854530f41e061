"""The cards for what a result still calls for, and for Strikes that are pending."""

from collections.abc import Iterator

from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.declaring import FaceThreat
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.strikes import LandThreat, Threat, threat_line, usable_abilities
from legendry.rules.leyenda.tests.consequences import (
    AnswerInfluence,
    NameConsequence,
    PlaceMark,
    StrikeTarget,
)
from legendry.rules.leyenda.tests.intents import class_name, intent_classes
from legendry.rules.leyenda.tests.retrying import DropRetry, ends_the_chain
from legendry.rules.leyenda.tests.telling import told
from legendry.rules.leyenda.tests.test import Owed, Test
from legendry.rules.state import View
from legendry.ui.leyenda import pieces
from legendry.ui.shared.blocks import Blocks, Button, Field, Heading, Para, group, row, small
from legendry.ui.shared.dock import Dock, result
from legendry.words import _, listed, ngettext


def question(view: View, test: Test, owed: Owed) -> str:
    name = view.name(owed.character)
    marks = sum(one.character == owed.character for one in test.debts("mark"))
    return {
        "mark": ngettext(
            "{name} has {count} Insight to place, on any Class.",
            "{name} has {count} Insights to place, on any Classes.",
            marks,
            name=name,
        ),
        "positive": _("A positive Consequence: what else goes right for {name}?", name=name),
        "negative": _("A negative Consequence: what does it cost {name}?", name=name),
        "price": _("What does it cost {name} to Try Again?", name=name),
        "strike": _("A PC is not Eliminated: {name} takes a Strike instead.", name=name),
        "influence": _(
            "Is {name} swayed? Declining means leaving the Scene, or attacking.", name=name
        ),
    }[owed.kind]


def _consequence(dock: Dock, test: Test, owed: Owed) -> Iterator[Blocks]:
    view, price, side = dock.view, owed.kind == "price", test.plan.side_of(owed.character)
    struck = (
        []
        if owed.kind == "positive"
        else [
            (id, ability)
            for id in side.characters
            for ability in usable_abilities(view.get(Character, id))
        ]
    )
    args = {"test": test.id, "owed": owed.id}

    def strike(id: str, ability: str) -> Button:
        name = RULES.name(ability)
        text = (
            _("{name}: a Strike on {ability}", name=view.name(id), ability=name)
            if side.parts[1:]
            else _("A Strike on {ability}", ability=name)
        )
        return Button(
            text,
            dock.do(NameConsequence, "strikes", **args, character=id, ability=ability),
            "option",
            submits=True,
        )

    if fatal := [
        RULES.name(ability)
        for id, ability in struck
        if price and ends_the_chain(view, test, id, ability)
    ]:
        yield small(
            _(
                "Careful: a Strike on {ability} would leave no Ability to try with.",
                ability=listed(fatal),
            )
        )
    hint = (
        _("A doubter is won over") if owed.kind == "positive" else _("Someone saw, and will talk")
    )
    refuse = (
        dock.button(_("Refuse"), DropRetry(test=test.id), "try-again")
        if price and owed.passing
        else None
    )
    send = Button(
        _("That is the price") if price else _("That is the Consequence"), style="btn main"
    )
    words = Field(_("Write it, or just tell it"), "text", hint=hint)
    strikes = group("grid pairs", (strike(*one) for one in struck)) if struck else None
    yield group(
        "form",
        group("answer", words, send, refuse),
        strikes,
        tag="form",
        do=dock.do(NameConsequence, "consequences", **args),
    )


def _answers(dock: Dock, test: Test, owed: Owed) -> Blocks:
    view, args = dock.view, {"test": test.id, "owed": owed.id}
    if owed.kind == "mark":
        return row(
            dock.button(
                _("Mark {kind}", kind=class_name(view, id)),
                PlaceMark(**args, intent_class=id),
                "legendary-failure insights",
            )
            for id in intent_classes(view)
        )
    if owed.kind == "strike":
        abilities = usable_abilities(view.get(Character, owed.character))
        fields = (
            (pieces.ability_select(None, abilities), pieces.pending_check()) if abilities else None
        )
        return dock.form(
            _("Deal the Strike") if abilities else _("No Ability can take it"),
            dock.do(StrikeTarget, "eliminate strikes", **args),
            fields,
        )
    if owed.kind == "influence":
        replies = {
            "accept": _("Be swayed"),
            "leave": _("Decline and leave"),
            "attack": _("Decline and attack"),
        }
        return row(
            dock.button(text, AnswerInfluence.model_validate({**args, "reply": reply}), "influence")
            for reply, text in replies.items()
        )
    return _consequence(dock, test, owed)


def owed_card(dock: Dock, test: Test, owed: Owed) -> Blocks:
    outcome = told(dock.view, test)
    return result(
        outcome._replace(sum=outcome.what), question(dock.view, test, owed), total=False
    ), _answers(dock, test, owed)


def threat_card(dock: Dock, threat: Threat) -> Iterator[Blocks]:
    yield Heading(f"{threat_line(dock.view, threat)}.")
    if threat.reduced and threat.count > 1:
        yield Para(_("It has been Reduced, and the Director says by how much."))
    elif threat.reduced:
        yield Para(
            _(
                "A single Strike that is Reduced leaves none to take. The Director may tell a"
                " lesser cost in its place."
            )
        )

    def take(spared: int) -> Blocks:
        count = threat.count - spared
        text = (
            ngettext("Take {count} Strike", "Take {count} Strikes", count)
            if count
            else _("Let it pass")
        )
        return dock.button(text, LandThreat(threat=threat.id, spared=spared), "strikes")

    yield row(
        dock.button(
            _("Test to Avoid it"), FaceThreat(threat=threat.id, aim="avoid"), "avoid", "btn main"
        ),
        dock.button(_("Test to Reduce it"), FaceThreat(threat=threat.id, aim="reduce"), "avoid"),
        map(take, range(threat.reduced, threat.count + 1)),
    )
