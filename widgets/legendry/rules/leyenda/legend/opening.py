"""Setting up a new table: empty, or with the ready-made heroes in the middle of their first
Scene."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from legendry.rules.adventure.adventure import Adventure, Hero
from legendry.rules.adventure.beginning import SeatStoryHeroes, TakeStory, titled
from legendry.rules.adventure.script import Script
from legendry.rules.adventure.shelf import ready_made
from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import ABILITIES, ABILITY_DICE
from legendry.rules.leyenda.declaring import TestDeclared
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.creation import CharacterBegun
from legendry.rules.leyenda.legend.acts import BeginAct, BeginIntroduction
from legendry.rules.leyenda.legend.legend import Legend, legend
from legendry.rules.leyenda.legend.scenes import the_scene
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.leyenda.roles.chorus import CHORUS, FIRST_SEAT, ChorusGathered
from legendry.rules.leyenda.scenario.preparing import copy_adventure
from legendry.rules.leyenda.scenario.scenarios import Background
from legendry.rules.leyenda.tests.test import Part, Plan, Side, Test
from legendry.rules.refusal import need
from legendry.rules.seats import SeatAdded, seat_character
from legendry.rules.state import GM, Seat, State
from legendry.rules.table_settings import StoryBegun
from legendry.rules.telling import Weight
from legendry.words import Text, _, later


class LegendBegun(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    def apply(self, state: State) -> State:
        return state.add(Legend())


def _character(hero: Hero, background: Background, ids: Mapping[str, str]) -> Character:
    def picked(options: Sequence[Text]) -> Text:
        return options[hero.option % len(options)] if options else ""

    bond_with = ids.get(f"hero:{hero.bond_with}")
    return Character(
        id=ids[f"hero:{hero.id}"],
        name=hero.name,
        pronouns=hero.pronouns,
        background=background.id,
        origin=picked(background.origins),
        trait=picked(background.traits),
        drive=picked(background.drives),
        bond=picked(background.bonds) if bond_with else "",
        bond_with=bond_with,
        dice=hero.dice or background.dice or dict(zip(ABILITIES, ABILITY_DICE, strict=True)),
        stage="made",
        guided=False,
    )


class SeatHeroes(SeatStoryHeroes):
    """Seat the ready-made heroes of the table's story, beginning the Introduction if need be."""

    game: ClassVar[str] = "leyenda"

    @classmethod
    def heroes_of(cls, adventure: Adventure) -> list[Hero]:
        return [hero for hero in adventure.heroes if hero.background]

    def seat(self, turn: Turn, script: Script, heroes: list[Hero]) -> Iterator[Event]:
        if legend(turn.state).phase == "scenario":
            yield from BeginIntroduction().decide(turn)
        names = {one.id: one.name for one in script.adventure.backgrounds}
        held = turn.state.all(Background)
        ids = {key: script.things[key] for key in (f"hero:{one.id}" for one in heroes)}
        in_line = [one.id for one in self.offered_by(turn.state, script)[1]]
        for hero in heroes:
            # Borrowed heroes have none of this story's Backgrounds, so they share them out.
            spare = held[in_line.index(hero.id) % len(held)]
            name = names.get(hero.background)
            background = next((one for one in held if one.name == name), spare)
            yield CharacterBegun(character=(character := _character(hero, background, ids)))
            yield from seat_character(turn, character.id)


class TakeAdventure(TakeStory):
    """Make an adventure this table's Scenario, which can still be changed."""

    def take(self, turn: Turn, adventure: Adventure) -> Iterator[Event]:
        need(legend(turn.state).phase == "scenario", _("This table has its story already."))
        yield from copy_adventure(turn, adventure)
        yield from titled(turn, adventure)
        if self.scene and (staged := StagedHere.at(turn.state)):
            yield staged.lead_to(self.scene)
        if self.with_heroes:
            yield from SeatHeroes().decide(turn)


class BeginLegend(GmCommand):
    """Set up an empty table, for a group to pick a Scenario and make its own heroes."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield StoryBegun(title=later("A new legend"))
        yield LegendBegun()
        yield ChorusGathered()
        yield SeatAdded(seat=Seat(id="seat-director", name=later("Director"), roles=(GM,)))
        yield SeatAdded(seat=Seat(id=FIRST_SEAT, name=later("Chorus"), roles=(CHORUS,)))


class BeginReadyMade(GmCommand):
    """Set up the ready-made table, in its first Scene and with that Scene's first approach ready
    to roll. Its heroes go by the ids that the story gives, which programs may rely on."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        story = ready_made(turn.game)
        yield from BeginLegend().decide(turn)
        yield from copy_adventure(turn, story, {f"hero:{one.id}": one.id for one in story.heroes})
        yield from SeatHeroes().decide(turn)
        yield from BeginAct().decide(turn)
        staged, first = StagedHere(turn.state, turn.state.one(Script), turn), story.scenes[0]
        yield from staged.open_scene(turn, first, anyway=True)
        approach = first.approaches[0]
        side = Side(
            parts=(Part(character=story.heroes[0].id, ability=approach.ability),),
            intent=approach.attempt,
            intent_class=approach.intent_class,
            target=staged.id_of("person", approach.target),
        )
        plan = Plan(sides=(side,), difficulty=approach.difficulty or 0)
        scene = the_scene(turn.state).id
        yield TestDeclared(test=Test(id=turn.new_id("test"), scene=scene, plan=plan, judged=True))
