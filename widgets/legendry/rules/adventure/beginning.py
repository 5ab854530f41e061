"""Giving a new table its story, and the heroes who come with it."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.adventure.adventure import Adventure, Hero
from legendry.rules.adventure.laying import look_of
from legendry.rules.adventure.script import FIRST_SCRIPT, Script
from legendry.rules.adventure.shelf import our_story, ready_made
from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event
from legendry.rules.overrides import set_to
from legendry.rules.refusal import Refusal, need
from legendry.rules.registry import cover_of
from legendry.rules.state import State
from legendry.rules.table_settings import Story
from legendry.rules.world.appearance import AppearanceSet
from legendry.words import _


def titled(turn: Turn, adventure: Adventure) -> Iterator[Event]:
    """Give the table an adventure's name, its picture and its limits."""
    story = turn.state.one(Story)
    if story.title != adventure.name:
        yield set_to(story.id, "title", adventure.name)
    if adventure.limits:
        yield set_to(story.id, "limits", adventure.limits)
    if look := look_of(story.id, adventure):
        yield AppearanceSet(appearance=look)


class TakeStory(GmCommand):
    """Make an adventure the story of a table that has not begun to play.

    The table takes its title, and all that is in it stays hidden until it is revealed.
    """

    story: str = ""
    """The id of a story on the shelf."""
    adventure: Adventure | None = None
    """An adventure that is not on the shelf."""
    with_heroes: bool = False
    """Whether to seat its ready-made heroes too."""
    scene: str = ""
    """The id of the scene that play opens with. By default it is the first."""

    @abstractmethod
    def take(self, turn: Turn, adventure: Adventure) -> Iterator[Event]: ...

    def decide(self, turn: Turn) -> Iterator[Event]:
        adventure = self.adventure or our_story(self.story)
        need(
            adventure.game in ("", turn.game),
            _("That story is not for {game}.", game=cover_of(turn.game).name),
        )
        whole = not self.adventure or adventure.is_whole
        need(whole, _("That adventure names a part that it does not have."))
        if self.scene not in ("", *(scenes := [one.id for one in adventure.scenes])):
            raise Refusal(_("This story's scenes are: {names}.", names=", ".join(scenes)))
        yield from self.take(turn, adventure)


def _on_loan(heroes: list[Hero]) -> list[Hero]:
    """The heroes with their ties to one another, and none to the people of their own story."""
    ids = {hero.id for hero in heroes}
    return [
        hero.but(
            oaths=tuple(vow for vow in hero.oaths if vow.to in ids),
            respected_by=tuple(id for id in hero.respected_by if id in ids),
        )
        for hero in heroes
    ]


class SeatStoryHeroes(GmCommand):
    """Seat the ready-made heroes of the table's story."""

    game: ClassVar[str]
    only: tuple[str, ...] = ()
    """The ids in the story of those to seat, if not all."""

    @classmethod
    @abstractmethod
    def heroes_of(cls, adventure: Adventure) -> list[Hero]:
        """Those of an adventure's heroes who are made for this game."""

    @abstractmethod
    def seat(self, turn: Turn, script: Script, heroes: list[Hero]) -> Iterator[Event]: ...

    @classmethod
    def fits(cls, state: State, hero: Hero) -> bool:
        """Whether one of our own heroes can be made with what this table has."""
        return True

    @classmethod
    def offered_by(cls, state: State, script: Script) -> tuple[Script, list[Hero]]:
        """A script's ready-made heroes, and the script with an id for each of them.

        A table's first story that has none borrows those of the game's ready-made table.
        """
        heroes = cls.heroes_of(script.adventure)
        if heroes or script.id != FIRST_SCRIPT or not script.adventure.scenes:
            return script, heroes
        heroes = _on_loan([one for one in ready_made(cls.game).heroes if cls.fits(state, one)])
        ids = {f"hero:{hero.id}": hero.id for hero in heroes}
        return script.but(things=script.things | ids), heroes

    @classmethod
    def waiting(cls, state: State) -> tuple[Script, list[Hero]] | None:
        """The first script that has heroes, none of whom has been seated, and those heroes."""
        for script, heroes in (cls.offered_by(state, one) for one in state.all(Script)):
            if heroes and not any(state.has(script.things[f"hero:{one.id}"]) for one in heroes):
                return script, heroes
        return None

    def decide(self, turn: Turn) -> Iterator[Event]:
        if not (waiting := self.waiting(turn.state)):
            raise Refusal(_("This story has no ready-made heroes waiting."))
        script = waiting[0]
        heroes = [one for one in waiting[1] if one.id in self.only] or waiting[1]
        yield from self.seat(turn, script, heroes)
        looks = (look_of(script.things[f"hero:{hero.id}"], hero) for hero in heroes)
        yield from (AppearanceSet(appearance=look) for look in looks if look)
