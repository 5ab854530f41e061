"""Prompts for the Chorus, the Director and the Players, filled with this table's own names."""

from collections.abc import Sequence
from functools import cache
from string import Formatter
from typing import NamedTuple, TypeVar

from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.legend.acts import left_out
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import Scene, current_scene
from legendry.rules.leyenda.roles.chorus import chorus
from legendry.rules.leyenda.scenario.npcs import Npc, npcs_in_play
from legendry.rules.leyenda.scenario.scenarios import CONTENT, Principle
from legendry.rules.leyenda.tests.test import newest_test
from legendry.rules.model import Model
from legendry.rules.state import State
from legendry.rules.world.pronouns import Person
from legendry.words import Shipped, Text, phrased
from legendry.words.agreement import agreeing

T = TypeVar("T")


class Prompts(Model):
    """The prompts for each occasion.

    One is offered only when the table can fill its placeholders.
    """

    chorus: dict[str, tuple[Text, ...]]
    """Keyed by the phase, the last result, or the Chorus's variation."""
    moves: dict[str, tuple[Text, ...]]
    goals: dict[str, tuple[Text, ...]]


class Cue(NamedTuple):
    occasion: str
    text: Text


@cache
def our_prompts() -> Prompts:
    return Prompts.shipped(CONTENT / "prompts.yaml")


@cache
def placeholders(text: Text) -> frozenset[str]:
    source = agreeing(text.source) if isinstance(text, Shipped) else ""
    return frozenset(name for _words, name, _spec, _how in Formatter().parse(source) if name)


def _nth(items: Sequence[T], turn: int) -> T | None:
    return items[turn % len(items)] if items else None


def placeholder_values(state: State, turn: int, about: str | None = None) -> dict[str, Text]:
    """What fills the placeholders. Each `turn` moves on to other people and Principles."""
    now, scene = legend(state), current_scene(state)
    pc = state.find(Character, about) or _nth(party(state), turn)
    npcs = npcs_in_play(state)
    here = [npc for npc in npcs if scene and npc.id in scene.cast]
    named: dict[str, Character | Npc | Principle | Scene | None] = {
        "name": pc,
        "other": _nth([other for other in party(state) if other != pc], turn),
        "npc": _nth(here or npcs, turn),
        "waiting": _nth(left_out(state), turn),
        "principle": _nth(state.all(Principle), turn),
        "strained": _nth([p for p in state.all(Principle) if p.regard in ("bent", "broken")], turn),
        "scene": scene,
    }
    values: dict[str, Text] = {
        **{key: thing.name or thing.called(state) for key, thing in named.items() if thing},
        **({"drive": pc.drive, "trait": pc.trait, "origin": pc.origin} if pc else {}),
        **{
            f"{key}.pronouns": one.pronouns for key, one in named.items() if isinstance(one, Person)
        },
        "intent": now.deed.intent if now.deed and now.deed.character == about else "",
        "community": now.community,
        "premise": now.premise,
        "act": str(now.act or ""),
    }
    return {key: value for key, value in values.items() if value}


def _filled(texts: Sequence[Text], values: dict[str, Text], turn: int) -> Text:
    text = _nth([text for text in texts if placeholders(text) <= values.keys()], turn)
    subject = "waiting" if "waiting" in placeholders(text or "") else "name"
    return phrased(text or "", **values, pronouns=values.get(f"{subject}.pronouns", ""))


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


def chorus_cue(state: State, skipped: int = 0) -> Cue:
    """A prompt for the Chorus.

    Skipping goes through the occasions in turn, with a new prompt from each every time.
    """
    fitting, deed = occasions(state), legend(state).deed
    occasion = fitting[skipped % len(fitting)]
    turn = _moment(state) + chorus(state).spoken + skipped // len(fitting)
    about = deed.character if deed and occasion == fitting[0] else None
    if deed and occasion in ("legendary-success", "legendary-failure"):
        about = deed.lender or about  # It was their Trait that made it so.
    texts = our_prompts().chorus[occasion]
    # Stepping the names at another pace pairs each prompt with each name in the end.
    values = placeholder_values(state, turn + turn // len(texts), about)
    if deed and about and deed.intent:
        values["intent"] = deed.intent
    return Cue(occasion, _filled(texts, values, turn))


def move_cue(state: State, move: str, skipped: int = 0) -> Text:
    moves = our_prompts().moves
    turn = _moment(state) + skipped
    return _filled(moves[move], placeholder_values(state, turn + list(moves).index(move)), turn)


def goal_cue(state: State, goal: str, skipped: int = 0, about: str | None = None) -> Text:
    turn = _moment(state) + skipped
    return _filled(our_prompts().goals[goal], placeholder_values(state, turn, about), turn)
