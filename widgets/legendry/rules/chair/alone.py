"""Setting up a table for one person, in one entry, which Undo cannot take apart."""

from collections.abc import Iterator

from legendry.rules.adventure.adventure import Adventure, Hero
from legendry.rules.adventure.script import Script
from legendry.rules.adventure.shelf import our_story, ready_made
from legendry.rules.chair.playing import LetLegendryRun
from legendry.rules.commands import HostCommand, Turn
from legendry.rules.events import Event
from legendry.rules.game import Game, load_game
from legendry.rules.packs.loading import AddPack
from legendry.rules.refusal import Refusal, need
from legendry.rules.state import State
from legendry.words import _


def story_heroes(game: Game, state: State) -> tuple[list[Hero], list[Hero]]:
    """The ready-made heroes of a table's story: all of them, and those who are at the table."""
    for first in state.all(Script)[:1]:
        script, heroes = game.seat_heroes.offered_by(state, first)
        return heroes, [one for one in heroes if state.has(script.things[f"hero:{one.id}"])]
    return [], []


class BeginAlone(HostCommand):
    """Set up a new table in a story's scene, with one hero, and Legendry running it."""

    story: str = ""
    """The id of a story on the shelf. By default it is the game's first."""
    adventure: Adventure | None = None
    """An adventure that is not on the shelf."""
    hero: str = ""
    """The id in the story of one of its ready-made heroes. By default it is the first."""
    scene: str = ""
    """The id of the scene to start in. Nothing is remembered from the scenes before it."""
    playbooks: str = ""
    """The text of a pack with any playbooks of its own that the adventure names."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        game = load_game(turn.game)
        story = self.adventure or (our_story(self.story) if self.story else ready_made(game.id))
        yield from game.empty().decide(turn)
        if self.playbooks:
            yield from AddPack(text=self.playbooks).decide(turn)
        taking = game.take_story(story=story.id, adventure=self.adventure, scene=self.scene)
        yield from taking.decide(turn)
        heroes = [one.id for one in story_heroes(game, turn.state)[0]]
        need(heroes, _("This story has no ready-made heroes waiting."))
        if self.hero not in ("", *heroes):
            raise Refusal(_("This story's heroes are: {names}.", names=", ".join(heroes)))
        yield from game.seat_heroes(only=(self.hero or heroes[0],)).decide(turn)
        yield from game.commands["BeginPlay"]().decide(turn)
        yield from LetLegendryRun(alone=True).decide(turn)
