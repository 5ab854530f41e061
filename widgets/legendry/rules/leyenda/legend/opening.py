"""Setting up a new table: empty, or with the ready-made heroes in the middle of their first
Scene."""

from collections.abc import Iterator
from functools import cache
from typing import ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.declaring import TestDeclared
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.creation import CharacterBegun
from legendry.rules.leyenda.legend.acts import BeginAct, BeginIntroduction
from legendry.rules.leyenda.legend.legend import Legend
from legendry.rules.leyenda.legend.scenes import OpenScene, the_scene, unused_prompts
from legendry.rules.leyenda.roles.chorus import CHORUS, ChorusGathered
from legendry.rules.leyenda.scenario.npcs import npcs_in_play
from legendry.rules.leyenda.scenario.preparing import copy_scenario
from legendry.rules.leyenda.scenario.scenarios import CONTENT, Background, scenario
from legendry.rules.leyenda.tests.test import Plan, Test
from legendry.rules.model import Model
from legendry.rules.seats import SeatAdded, seat_character
from legendry.rules.state import GM, Seat, State
from legendry.rules.table_settings import StoryBegun
from legendry.rules.telling import Weight
from legendry.rules.world.pronouns import Pronouns
from legendry.words import Text, later


class Hero(Model):
    id: str
    name: Text
    pronouns: Pronouns = ""
    background: str
    option: int = 0
    """Which of the Background's Origins, Traits, Drives and Bonds they have, by index."""
    bond_with: str
    dice: dict[str, int]


class ReadyMade(Model):
    """`content/ready-made.yaml`."""

    scenario: str
    heroes: tuple[Hero, ...]
    first_test: Plan
    """The Test that is ready to roll. Its target is whoever enters with the first prompt."""


@cache
def ready_made() -> ReadyMade:
    return ReadyMade.shipped(CONTENT / "ready-made.yaml")


class LegendBegun(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    def apply(self, state: State) -> State:
        return state.add(Legend())


def _character(hero: Hero, background: Background) -> Character:
    return Character(
        id=hero.id,
        name=hero.name,
        pronouns=hero.pronouns,
        background=background.id,
        origin=background.origins[hero.option],
        trait=background.traits[hero.option],
        drive=background.drives[hero.option],
        bond=background.bonds[hero.option],
        bond_with=hero.bond_with,
        dice=hero.dice,
        stage="made",
        guided=False,
    )


class BeginLegend(GmCommand):
    """Set up an empty table, for a group to pick a Scenario and make its own heroes."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield StoryBegun(title=later("A new legend"))
        yield LegendBegun()
        yield ChorusGathered()
        yield SeatAdded(seat=Seat(id="seat-director", name=later("Director"), roles=(GM,)))
        yield SeatAdded(seat=Seat(id="seat-chorus", name=later("Chorus"), roles=(CHORUS,)))


class BeginReadyMade(GmCommand):
    """Set up the ready-made table, in its first Scene and with a Test ready to roll."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        made = ready_made()
        source = scenario(turn.state, made.scenario)
        yield from BeginLegend().decide(turn)
        yield from copy_scenario(turn, source)
        yield from BeginIntroduction().decide(turn)
        copies = zip(source.backgrounds, turn.state.all(Background), strict=True)
        backgrounds = {original.id: copy for original, copy in copies}
        for hero in made.heroes:
            yield CharacterBegun(character=_character(hero, backgrounds[hero.background]))
            yield from seat_character(turn, hero.id)
        yield from BeginAct().decide(turn)
        cast = tuple(hero.id for hero in made.heroes)
        yield from OpenScene(prompt=unused_prompts(turn.state)[0].id, cast=cast).decide(turn)
        [lead] = made.first_test.characters
        plan = made.first_test.with_side(lead, target=npcs_in_play(turn.state)[0].id)
        scene = the_scene(turn.state).id
        test = Test(id=turn.new_id("test"), scene=scene, plan=plan, judged=True)
        yield TestDeclared(test=test)
