"""Which rules an event brings into the story, for a seat that has yet to meet them."""

from collections.abc import Iterator

from legendry.rules.chair.chair import Attempted, ChairTaken
from legendry.rules.events import Event
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.creation import Bonded, CharacterFinished
from legendry.rules.leyenda.heroes.insights import InsightsChanged
from legendry.rules.leyenda.heroes.strikes import StrikesChanged, Threatened
from legendry.rules.leyenda.legend.acts import PhaseEntered
from legendry.rules.leyenda.legend.epilogue import ArchetypeNamed, PatternNamed
from legendry.rules.leyenda.legend.interludes import PremiseRuled
from legendry.rules.leyenda.legend.scenes import SceneOpened
from legendry.rules.leyenda.roles.chorus import ChorusSpoke, PrincipleRegarded
from legendry.rules.leyenda.rolling import DiceThrown
from legendry.rules.leyenda.tests.consequences import ConsequenceNamed
from legendry.rules.leyenda.tests.retrying import RetryAsked
from legendry.rules.leyenda.tests.settling import DiceKept

ALWAYS: dict[type[Event], str] = {
    ChairTaken: "no-game-master",
    CharacterFinished: "abilities",
    Bonded: "bond",
    SceneOpened: "when-to-test",
    ConsequenceNamed: "consequences",
    PremiseRuled: "premise",
    PrincipleRegarded: "principles",
    ArchetypeNamed: "archetypes",
    PatternNamed: "patterns",
    StrikesChanged: "strikes",
    Threatened: "pending-strikes",
    RetryAsked: "try-again",
}
BY_PHASE = {
    "introduction": "premise",
    "act": "act",
    "interlude": "interlude",
    "epilogue": "epilogue",
}


def _class_met(id: str) -> list[str]:
    """A Class that a table has added has no rule."""
    return [id] if id in RULES else []


def _thrown(event: DiceThrown) -> Iterator[str]:
    if event.plan.opposed:
        yield "opposed-tests"
    elif event.plan.parts[1:]:
        yield "cooperation"
    if any(die.legendary for die in event.dice):
        yield "legendary-die"
    # A plain success leaves room for the Class. A failure comes to it with its Insight.
    if not event.dice[1:] and event.dice[0].face >= event.plan.difficulty:
        yield from _class_met(event.plan.sides[0].intent_class)


def rules_met(event: Event) -> Iterator[str]:
    match event:
        case DiceThrown():
            yield from _thrown(event)
        case DiceKept():
            yield from ["charm"] if any(die.bonus for die in event.kept) else ()
            for outcome in event.outcomes:
                yield "try-again" if outcome == "failure" else outcome
        case InsightsChanged() if event.mark.by > 0:
            yield from ("insights", *_class_met(event.mark.intent_class))
        case Attempted():
            yield from ("when-to-test", "abilities", "legendary-die")
        case ChorusSpoke():
            yield "chorus-game-goals"
            yield from () if event.spoken or not event.text else ["principles"]
        case PhaseEntered() if event.phase in BY_PHASE:
            yield from ["act"] if event.phase == "interlude" else ()
            yield BY_PHASE[event.phase]
            yield from ["drive"] if event.phase == "act" else ()
        case _other if type(event) in ALWAYS:
            yield ALWAYS[type(event)]
