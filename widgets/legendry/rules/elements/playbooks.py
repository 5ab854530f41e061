"""The shape of a playbook, and the ones that we ship."""

from functools import cache
from pathlib import Path
from typing import Literal

from legendry.rules.elements.book import RULES
from legendry.rules.elements.moves import Move
from legendry.rules.model import Amount, Count, Model
from legendry.rules.refusal import Missing
from legendry.words import Text

CONTENT = Path(__file__).parent / "content"


class Tie(Model):
    """A Backstory question, whose answer is an Oath, or Respect given or received."""

    kind: Literal["oath", "respects", "respected"]
    text: Text
    example: Text = ""
    repeats: bool = False


class Improvement(Model):
    id: str
    kind: Literal["stat", "fortune", "move", "other"]
    text: Text
    repeats: bool = False


class Playbook(Model):
    id: str
    name: Text
    sub: bool = False
    """A sub-playbook, which has only moves."""
    introduction: Text = ""
    names: tuple[Text, ...] = ()
    looks: tuple[tuple[Text, ...], ...] = ()
    chakras: tuple[Text, ...] = ()
    gear: tuple[tuple[Text, ...], ...] = ()
    stats: tuple[dict[str, Amount], ...] = ()
    fortune: Count = 0
    starting_moves: Count = 0
    moves: tuple[Move, ...] = ()
    backstory: tuple[Tie, ...] = ()
    improvements: tuple[Improvement, ...] = ()
    by_hand: bool = False
    """Its lists are in the book, so the player types in what they chose."""


class Pack(Model):
    playbooks: tuple[Playbook, ...]


@cache
def our_pack() -> Pack:
    return Pack.shipped(CONTENT / "playbooks.yaml")


@cache
def from_the_book() -> Playbook:
    return Playbook.shipped(CONTENT / "from-the-book.yaml")


def playbooks() -> list[Playbook]:
    """Ours, then the book's by name."""
    named = [from_the_book().but(id=p.id, name=p.text) for p in RULES["playbooks"].choices]
    return [*our_pack().playbooks, *named]


def playbook(id: str) -> Playbook:
    for found in playbooks():
        if found.id == id:
            return found
    raise Missing


def moves_open_to(main: Playbook) -> dict[str, tuple[Playbook, Move]]:
    """A playbook's own moves and every sub-playbook's, each with where it comes from."""
    sources = [main, *(other for other in our_pack().playbooks if other.sub)]
    return {move.id: (source, move) for source in sources for move in source.moves}
