"""What `Ask` opens: the scene's own questions, a question for the dice, and a spark."""

from fractions import Fraction

from legendry.rules.chair.chair import Offers
from legendry.rules.chair.oracle.asking import ODDS, AskForASpark, AskTheOracle, AskTheScene
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Select, group, options, some
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, later, percent

EVEN_ODDS = "50"


def ways_to_ask(screen: TableScreen, offers: Offers, hero: str) -> Blocks:
    own = (
        Button(
            str(one.text),
            screen.sends(AskTheScene(character=hero, question=one.id)),
            "way",
            icon="ask",
        )
        for one in offers.questions
    )
    odds = options(
        (odds, f"{name} · {percent(Fraction(odds, 100))}") for odds, name in ODDS.items()
    )
    box = parts.text(
        _("Ask the dice a yes-or-no question"), "text", later("Is anyone watching us?")
    )
    by_chance = group(
        "by-chance",
        box,
        Select(_("How likely is a yes?"), "odds", odds, EVEN_ODDS),
        Button(_("Ask the dice"), style="btn main"),
        tag="form",
        do=screen.do(AskTheOracle, character=hero),
        key="oracle",
    )
    return some("offered", own, label=_("The story can answer these")), by_chance


def spark_button(screen: TableScreen, hero: str) -> Button:
    do, about = screen.sends(AskForASpark(character=hero)), _("A few words to think with")
    return Button(_("Give me a spark"), do, "btn", about=about)
