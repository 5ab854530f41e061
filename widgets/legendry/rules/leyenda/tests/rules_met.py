"""Which rules an event brings into the story, for a seat that has yet to meet them."""

from collections.abc import Iterator

from legendry.rules.events import Event
from legendry.rules.leyenda.heroes.insights import InsightsChanged
from legendry.rules.leyenda.heroes.strikes import StrikesChanged, Threatened
from legendry.rules.leyenda.legend.acts import PhaseEntered
from legendry.rules.leyenda.rolling import DiceThrown
from legendry.rules.leyenda.tests.retrying import RetryAsked
from legendry.rules.leyenda.tests.settling import DiceKept

ALWAYS: dict[type[Event], str] = {
    StrikesChanged: "strikes",
    Threatened: "pending-strikes",
    RetryAsked: "try-again",
}


def rules_met(event: Event) -> Iterator[str]:
    match event:
        case DiceThrown():
            if event.plan.opposed:
                yield "opposed-tests"
            elif event.plan.parts[1:]:
                yield "cooperation"
            if any(die.legendary for die in event.dice):
                yield "legendary-die"
        case DiceKept():
            yield from ["charm"] if any(die.bonus for die in event.kept) else ()
            for outcome in event.outcomes:
                yield "try-again" if outcome == "failure" else outcome
        case InsightsChanged() if event.mark.by > 0:
            yield "insights"
        case PhaseEntered(phase="interlude" | "epilogue"):
            yield event.phase
        case _other if type(event) in ALWAYS:
            yield ALWAYS[type(event)]
