"""The steps that both games share in putting an adventure on a table."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from legendry.rules.adventure.adventure import (
    Adventure,
    Hero,
    Member,
    Paper,
    Part,
    Pictured,
    Someone,
)
from legendry.rules.adventure.scenes import Destination
from legendry.rules.adventure.script import FIRST_SCRIPT, Script, ScriptLaid
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.state import Thing
from legendry.rules.world.appearance import Appearance, appearance_of
from legendry.rules.world.cast import CastMember
from legendry.rules.world.clocks import Clock, PreparedClock
from legendry.rules.world.handouts import Handout
from legendry.words import Shipped, languages, speaking

T = TypeVar("T", bound=Thing)
C = TypeVar("C", bound=CastMember)
Wording = tuple[str, ...]


def _wording(thing: Thing) -> Wording:
    """A thing's text, by which two things count as the same."""
    return tuple(str(getattr(thing, key, "")).strip() for key in ("name", "about", "notes", "text"))


def _as_its_author_saw_it(part: Pictured | Destination) -> dict[str, str]:
    """The drawing that the workshop shows for a part. Our own stories need none pinned."""
    if type(part.name) is Shipped:
        return {}
    from legendry.art.picking import pick, pinned

    about = part.about if isinstance(part, Member) else ""
    if isinstance(part, Destination) and part.read:
        about = part.read[0].read
    name, about = (one.source if isinstance(one, Shipped) else one for one in (part.name, about))
    is_a_face = isinstance(part, Someone | Hero)
    return pinned(pick("face" if is_a_face else "scene", part.id, name, about, part.art))


def look_of(owner: str, part: Pictured | Destination | Paper) -> Appearance | None:
    """How a thing looks, if its adventure says."""
    look = Appearance(id=f"art-{owner}", owner=owner, picture=part.picture)
    if not isinstance(part, Paper):
        look = look.but(chosen=part.art, pinned=_as_its_author_saw_it(part))
    return look if look.chosen or look.pinned or look.picture else None


def own_ids(adventure: Adventure) -> dict[str, str]:
    """Ids for a table on which every part goes by the id that the adventure gives it."""
    parts: dict[str, tuple[Part, ...]] = {
        "place": adventure.places,
        "person": adventure.people,
        "plot": adventure.plots,
        "clock": adventure.clocks,
        "handout": adventure.handouts,
        "hero": adventure.heroes,
    }
    ids = {f"{kind}:{one.id}": one.id for kind, each in parts.items() for one in each}
    members = (*adventure.places, *adventure.people)
    oaths = (oath for hero in adventure.heroes for oath in hero.oaths)
    return (
        ids
        | {f"tag:{tag.id}": tag.id for member in members for tag in member.tags}
        | {f"oath:{oath.id}": oath.id for oath in oaths}
    )


class Laying:
    """Makes an adventure's things, skipping any that the table already has word for word.

    A part takes its id from `ids` if it is there.
    """

    def __init__(self, turn: Turn, adventure: Adventure, ids: Mapping[str, str] | None) -> None:
        self._turn, self._adventure = turn, adventure
        self.ids = dict(ids or {})
        self._held = {id for id in self.ids.values() if turn.state.has(id)}
        self._looks: list[Appearance] = []
        self._at_table: dict[str, dict[Wording, str]] = {}

    def id_for(self, kind: str, part: str, prefix: str = "") -> str:
        if (key := f"{kind}:{part}") not in self.ids:
            self.ids[key] = self._turn.new_id(prefix or kind)
        return self.ids[key]

    def _same_as(self, kind: str, thing: Thing) -> str | None:
        if kind not in self._at_table:
            kinds = (Clock, PreparedClock) if kind == "clock" else (type(thing),)
            things = (one for each in kinds for one in self._turn.state.all(each))
            listed = (one for one in things if getattr(one, "filed", "") != "removed")
            self._at_table[kind] = {_wording(one): one.id for one in listed}
        for language in languages():  # A saved Scenario is in the language of whoever saved it.
            with speaking(language):
                if same := self._at_table[kind].get(_wording(thing)):
                    return same
        return None

    def new(self, kind: str, thing: T, prefix: str = "") -> Iterator[T]:
        """The thing under its id at this table, unless the table has it. It comes with the id of
        its part."""
        if f"{kind}:{thing.id}" not in self.ids and (same := self._same_as(kind, thing)):
            self.ids[f"{kind}:{thing.id}"] = same
        if not self._turn.state.has(id := self.id_for(kind, thing.id, prefix)):
            yield thing.but(id=id)

    def pictured(self, kind: str, part: Pictured | Destination | Paper) -> None:
        """Give a part's thing its picture, unless it has one."""
        look = look_of(self.ids[f"{kind}:{part.id}"], part)
        if look and not (look.owner in self._held or appearance_of(self._turn.state, look.owner)):
            self._looks.append(look)

    def member(self, kind: str, made: type[C], part: Member, **fields: object) -> Iterator[C]:
        """A hidden person or place."""
        member = made(id=part.id, name=part.name, about=part.about, notes=part.secret, hidden=True)
        yield from self.new(kind, member.but(**fields), made.__name__.lower())
        self.pictured(kind, part)

    def common_fields(self) -> dict[str, Any]:
        """The fields that every game's `AdventureLaid` has. Call it once the rest are made."""
        clocks: list[PreparedClock] = []
        handouts: list[Handout] = []
        for one in self._adventure.clocks:
            clocks += self.new("clock", PreparedClock(id=one.id, name=one.name, steps=one.steps))
        for paper in self._adventure.handouts:
            handouts += self.new("handout", Handout(id=paper.id, name=paper.name, text=paper.text))
            self.pictured("handout", paper)
        return {
            "name": self._adventure.name,
            "clocks": tuple(clocks),
            "handouts": tuple(handouts),
            "appearances": tuple({look.id: look for look in self._looks}.values()),
        }

    def script(self) -> Iterator[Event]:
        """Keep the adventure for the guide, if it has scenes or heroes and is not kept already."""
        adventure, scripts = self._adventure, self._turn.state.all(Script)
        edition = adventure.edition if adventure.scenes or adventure.heroes else ""
        if edition and all(one.adventure != adventure for one in scripts):
            for hero in adventure.heroes:
                self.id_for("hero", hero.id, "pc")
            id = self._turn.new_id("script") if scripts else FIRST_SCRIPT
            yield ScriptLaid(script=Script(id=id, edition=edition, things=self.ids))
