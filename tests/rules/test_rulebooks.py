from string import Formatter

import pytest
from pydantic import ValidationError

from legendry import Refusal
from legendry.rules.commands import Command
from legendry.rules.events import Event
from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.rules.rulebook import Rule, Rulebook, Topic
from legendry.rules.state import PublicThing
from legendry.words import later
from legendry.words.agreement import agreeing
from legendry.words.extraction import shipped_in

every_game = pytest.mark.parametrize("game", GAMES)


def broken_references(rules):
    broken = [other for entry in rules for other in entry.references() if other not in rules]
    for text in shipped_in(list(rules.topics)):
        for _words, name, _spec, _conversion in Formatter().parse(agreeing(text.source)):
            try:
                if name and name not in ("roller", "target"):
                    rules.value(name)
            except (Refusal, AttributeError):
                broken.append(name)
    return broken


@every_game
def test_every_cross_reference_leads_somewhere(game):
    assert broken_references(load_game(game).rules) == []


def test_a_broken_cross_reference_is_caught():
    entry = Rule(
        id="a", name="A", text=later("{a} {b} {a.cost}"), standing="game rule", related=("c",)
    )
    rules = Rulebook([Topic(id="t", name="T", text="", entries=(entry,))])
    assert broken_references(rules) == ["c", "b", "a.cost"]


@every_game
def test_ids_are_unique_and_each_game_has_three_house_rules_to_set(game):
    rules = load_game(game).rules
    assert len(list(rules)) == sum(len(topic.entries) for topic in rules.topics)
    assert [len(entry.choices) > 1 for entry in rules.house_rules if entry.choices] == [True] * 3


def test_an_entry_needs_a_standing():
    with pytest.raises(ValidationError, match="standing"):
        Rule(id="a", name="A", text="")


def test_a_persons_words_are_never_read_as_placeholders():
    assert load_game(GAMES[0]).rules.say("{chi} {0.__class__} {") == "{chi} {0.__class__} {"


def test_a_field_must_say_who_sees_it():
    with pytest.raises(TypeError, match="Public"):

        class Undecided(PublicThing):
            motive: str


@every_game
@pytest.mark.parametrize(("base", "duty"), [(Command, "may_send"), (Event, "seen_by")])
def test_a_command_or_event_must_say_whose_it_is(game, base, duty):
    """One that is left undecided stays abstract, and so would never be known to the table."""
    load_game(game)

    def family(kind):
        for child in kind.__subclasses__():
            yield child
            yield from family(child)

    ours = [kind for kind in family(base) if kind.__module__.startswith("legendry.")]
    leaves = [kind for kind in ours if not kind.__subclasses__()]
    assert leaves
    assert [kind for kind in leaves if duty in kind.__abstractmethods__] == []
