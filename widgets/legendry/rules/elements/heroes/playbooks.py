"""The shape of a playbook, and the ones that we ship."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from legendry.prepared import read_yaml
from legendry.rules.elements.book import RULES
from legendry.rules.elements.moves.shape import Move, Outcome, told_aloud
from legendry.rules.events import PublicEvent
from legendry.rules.model import Amount, Count, Model
from legendry.rules.refusal import Missing
from legendry.rules.shelf import Item, PackAdded, Passage, Shelved, not_replaced_by, passage
from legendry.rules.state import Public, PublicThing, State
from legendry.words import Text, _, ngettext, signed

CONTENT = Path(__file__).parents[1] / "content"
SUB_FOLDER = "sub-playbooks"
FOLDERS = "playbooks", SUB_FOLDER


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


def _result(outcome: Outcome | None) -> list[Text]:
    if not (outcome and outcome.choose):
        return [outcome.text] if outcome else []
    count = outcome.choose
    picks = (
        _("Choose up to {count}", count=count)
        if outcome.up_to
        else _("Choose {count}", count=count)
    )
    return [outcome.text, picks]


def move_passage(move: Move, source: Text) -> Passage:
    return passage(
        move.name,
        move.text,
        (_("How it is used"), [] if move.rolled else [told_aloud()]),
        (_("Counter"), [move.counter]),
        (_("Stat"), [RULES.name(move.stat)] if move.stat else []),
        (RULES.name("full"), _result(move.full)),
        (RULES.name("partial"), _result(move.partial)),
        (_("Options"), (option.text for option in move.options)),
        source=source,
    )


class Playbook(Item):
    sub: bool = False
    """Whether it is a sub-playbook, which has only moves."""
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
    """True if its lists are only in the book, so the player types in what they chose."""

    def gist(self) -> str:
        if self.sub:
            return ngettext(
                "A sub-playbook with {count} move",
                "A sub-playbook with {count} moves",
                len(self.moves),
            )
        return ngettext(
            "A playbook with {count} move", "A playbook with {count} moves", len(self.moves)
        )

    def passages(self) -> Iterator[Passage]:
        arrays = (
            ", ".join(f"{RULES.name(stat)} {signed(value)}" for stat, value in array.items())
            for array in self.stats
        )
        yield passage(
            self.name,
            self.introduction,
            (_("Names"), self.names),
            *((_("Look"), options) for options in self.looks),
            (RULES.name("chakras"), self.chakras),
            *((RULES.name("gear"), options) for options in self.gear),
            (RULES.name("stats"), arrays),
            (RULES.name("fortune"), [] if self.sub else [str(self.fortune)]),
            (_("Moves"), (move.name for move in self.moves)),
            (_("Backstory"), (tie.text for tie in self.backstory)),
            (_("Improvements"), (one.text for one in self.improvements)),
        )
        yield from (move_passage(move, self.name) for move in self.moves)


class PackedPlaybook(Shelved, PublicThing):
    item: Public[Playbook]


class PlaybooksAdded(PackAdded, PublicEvent):
    items: tuple[Playbook, ...]

    def shelved(self) -> type[Shelved]:
        return PackedPlaybook


class Pack(Model):
    playbooks: tuple[Playbook, ...]


@cache
def our_files() -> dict[str, Path]:
    """Our playbooks' files, by id. Each is a pack of one, named for its place and its id."""
    paths = (path for folder in FOLDERS for path in sorted((CONTENT / folder).glob("*.yaml")))
    return {path.stem.partition("-")[2]: path for path in paths}


@cache
def our_playbook(id: str) -> Playbook:
    """One of our playbooks, read only when it is first needed."""
    # Saved tables find their translations under this name, whichever file the words are in.
    pack = Pack.model_validate(read_yaml(our_files()[id]), context={"shipped": "playbooks"})
    return pack.playbooks[0]


@cache
def our_pack() -> Pack:
    return Pack(playbooks=tuple(map(our_playbook, our_files())))


@cache
def from_the_book() -> Playbook:
    return Playbook.shipped(CONTENT / "from-the-book.yaml")


def from_packs(state: State) -> list[Playbook]:
    return [packed.item for packed in state.all(PackedPlaybook)]


def playbooks(state: State) -> list[Playbook]:
    """The playbooks on offer: from the table's packs, then ours, then the book's by name.

    A pack's playbook replaces any other of the same name.
    """
    named = [from_the_book().but(id=p.id, name=p.text) for p in RULES["playbooks"].choices]
    packed = from_packs(state)
    return [*packed, *not_replaced_by(packed, [*our_pack().playbooks, *named])]


def playbook(state: State, id: str) -> Playbook:
    packed = from_packs(state)
    if id in our_files() and not_replaced_by(packed, [our_playbook(id)]):
        return our_playbook(id)
    for found in playbooks(state):
        if found.id == id:
            return found
    raise Missing


def moves_open_to(state: State, main: Playbook) -> dict[str, tuple[Playbook, Move]]:
    """A playbook's own moves and every sub-playbook's, each with where it comes from."""
    packed = from_packs(state)
    ours = (our_playbook(id) for id, path in our_files().items() if path.parent.name == SUB_FOLDER)
    offered = (*packed, *not_replaced_by(packed, ours))
    sources = [main, *(other for other in offered if other.sub and other.id != main.id)]
    return {move.id: (source, move) for source in sources for move in source.moves}
