"""Prompts for the Chorus, the Director and the Players, filled with this table's own names."""

from collections.abc import Sequence
from functools import cache
from string import Formatter
from typing import Literal, NamedTuple, TypeVar

from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import Scene, current_scene
from legendry.rules.leyenda.roles.chorus import chorus
from legendry.rules.leyenda.scenario.npcs import Npc, npcs_in_play
from legendry.rules.leyenda.scenario.scenarios import CONTENT, Principle
from legendry.rules.leyenda.tests.dice import FAILURES
from legendry.rules.leyenda.tests.test import Debt, Side, Test, newest_test
from legendry.rules.model import Model
from legendry.rules.state import State
from legendry.rules.world.clocks import Clock, running_clocks
from legendry.rules.world.ideas import IdeasOffered, last_offered, offering, shuffled
from legendry.rules.world.pronouns import Person
from legendry.words import Shipped, Text, phrased
from legendry.words.agreement import agreeing

T = TypeVar("T")
QUOTED = ("intent", "drive", "trait", "origin", "principle", "strained")
Does = Literal["nothing", "strike", "clock"]
"""What a suggestion would do in the rules: a Strike for the hero, or a tick of its clock."""


class Prompts(Model):
    """The prompts for each occasion.

    One is offered only when the table can fill its placeholders.
    """

    chorus: dict[str, tuple[Text, ...]]
    """Keyed by the phase, the last result, or the Chorus's variation."""
    moves: dict[str, dict[str, tuple[Text, ...]]]
    """Keyed by the occasion, and then by the Director's move."""
    results: dict[str, dict[Does, tuple[Text, ...]]]
    """Questions that help the Director to tell a failure or name a Consequence."""
    told: dict[str, dict[Does, tuple[Text, ...]]]
    """What Legendry tells of a price or a boon that the story has no words for."""
    goals: dict[str, tuple[Text, ...]]


class Cue(NamedTuple):
    occasion: str
    """What it was picked for. For a Director's move, this is the move's id."""
    text: Text
    does: Does = "nothing"
    subject: str | None = None
    """The id of the hero or the clock that it would do that to."""


@cache
def our_prompts() -> Prompts:
    return Prompts.shipped(CONTENT / "prompts.yaml")


@cache
def placeholders(text: Text) -> frozenset[str]:
    source = agreeing(text.source) if isinstance(text, Shipped) else ""
    return frozenset(name for _words, name, _spec, _how in Formatter().parse(source) if name)


def _nth(items: Sequence[T], turn: int) -> T | None:
    return items[turn % len(items)] if items else None


def _quotable(text: Text) -> Text:
    """Typed words without their full stop, since our sentences bring their own."""
    return text.rstrip(". ") if isinstance(text, str) else text


def placeholder_values(
    state: State, turn: int, about: str | None = None, side: Side | None = None
) -> dict[str, Text]:
    """What fills the placeholders. Each `turn` moves on to other people and Principles."""
    now, scene = legend(state), current_scene(state)
    cast = scene.cast if scene else ()
    heroes = [pc for pc in party(state) if pc.id in cast] or party(state)
    pc = state.find(Character, about) or _nth(heroes, turn)
    aimed_at = side.aimed_at if side else None
    npcs = [npc for npc in npcs_in_play(state) if npc.id != aimed_at]
    target = state.find(Npc, aimed_at)
    named: dict[str, Character | Npc | Principle | Scene | Clock | None] = {
        "name": pc,
        "target": target if target and not target.hidden else state.find(Character, aimed_at),
        "other": _nth([other for other in heroes if other != pc and other.id != aimed_at], turn),
        "npc": _nth([npc for npc in npcs if npc.id in cast or not scene], turn),
        "absent": _nth([npc for npc in npcs if npc.id not in cast], turn),
        "waiting": _nth(
            [one for one in party(state) if one.last_act < now.act and one.id not in cast], turn
        ),
        "principle": _nth(state.all(Principle), turn),
        "strained": _nth([p for p in state.all(Principle) if p.regard in ("bent", "broken")], turn),
        "scene": scene,
        "clock": _nth(running_clocks(state), turn),
    }
    deed = now.deed.intent if now.deed and now.deed.character == about else ""
    values: dict[str, Text] = {
        **{key: thing.name or thing.called(state) for key, thing in named.items() if thing},
        **({"drive": pc.drive, "trait": pc.trait, "origin": pc.origin} if pc else {}),
        **{
            f"{key}.pronouns": one.pronouns for key, one in named.items() if isinstance(one, Person)
        },
        "intent": side.intent if side else deed,
        "community": now.community,
        "premise": now.premise,
        "act": str(now.act or ""),
    }
    quoted = {key: _quotable(values[key]) for key in QUOTED if key in values}
    return {key: value for key, value in (values | quoted).items() if value}


def _worded(text: Text, values: dict[str, Text]) -> Text:
    subject = "waiting" if "waiting" in placeholders(text) else "name"
    return phrased(text, **values, pronouns=values.get(f"{subject}.pronouns", ""))


def _freshest(
    state: State,
    groups: Sequence[Sequence[Cue]],
    values: dict[str, Text],
    moment: int,
    before: int | None = None,
) -> list[Cue]:
    """The cues that can be filled, with those that were offered longest ago first.

    Among those that never were, an earlier group's come first.
    """
    ranked = sorted(
        (last_offered(state, cue.text, before), place, shuffled(cue.text, moment), number, cue)
        for place, group in enumerate(groups)
        for number, cue in enumerate(group)
        if placeholders(cue.text) <= values.keys()
    )
    return [cue._replace(text=_worded(cue.text, values)) for *_rank, cue in ranked]


def _moment(state: State) -> int:
    """A number that grows with the story, to vary the prompts.

    A sealed choice must not change it, or other seats could tell that one was made.
    """
    newest = newest_test(state)
    return len(state.all(Scene)) + (newest.entry if newest else 0)


def occasions(state: State) -> list[str]:
    """What the Chorus might speak of now, the most pressing first."""
    now = legend(state)
    phase: str = {"scenario": "introduction", "bonds": "introduction"}.get(now.phase, now.phase)
    if phase == "act":
        phase = "scene" if current_scene(state) else "between-scenes"
    deed = [now.deed.outcome or "untested"] if now.deed else []
    variation = chorus(state).variation
    return [*deed, *([] if variation == "crowd" else [variation]), phase]


def _last_side(state: State) -> Side | None:
    """The side of the Test that the last deed was, if it was Tested."""
    deed = legend(state).deed
    if not (deed and deed.outcome):
        return None
    tests = sorted(state.all(Test), key=lambda test: -test.entry)
    sides = (test.plan.sides[0] for test in tests if test.outcomes)
    return next((side for side in sides if side.lead == deed.character), None)


def chorus_cue(state: State, skipped: int = 0) -> Cue:
    """A prompt for the Chorus.

    Skipping goes through the occasions in turn, with a new prompt from each every time.
    """
    fitting, deed, moment = occasions(state), legend(state).deed, _moment(state)
    occasion, step = fitting[skipped % len(fitting)], skipped // len(fitting)
    about, side = None, None
    if deed and occasion == fitting[0]:
        about, side = deed.character, _last_side(state)
        if occasion in ("legendary-success", "legendary-failure"):
            about = deed.lender or about  # It was their Trait that made it so.
    keys = [f"{side.intent_class} {occasion}", occasion] if side else [occasion]
    groups = [[Cue(occasion, text) for text in our_prompts().chorus.get(key, ())] for key in keys]
    values = placeholder_values(state, moment + chorus(state).spoken + step, about, side)
    return _nth(_freshest(state, groups, values, moment), step) or Cue(occasion, "")


def _move_occasions(state: State, side: Side | None) -> list[str]:
    """What the Director's next move might follow, the closest fit first."""
    deed = legend(state).deed
    if not current_scene(state):
        return ["between-scenes"]
    if not (deed and side) or deed.outcome == "tie":
        return ["scene"]
    result = "failure" if deed.outcome in FAILURES else "success"
    return [f"{side.intent_class} {result}", result]


def move_cues(state: State) -> list[Cue]:
    """The Director's moves that suit this moment, the best first."""
    side, moment, ours = _last_side(state), _moment(state), our_prompts().moves

    def cues(keys: Sequence[str]) -> list[Cue]:
        groups = [
            [Cue(move, text) for move, texts in ours.get(key, {}).items() for text in texts]
            for key in keys
        ]
        return _freshest(state, groups, values, moment)

    values = placeholder_values(state, moment, side.lead if side else None, side)
    fitting = _move_occasions(state, side)
    return cues(fitting) + ([] if "scene" in fitting else cues(["scene"]))


def move_cue(state: State, move: str, skipped: int = 0) -> Text:
    """A suggestion for one of the Director's moves."""
    cue = _nth([cue for cue in move_cues(state) if cue.occasion == move], skipped)
    return cue.text if cue else ""


def result_cues(state: State, test: Test, character: str, debt: Debt | None = None) -> list[Cue]:
    """Questions about what a Test brings a hero, the best first: its failure, or else that debt."""
    side, clock = test.plan.side_of(character), _nth(running_clocks(state), test.entry)
    occasion = debt or "failure"
    subjects = {"nothing": None, "strike": character, "clock": clock.id if clock else None}
    groups = [
        [
            Cue(occasion, text, does, subjects[does])
            for does, texts in our_prompts().results.get(key, {}).items()
            for text in texts
        ]
        for key in (f"{side.intent_class} {occasion}", occasion)
    ]
    values = placeholder_values(state, test.entry, character, side)
    # Later rolls do not change the question while the Director is answering it.
    return _freshest(state, groups, values, test.entry, before=test.entry + 1)


def told_cue(state: State, test: Test, character: str, occasion: str, does: Does) -> Text:
    """Our own words for what a Test brings a hero. A clock that they name is the first running."""
    values = placeholder_values(state, test.entry, character, test.plan.side_of(character))
    if clocks := running_clocks(state):
        values["clock"] = clocks[0].name
    cues = [Cue(occasion, text) for text in our_prompts().told[occasion][does]]
    return _freshest(state, [cues], values, test.entry)[0].text


def moving_on(state: State, entry: int) -> IdeasOffered:
    """Record the prompts that are showing as play moves on, so that others come next."""
    shown = [chorus_cue(state), *move_cues(state)[:1]]
    if (test := newest_test(state)) and test.outcomes:
        debts: dict[str, Debt] = {"partial-success": "negative", "legendary-success": "positive"}
        for side, outcome in zip(test.plan.sides, test.outcomes, strict=True):
            if outcome in FAILURES or outcome in debts:
                shown += result_cues(state, test, side.lead, debts.get(outcome))[:1]
    return offering((cue.text for cue in shown), entry)


def goal_cue(state: State, goal: str, skipped: int = 0, about: str | None = None) -> Text:
    turn = _moment(state) + skipped
    values = placeholder_values(state, turn, about)
    texts = [text for text in our_prompts().goals[goal] if placeholders(text) <= values.keys()]
    return _worded(_nth(texts, turn) or "", values)
