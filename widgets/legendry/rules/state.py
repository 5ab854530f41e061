"""What is on the table: frozen things with stable ids, and what each seat may see of them."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from types import MappingProxyType
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeVar

from legendry.rules.model import Model
from legendry.rules.refusal import Missing, need
from legendry.words import Text, _, language_spoken, later, listed, shortened


class SeenBy(Enum):
    EVERYONE = "everyone"
    GM = "gm"


V = TypeVar("V")
Public = Annotated[V, SeenBy.EVERYONE]
"""Marks a field that is seen by whoever sees the thing that has it."""
Secret = Annotated[V, SeenBy.GM]
"""Marks a field that only whoever runs the game sees. Other seats get the field's default."""


class Thing(Model):
    """Anything on the table, such as a character, a Tag or a roll.

    Every field must be marked `Public` or `Secret`: there is no default.
    """

    seen_by_reads_only_itself: ClassVar[bool] = False
    """True if `seen_by` reads only the thing itself and `sees_secrets`, so it can be cached."""
    seen_by_reads_people: ClassVar[bool] = False
    """True if `seen_by` reads only who sees the people that it names, so it can be cached."""
    pictured: ClassVar[Literal["face", "scene", "handout"] | None] = None
    """The kind of picture that it has, if any."""
    id: Public[str]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: object) -> None:
        for name, info in cls.model_fields.items():
            if not any(isinstance(mark, SeenBy) for mark in info.metadata):
                raise TypeError(f"{cls.__name__}.{name} must be Public[...] or Secret[...]")

    @abstractmethod
    def seen_by(self, seat: "Seat", state: "State") -> bool: ...

    def called(self, state: "State") -> str:
        """The name that the story uses for this."""
        return str(getattr(self, "name", ""))

    def looks_like(self) -> tuple[Text, ...]:
        """The words that its picture is drawn from, its name first."""
        return vars(self).get("name", ""), vars(self).get("about", "")

    def summary(self) -> str:
        """One line for the `repr` of a component that shows this."""
        return self.id


class PublicThing(Thing):
    def seen_by(self, seat: "Seat", state: "State") -> bool:
        return True


class SecretThing(Thing):
    def seen_by(self, seat: "Seat", state: "State") -> bool:
        return seat.sees_secrets


GM = "gm"
"""The role of whoever runs the game: the MC or the Director."""


class Seat(PublicThing):
    """One person's place at the table, with their notes and whispers, on any of their devices.

    Three rights are kept apart: hosting, running the game, and seeing secrets.
    """

    name: Public[Text]
    roles: Public[tuple[str, ...]] = ()
    characters: Public[tuple[str, ...]] = ()
    since: Public[int] = 0
    """The entry in which this person came to the table. They hear no whisper from before it."""
    formerly: Public[Text] = ""
    """The name of the character or role that they last handed on."""
    handed_on: Public[int] = 0
    """The entry in which they handed that on. What they did before it is no longer theirs to
    undo."""
    removed: Public[bool] = False
    """A removed seat lets nobody in, though old lines of the story still name it."""

    @property
    def is_host(self) -> bool:
        """Whether this seat holds the links and the save."""
        return False

    @property
    def is_gm(self) -> bool:
        """Whether this seat runs the game."""
        return GM in self.roles

    @property
    def sees_secrets(self) -> bool:
        return self.is_gm

    def is_among(self, audience: tuple[str, ...]) -> bool:
        """Whether this seat is one of those between whom a whisper passes."""
        return self.id in audience

    def holds(self, role: str) -> bool:
        return self.is_gm or role in self.roles

    def plays(self, character: str | None) -> bool:
        """Whether this seat may act for a character. Whoever runs the game may act for anyone."""
        return self.is_gm or character in self.characters


class HostSeat(Seat):
    """The seat of whoever started the table.

    It is never saved, and hosting alone gives no other right.
    """

    stands_in: Public[bool] = False
    """Whether the host may do all that whoever runs the game may."""
    behind_the_screen: Public[bool] = False
    """Whether the host sees secrets."""
    own_seat: Public[str] = ""
    """The id of the seat that holds the host's own hero, while Legendry runs the game."""

    @property
    def is_host(self) -> bool:
        return True

    @property
    def is_gm(self) -> bool:
        return self.stands_in

    @property
    def sees_secrets(self) -> bool:
        return self.behind_the_screen

    def is_among(self, audience: tuple[str, ...]) -> bool:
        """The host's screen may be everyone's, so it is party to a whisper only as a player's."""
        is_party = self.id in audience or self.own_seat in audience
        return is_party and not self.stands_in


HOST = HostSeat(id="host", name=later("Host"), stands_in=True, behind_the_screen=True)
SHARED = HOST.but(behind_the_screen=False)
"""The host, on a screen that the whole group may be looking at: every right, and no secret."""
DISPLAY = Seat(id="display", name=later("Shared display"))
"""The seat of a shared display, which sees what is public and has no role."""


OwnNames = Mapping[str, str]
"""The own name of each person who has given one, by the id of their seat."""
NO_NAMES: OwnNames = MappingProxyType({})


@cache
def secret_fields(kind: type[Thing]) -> dict[str, object]:
    """Each secret field, with the blank that other seats see."""
    return {
        name: info.get_default(call_default_factory=True)
        for name, info in kind.model_fields.items()
        if SeenBy.GM in info.metadata
    }


T = TypeVar("T", bound=Thing)
_Group = Mapping[str, Thing]


class _Filtered(NamedTuple):
    """The cached result of filtering one kind of thing for a seat."""

    source: _Group
    people: frozenset[str]
    """The ids of the people who were visible then, for a kind that depends on them."""
    shown: _Group


@dataclass(frozen=True)
class State:
    """Things by kind and id. Each change returns a new state that shares the rest."""

    things: Mapping[type[Thing], Mapping[str, Thing]] = field(default_factory=dict)
    filter_cache: dict[tuple[type[Thing], bool], _Filtered] = field(
        default_factory=dict, kw_only=True, compare=False, repr=False
    )
    """The latest filtering, by kind and by `sees_secrets`. All of a table's states share this."""

    def __iter__(self) -> Iterator[Thing]:
        return (thing for group in self.things.values() for thing in group.values())

    def all(self, kind: type[T]) -> list[T]:
        """Every thing of exactly this kind, oldest first."""
        return list(self.things.get(kind, {}).values())  # type: ignore[arg-type]

    def find(self, kind: type[T], id: str | None) -> T | None:
        """The thing of this kind, or of a subclass of it, if it is there."""
        for held, group in self.things.items():
            if id in group and kind in held.__mro__:
                return group[id]  # type: ignore[index, return-value]
        return None

    def get(self, kind: type[T], id: str | None) -> T:
        thing = self.find(kind, id)
        if thing is None:
            raise Missing
        return thing

    def one(self, kind: type[T]) -> T:
        """The thing of a kind that a table has just one of."""
        for thing in self.all(kind):
            return thing
        raise Missing

    def thing(self, id: str | None) -> Thing:
        return self.get(Thing, id)

    def has(self, id: str | None) -> bool:
        return any(id in group for group in self.things.values())

    def name(self, id: str | None) -> str:
        return shortened(self.thing(id).called(self))

    def names(self, ids: Iterable[str]) -> str:
        return listed(map(self.name, ids))

    def shows(self, id: str | None, seat: Seat) -> bool:
        """Whether the thing exists and this seat may see it."""
        thing = self.find(Thing, id)
        return thing is not None and thing.seen_by(seat, self)

    def add(self, thing: Thing) -> "State":
        need(not self.has(thing.id), _("That is already at the table."))
        return self.put(thing)

    def put(self, thing: Thing) -> "State":
        kind = type(thing)
        group = {**self.things.get(kind, {}), thing.id: thing}
        return State({**self.things, kind: group}, filter_cache=self.filter_cache)

    def change(self, kind: type[Thing], id: str, /, **changes: object) -> "State":
        return self.put(self.get(kind, id).but(**changes))

    def drop(self, id: str) -> "State":
        kind = type(self.thing(id))
        rest = dict(self.things[kind])
        del rest[id]
        things = {k: group for k, group in {**self.things, kind: rest}.items() if group}
        return State(things, filter_cache=self.filter_cache)

    def seen_by(self, seat: Seat, own_names: OwnNames = NO_NAMES) -> "View":
        return View(_Seen(self, seat), seat, own_names)


class _Seen(Mapping[type[Thing], Mapping[str, Thing]]):
    """What a seat may see, worked out only for the kinds and things that are asked for."""

    def __init__(self, state: State, seat: Seat) -> None:
        self._state, self._seat = state, seat
        self._groups: dict[type[Thing], _Group] = {}
        self._found: dict[str | None, Thing | None] = {}

    def _shown(self, thing: Thing) -> Thing | None:
        if not thing.seen_by(self._seat, self._state):
            return None
        blanks = {} if self._seat.sees_secrets else secret_fields(type(thing))
        for name, blank in blanks.items():
            if getattr(thing, name) != blank:
                return thing.but(**blanks)
        return thing

    def find(self, kind: type[Thing], id: str | None) -> Thing | None:
        if id not in self._found:
            held = self._state.find(Thing, id)
            if held is None:
                return None
            self._found[id] = self._shown(held)
        thing = self._found[id]
        return thing if kind in type(thing).__mro__ else None

    def _filtered(self, kind: type[Thing]) -> _Group:
        return {one.id: one for one in map(self._shown, self._state.things[kind].values()) if one}

    def _filtered_with_cache(self, kind: type[Thing]) -> _Group:
        """Filter a kind through the cache, so that only what has changed is looked at again."""
        every, key = self._state.things, (kind, self._seat.sees_secrets)
        faces = (
            self[held] for held in every if kind.seen_by_reads_people and held.pictured == "face"
        )
        source, people = every[kind], frozenset[str]().union(*faces)
        last = self._state.filter_cache.get(key)
        if not last or last.people != people:
            shown = self._filtered(kind)
        elif last.source is source:
            return last.shown
        else:
            was, seen = last.source.get, last.shown.get
            shown = {
                id: one
                for id, thing in source.items()
                if (one := seen(id) if was(id) is thing else self._shown(thing))
            }
        self._state.filter_cache[key] = _Filtered(source, people, shown)
        return shown

    def __getitem__(self, kind: type[Thing]) -> _Group:
        if kind not in self._groups:
            keeps = kind.seen_by_reads_only_itself or kind.seen_by_reads_people
            self._groups[kind] = self._filtered_with_cache(kind) if keeps else self._filtered(kind)
        return self._groups[kind]

    def __iter__(self) -> Iterator[type[Thing]]:
        for kind, group in self._state.things.items():
            if any(thing.seen_by(self._seat, self._state) for thing in group.values()):
                yield kind

    def __len__(self) -> int:
        return sum(1 for _kind in self)


@dataclass(frozen=True)
class View(State):
    """The state as one seat may see it. Screens and tellings get nothing else."""

    things: _Seen = field()
    seat: Seat = field()
    own_names: OwnNames = field(compare=False, repr=False)
    """Only a live page's view has these, so they reach neither the log nor the chronicle."""
    _names: dict[tuple[str | None, str], str] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )
    """Names by id and language. One painting asks for each of them many times."""

    def find(self, kind: type[T], id: str | None) -> T | None:
        return self.things.find(kind, id)  # type: ignore[return-value]

    def has(self, id: str | None) -> bool:
        return self.find(Thing, id) is not None

    def name(self, id: str | None) -> str:
        """A thing's name.

        Raises `Missing` if it is hidden, which keeps the whole line from this seat.
        """
        key = id, language_spoken()
        if key not in self._names:
            gone = self.seat.sees_secrets and not self.has(id)
            self._names[key] = _("someone") if gone else super().name(id)
        return self._names[key]
