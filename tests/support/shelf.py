"""The stories on the shelf as cases, and tables at which the players have made their own heroes."""

import pytest

from legendry import Table
from legendry.rules.adventure.shelf import on_the_shelf, our_story, stories_for
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.playbooks import our_pack
from legendry.rules.leyenda.heroes.characters import Character as LeyendaCharacter
from legendry.rules.leyenda.scenario.scenarios import Background

STORIES = [our_story(one.id) for one in on_the_shelf()]
every_story = pytest.mark.parametrize("story", STORIES, ids=lambda story: story.id)


def smallest_by_default(cases, size):
    """Every case, with all but the smallest marked slow, so that a new story adds no time."""
    smallest = min(cases, key=size)
    return [pytest.param(one, marks=() if one is smallest else pytest.mark.slow) for one in cases]


def one_story_by_default(game=""):
    stories = [our_story(one.id) for one in stories_for(game)] if game else STORIES
    cases = smallest_by_default(stories, lambda story: len(story.scenes))
    return pytest.mark.parametrize("story", cases, ids=lambda story: story.id)


def _send(table, name, /, **fields):
    table.submit("host", table.game.commands[name](**fields))


def kinds_of_hero(story):
    """What a player can make a hero from: our playbooks, or the story's Backgrounds."""
    books = [one for one in our_pack().playbooks if not one.sub]
    return books if story.game == "elements" else list(story.backgrounds)


def _make_from_a_playbook(table, book):
    _send(table, "BeginCharacter", playbook=book.id)
    hero = table.state.all(Character)[-1]
    for command, fields in {
        "ChooseLook": {"name": f"Hero {hero.id}"},
        "ChooseChakras": {"chakras": hero.chakras},
        "ChooseGear": {"gear": hero.gear},
        "ChooseStats": {},
        "ChooseMoves": {"moves": [move.id for move in book.moves[: book.starting_moves]]},
    }.items():
        _send(table, command, character=hero.id, **fields)


def _make_from_a_background(table, written, seed):
    [background] = (one for one in table.state.all(Background) if one.name == written.name)
    _send(table, "BeginCharacter", background=background.id)
    hero = table.state.all(LeyendaCharacter)[-1].id
    options = min(map(len, (written.origins, written.traits, written.drives)))
    while not table.state.get(LeyendaCharacter, hero).made:
        _send(table, "ShapeCharacter", character=hero, option=seed % options)


def with_own_heroes(story, kinds, seed=0):
    """A table in the story's first scene, with a newly made hero of each of these kinds."""
    table = Table.empty(story.game, seed=seed)
    table.submit("host", table.game.take_story(story=story.id))
    if story.game == "leyenda":
        _send(table, "BeginIntroduction")
    for kind in kinds:
        if story.game == "leyenda":
            _make_from_a_background(table, kind, seed)
        else:
            _make_from_a_playbook(table, kind)
    _send(table, "BeginPlay")
    return table
