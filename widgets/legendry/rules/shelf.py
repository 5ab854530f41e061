"""What a table has taken from packs. It keeps its own copy, so editing a pack changes no table."""

import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Protocol, TypeVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Model
from legendry.rules.state import Public, State, Thing, View
from legendry.rules.telling import Weight
from legendry.words import Shipped, Text, _, listed, ngettext

LARGEST_TEXT = 2**20
"""The most that a pack may hold, apart from its pictures."""
LARGEST_PICTURES = 8 * 2**20
"""The most that a pack's pictures may take, as they are written."""
LARGEST_PACK = LARGEST_TEXT + LARGEST_PICTURES
MOST_PICTURES = 200
NAMED_IN_THE_LOG = 6


def too_large() -> str:
    return _(
        "A pack stops at 1 MB of text and 8 MB of pictures. Split this one into several files."
    )


def fit_a_pack(sizes: Sequence[int]) -> bool:
    """Whether a pack can carry pictures of these sizes. Each 57 bytes are written as a line."""
    written = sum((size // 57 + 2) * 81 for size in sizes)
    return len(sizes) <= MOST_PICTURES and written <= LARGEST_PICTURES


def too_many_pictures() -> str:
    return _("An adventure has no room for more pictures than these. Remove one first.")


def slug(name: Text) -> str:
    """A name without its letter case and punctuation, for comparing names."""
    words = name.source if isinstance(name, Shipped) else name
    plain = unicodedata.normalize("NFKC", words).casefold()
    return "-".join(re.findall(r"[^\s\x00-/:-@\[-`{-\x9f\u2010-\u2027]+", plain)) or plain


class Passage(Model):
    """Part of an item as the reference shows it: a heading, a text, and labelled lists."""

    name: Text
    text: Text = ""
    source: Text = ""
    """The name of the item that it is part of. Empty if it is about the whole item."""
    lists: tuple[tuple[str, tuple[Text, ...]], ...] = ()


def passage(
    name: Text, text: Text, *lists: tuple[str, Iterable[Text]], source: Text = ""
) -> Passage:
    filled = ((label, tuple(filter(None, items))) for label, items in lists)
    return Passage(
        name=name, text=text, source=source, lists=tuple(pair for pair in filled if pair[1])
    )


class Item(Model):
    """Something that a pack lists, such as a playbook or a Scenario."""

    id: str
    name: Text

    @abstractmethod
    def gist(self) -> str:
        """A line that says what the item holds."""

    @abstractmethod
    def passages(self) -> Iterator[Passage]:
        """What any player may read of the item, for the rules drawer and the website."""


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> Text: ...


One = TypeVar("One", bound=Named)


def not_replaced_by(newer: Sequence[Item], older: Iterable[One]) -> list[One]:
    """The older items that no newer one replaces by having the same name or id."""
    taken = {key for item in newer for key in (item.id, slug(item.name))}
    return [item for item in older if not taken & {item.id, slug(item.name)}]


class Shelved(Thing):
    """An item that a table has taken from a pack. Each game's subclass says who sees it."""

    item: Public[Item]

    def called(self, state: State) -> str:
        return str(self.item.name)


def shelf(state: State) -> list[Shelved]:
    """Everything that the table has taken from packs."""
    return [
        thing for kind in state.things if issubclass(kind, Shelved) for thing in state.all(kind)
    ]


class PackAdded(Event):
    weight: ClassVar[Weight] = "bookkeeping"
    items: tuple[Item, ...]

    @abstractmethod
    def shelved(self) -> type[Shelved]: ...

    def apply(self, state: State) -> State:
        kind = self.shelved()
        kept = not_replaced_by(self.items, (thing.item for thing in state.all(kind)))
        things = (kind(id=f"pack:{item.id}", item=item) for item in (*kept, *self.items))
        return State({**state.things, kind: {thing.id: thing for thing in things}})

    def tell(self, view: View) -> str:
        names = [str(item.name) for item in self.items]
        if len(names) <= NAMED_IN_THE_LOG:
            return _("Loaded from a pack: {names}", names=listed(names))
        return ngettext(
            "Loaded from a pack: {name} and {count} other",
            "Loaded from a pack: {name} and {count} others",
            len(names) - 1,
            name=names[0],
        )


class Unshelved(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    thing: str

    def apply(self, state: State) -> State:
        return state.drop(state.get(Shelved, self.thing).id)

    def tell(self, view: View) -> str:
        return _("Something from a pack is no longer on offer")


class Unshelve(GmCommand):
    """Stop offering an item from a pack. Whatever has been made from it stays."""

    shelved: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield Unshelved(thing=self.shelved)
