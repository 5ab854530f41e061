"""What of a draft's adventure can be played as it stands, and what stands in for the rest."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from legendry.rules.adventure.adventure import Adventure, Hero, Upbringing
from legendry.rules.adventure.scenes import Approach, Scene
from legendry.rules.packs.formats import formats
from legendry.rules.packs.reading import read_whole
from legendry.rules.packs.story.making import KINDS
from legendry.rules.packs.story.surroundings import Surroundings
from legendry.rules.packs.yaml_text import yaml_of
from legendry.rules.refusal import Missing
from legendry.rules.workshop.bridging import Stop, bridging
from legendry.rules.workshop.directory import Directory, Part, pieces_of, quick_slug
from legendry.rules.workshop.manuscript import HANDLE, PART, Record, Spot, value_at
from legendry.rules.workshop.remembering import by_identity
from legendry.rules.workshop.shapes import ADVENTURE, read_value
from legendry.rules.workshop.surveying import Survey, is_empty, survey

_HASH = re.compile("[0-9a-f]{64}")
_OPTIONS = {"origins", "traits", "drives", "bonds"}
_ON_THE_MAP = ("destination", "clock", "plot")


class Link(NamedTuple):
    """A mention, with what it means."""

    at: Spot
    kind: str
    written: Any
    part: Part | None


@by_identity(most=4)
def _surroundings(*lists: Any) -> Surroundings:
    items = {form.key: one for form, one in zip(formats(), lists, strict=True) if one}
    return Surroundings(read_whole(yaml_of(items)).items if items else {})


def surroundings_of(pack: Record) -> Surroundings:
    found: Surroundings = _surroundings(*(pack.get(form.key) for form in formats()))
    return found


class Review:
    """Its spots are within the adventure."""

    def __init__(self, adventure: Record, surroundings: Surroundings) -> None:
        self.adventure = adventure
        self.directory = Directory(adventure, surroundings.terms)
        self.pieces = {at: (shape, piece) for at, shape, piece in pieces_of(adventure)}
        self._meant: dict[tuple[str, ...], Part | None] = {}
        self.links = {
            at: [Link(*one, self._find(*one[1:])) for one in (*found.mentions, *found.keys)]
            for at, found in zip(self.pieces, self.directory.insides, strict=True)
        }
        """The mentions in each piece."""
        self.blank = {at for at, (_shape, piece) in self.pieces.items() if is_empty(piece)}
        self.refused = dict(self._refused_by_the_games(surroundings))
        """What a game's rules do not allow, with the reason."""
        self.rings: list[str] = []
        """A clock or a Plot of each ring that had to be broken."""
        self._out = {*self.blank, *self.refused, *self._repeated_ids()}
        self._out |= {at[:2] for at in self.refused if at[0] == "heroes"}
        if not any(at[0] == "scenes" and at not in self.blank for at in self.pieces):
            self._out |= {at for at in self.pieces if at[0] == "endings"}
        self._survey()
        while ring := next((id for sort, id in self.map.holes if sort == "ring"), None):
            self.rings.append(ring)
            links = self.links[self.directory.parts[ring].at]
            self._out |= {one.at for one in links if one.kind in ("clock", "plot")}
            self._survey()
        self.unmet = [*self._unmet_conditions()]
        """The conditions that nothing could ever meet, which are left out."""
        self._unmet = {one.at for one in self.unmet}

    def _find(self, kind: str, mention: Any) -> Part | None:
        key = (kind, mention) if isinstance(mention, str) else (kind, *mention, mention[PART])
        if key not in self._meant:
            if kind == "picture":
                is_held = isinstance(mention, str) and _HASH.fullmatch(mention)
                self._meant[key] = Part(kind, mention) if is_held else None
            else:
                self._meant[key] = self.directory.find(kind, mention)
        return self._meant[key]

    def _repeated_ids(self) -> Iterator[Spot]:
        seen = set()
        for at, sort, id in (one for found in self.directory.insides for one in found.ids):
            if (sort, quick_slug(id)) in seen:
                yield (*at, "id")
            seen.add((sort, quick_slug(id)))

    def _terms_in(self, at: Spot) -> dict[str, Any]:
        """A hero's or a Background's fields, as far as the games' own checks read them."""
        shape, record = self.pieces[at]
        meant: dict[str, dict[str, str]] = defaultdict(dict)
        for spot, _kind, _written, part in self.links[at]:
            if part and part.at not in self.blank:
                meant[spot[2]][spot[-1]] = part.handle
        fields = {key: record[key] for key in record.keys() & _OPTIONS}
        fields |= {key: meant[key].get(key, "") for key in ("playbook", "background")}
        fields["moves"] = tuple(meant["moves"].values())
        for key in record.keys() & {"array", "option"}:
            fields[key] = read_value(shape.inner[key], record[key])[0] or 0
        die = shape.inner["dice"].item
        dice = {id: read_value(die, record["dice"][key])[0] for key, id in meant["dice"].items()}
        fields["dice"] = {id: sides for id, sides in dice.items() if sides is not None}
        return {**fields, "id": at[1], "name": self.directory.parts[at[1]].name}

    def _refused_by_the_games(self, surroundings: Surroundings) -> Iterator[tuple[Spot, str]]:
        moves = defaultdict(list)
        for link in (one for at, links in self.links.items() if at[0] == "scenes" for one in links):
            if link.kind == "move" and link.part:
                moves[link.part.handle].append(link.at)
        tried = tuple(Approach(id=move, attempt=move, move=move) for move in moves)
        game = self._find("game", self.adventure["game"]) if "game" in self.adventure else None
        lists = {
            key: tuple(
                model.model_construct(**self._terms_in(at))
                for at in self.pieces
                if at[0] == key and at not in self.blank
            )
            for key, model in (("heroes", Hero), ("backgrounds", Upbringing))
        }
        scenes = (Scene(id="", name="", approaches=tried),)
        terms = Adventure(id="", name="").but(
            game=game.handle if game else "", scenes=scenes, **lists
        )
        for part, field, reason, _sort in surroundings.flaws(terms):
            id = dict(part)["id"]
            if isinstance(part, Approach):
                yield from ((at, reason) for at in moves[id])
            else:
                at = self.directory.parts[id].at
                is_written = field != "name" and field in self.pieces[at][1]
                yield ((*at, field) if is_written else at), reason

    def _survey(self) -> None:
        out, broken = self._out, defaultdict(set)
        for at in out:
            broken[self.piece_of(at)].add(at)
        self.surveys: dict[Spot, Survey] = {}
        stops = []
        for at, (shape, piece) in self.pieces.items():
            links = self.links[at]
            lost = [
                one.at
                for one in links
                if one.kind != "condition" and (not one.part or one.part.at in out)
            ]
            found = self.surveys[at] = survey(piece, shape, at, frozenset((*lost, *broken[at])))
            on_it = [one for one in links if one.kind in _ON_THE_MAP and found.plays(one.at)]
            if at not in out and (on_it or at[0] in ("scenes", "endings", "clocks", "plots")):
                to, ticks = (
                    tuple(
                        dict.fromkeys(
                            one.part.handle
                            for one in on_it
                            if one.part and (one.kind == "destination") == goes
                        )
                    )
                    for goes in (True, False)
                )
                stops.append(Stop(at[0], at[-1], to, ticks, piece.get("ends_act") is True))
        self.map = bridging(tuple(stops))

    def _unmet_conditions(self) -> Iterator[Link]:
        facts = {
            quick_slug(words)
            for found, piece in zip(self.directory.insides, self.surveys.values(), strict=True)
            for at, words in found.facts
            if piece.plays(at)
        }
        for link in (
            one for links in self.links.values() for one in links if one.kind == "condition"
        ):
            part = link.part
            if (
                not part
                or (part.kind == "fact" and part.handle not in facts)
                or (part.at and not self.surveys[self.piece_of(part.at)].plays(part.at))
            ):
                yield link

    @staticmethod
    def piece_of(at: Spot) -> Spot:
        return at[:2] if at[0] in KINDS else at[:1]

    def plays(self, at: Spot) -> bool:
        """Whether a table takes what is written at a spot."""
        found = self.surveys.get(self.piece_of(at))
        return (not found or found.plays(at)) and at not in self._unmet

    def listed(self, key: str) -> list[Record]:
        """Those in one of the adventure's lists that a table takes."""
        return [one for one in self.adventure.get(key, ()) if self.plays((key, one[HANDLE]))]

    @property
    def is_bare(self) -> bool:
        """Whether it has none of the parts of which a pack's adventure needs one."""
        lists = {key: self.listed(key) for key in KINDS}
        return any(ADVENTURE.model.model_construct(None, **lists).mistakes())


@by_identity(most=4)
def _review(adventure: Record, surroundings: Surroundings) -> Review:
    return Review(adventure, surroundings)


def review_of(pack: Record, adventure: Spot) -> Review:
    if len(adventure) != 2 or not isinstance(record := value_at(pack, adventure), dict):
        raise Missing
    return _review(record, surroundings_of(pack))
