"""What a game gives the screens."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from legendry.rules.chair.chair import Offer
from legendry.rules.commands import Command
from legendry.rules.registry import part_of
from legendry.rules.state import Thing, View
from legendry.rules.world.cast import CastMember
from legendry.rules.world.whereabouts import Elsewhere
from legendry.ui.shared.blocks import Blocks
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.setup_steps import Starting
from legendry.ui.shared.speaking import SpeakingLine
from legendry.ui.shared.table_screen import CharacterScreen, TableScreen


class Setting(NamedTuple):
    """Where the story is now."""

    shows: str
    """The id of the thing whose art it has."""
    title: str
    standing: str
    """A few words on where play has got to, such as “Session 2”."""
    here: Sequence[CastMember] = ()
    tags: Sequence[str] = ()
    premise: str = ""
    changes: bool = True
    """Whether there is a scene for `scene_controls` to change."""
    elsewhere: Sequence[Elsewhere] = ()
    """The groups of heroes who are away from this scene. All other heroes are in it."""
    gather: Command | None = None
    """The command that brings those groups into this scene."""


class Shelf(NamedTuple):
    """One kind of thing in the Cast."""

    title: str
    things: Sequence[Thing]


Piece = Callable[[TableScreen], Blocks]
PieceAbout = Callable[[TableScreen, str], Blocks]
"""Draws a part of a screen, given that screen and the id of a thing or a roll."""


class ChairPieces(NamedTuple):
    """What a game shows while Legendry runs it."""

    chance_of: Callable[[View, str, Offer], Fraction | None]
    """A hero's chance with an approach, or None if it needs no roll."""
    terms_of: Callable[[View, str, Offer], str]
    """The move or the Ability that a hero would roll for it."""
    stood_for: Callable[[View], Blocks]
    """For the ending: the Oaths or the Principles, under a heading."""
    about_a_hero: Callable[[View, str], Blocks]
    """For the opening: who a hero is, in a line or two."""
    at_stake: Callable[[View], Blocks] = lambda view: None
    """For the opening: what the whole story is about."""


@dataclass(frozen=True)
class Screens:
    """One game's screens and parts of screens. It is `PART` in `ui/<game>/part.py`."""

    dock: type[Dock]
    sheet: type[CharacterScreen]
    interval: type[TableScreen]
    """The screen for what comes before, between and after scenes, such as making a character."""
    starting: Starting
    setting: Callable[[View], Setting]
    role: Callable[[View, str], str]
    """A hero's playbook or Background."""
    tracks: Callable[[View, str], Blocks]
    """A hero at a glance, as anyone may see them."""
    card_tools: PieceAbout
    """What whoever runs the game finds inside the card of a hero, an NPC or the scene."""
    scene_controls: Piece
    behind_the_screen: Piece
    """The tools that only the MC or the Director sees beside the story."""
    at_a_glance: Piece
    """What goes beside the story on a player's wide screen."""
    settings: Piece
    about_a_roll: PieceAbout
    shelves: Callable[[View], Iterable[Shelf]]
    page: PieceAbout
    """The game's part of a person's or a place's page."""
    adding: Piece
    """Forms that add to the Cast."""
    lore: Piece
    """What else the Cast holds, such as truths."""
    promises: Callable[[View], Iterable[tuple[str, str]]]
    """Oaths, truths and the like for the search, each with the id of a page that shows it."""
    chair: ChairPieces
    line: type[SpeakingLine] = SpeakingLine
    held_up_by: Callable[[View, str], Sequence[str]] | None = None
    """The ids of the heroes whose own dice an open roll is waiting for, given the roll's id."""


def screens_of(game: str) -> Screens:
    return part_of(game, "ui", Screens)
