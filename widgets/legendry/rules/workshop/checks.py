"""What an author may want to mend, in plain words, each with the commands that would mend it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from legendry.rules.commands import Command
from legendry.rules.packs.problems import nearest
from legendry.rules.packs.story.making import KINDS, kinds_of
from legendry.rules.packs.story.scenes import PackApproach
from legendry.rules.workshop.directory import Part, told_name
from legendry.rules.workshop.edits import Insert, Remove, Write
from legendry.rules.workshop.manuscript import (
    HANDLE,
    Manuscript,
    Record,
    Spot,
    value_at,
    words_of,
)
from legendry.rules.workshop.review import Link, Review, review_of
from legendry.rules.workshop.shapes import Shape
from legendry.words import _, shortened

MOST_SUGGESTIONS = 10
"""Finding the nearest name reads every name, so only this many mistakes are given one."""
_LIST_OF = {kind: key for key, kind in KINDS.items()}


class Mend(NamedTuple):
    label: str
    makes: tuple[Callable[[], Command], ...]

    @property
    def commands(self) -> list[Command]:
        """They are made only now, since a table applies each command once."""
        return [make() for make in self.makes]


@dataclass(frozen=True)
class Check:
    at: Spot
    """What it is about."""
    words: str
    mends: tuple[Mend, ...] = ()
    stops_play: bool = False


class _Checker:
    def __init__(self, review: Review, adventure: Spot, page: Spot) -> None:
        self.review, self.adventure = review, adventure
        self.parts = review.directory.parts
        self.scenes = [self.parts[one[HANDLE]] for one in review.listed("scenes")]
        self.open = next((one for one in self.scenes if (*adventure, *one.at) == page[:4]), None)
        self.suggestions = 0

    def check(self, at: Spot, words: str, *mends: Mend | None) -> Check:
        return Check((*self.adventure, *at), words, tuple(filter(None, mends)))

    def mend(self, label: str, kind: Callable[..., Command], at: Spot, **fields: object) -> Mend:
        return Mend(label, (partial(kind, at=(*self.adventure, *at), **fields),))

    def removal(self, at: Spot) -> Mend:
        return self.mend(_("Remove it"), Remove, at)

    def owner(self, at: Spot) -> str:
        """The name of the scene or other part that a spot is in."""
        part = self.parts.get(at[1]) if len(at) > 1 else None
        return shortened(
            part.name if part else words_of(self.review.adventure.get("name")) or _("The adventure")
        )

    def nothing_to_play(self) -> Iterator[Check]:
        adventure = self.review.adventure
        if self.scenes or (self.review.is_bare and adventure.keys() & {"pitch", "introduction"}):
            return
        first = next((one.at for one in self.parts.values() if one.kind == "scene"), None)
        mends = () if first else (self.mend(_("Add a scene"), Insert, ("scenes",)),)
        words = _("Write a few lines of the first scene, and you can play.")
        yield Check((*self.adventure, *(first or ())), words, mends, stops_play=True)

    def names(self) -> Iterator[Check]:
        review = self.review
        if self.scenes and "name" not in review.adventure:
            yield self.check(("name",), _("The adventure has no name yet."))
        for part in self.parts.values():
            record, name = review.pieces[part.at][1], shortened(part.name)
            if part.at in review.blank:
                if self.scenes:
                    words = _("Nothing is written in “{name}” yet, so it is left out.", name=name)
                    yield self.check(part.at, words, self.removal(part.at))
                continue
            if "name" not in record:
                yield self.check((*part.at, "name"), _("“{name}” has no name yet.", name=name))
            elif other := review.directory.stand_ins.get((*part.at, "name")):
                words = _(
                    "Two parts are called “{name}”.", name=shortened(words_of(record["name"]))
                )
                label = _("Call this one “{name}”", name=name)
                yield self.check(
                    (*part.at, "name"),
                    words,
                    self.mend(label, Write, (*part.at, "name"), value=other),
                )
            keys = (key for key in ("read", "place") if key in record)
            is_read = part.kind in ("scene", "ending")
            if is_read and not any(review.plays((*part.at, key)) for key in keys):
                yield self.check(
                    (*part.at, "read"), _("“{name}” has nothing to read out.", name=name)
                )
            if part.kind == "handout" and not any(
                key in record and review.plays((*part.at, key)) for key in ("text", "picture")
            ):
                words = _("“{name}” has no words and no picture to show.", name=name)
                yield self.check((*part.at, "text"), words)

    def lead(self, label: str, start: Part, to: Part) -> Mend:
        return self.mend(label, Insert, (*start.at, "leads_to"), value={"to": to.mention})

    def holes(self) -> Iterator[Check]:
        review = self.review
        led_to = (
            {
                link.part.handle
                for links in review.links.values()
                for link in links
                if link.kind == "destination"
                and link.part
                and link.part.at != link.at[:2]
                and review.plays(link.at)
            }
            if review.map.holes
            else set()
        )
        unreached = {id for sort, id in review.map.holes if sort == "unreached"}
        endings = [self.parts[one[HANDLE]] for one in review.listed("endings")]
        before = dict(zip([*self.scenes[1:]], self.scenes, strict=False))
        after = {earlier: later for later, earlier in before.items()}
        for sort, id in review.map.holes:
            part = self.parts[id]
            name = shortened(part.name)
            if sort == "unreached":
                if self.open and self.open.handle not in unreached:
                    mend = self.lead(_("Lead there from this scene"), self.open, part)
                else:
                    start = before.get(part, self.scenes[-1])
                    mend = self.lead(
                        _("Lead there from “{name}”", name=shortened(start.name)), start, part
                    )
                if id in led_to:
                    words = _("“{name}” cannot be reached from the first scene.", name=name)
                else:
                    words = _("Nothing leads to “{name}”.", name=name)
                yield self.check(part.at, words, mend)
                continue
            if sort == "dead end":
                words = _("The story has no way on from “{name}”.", name=name)
                goals = [after[part]] if part in after else endings[:1]
            else:
                words = _(
                    "From “{name}” the story goes round in a loop, and can reach no ending.",
                    name=name,
                )
                goals = endings[:1] or self.scenes[-1:]
            mends = (
                self.lead(_("Lead on to “{name}”", name=shortened(to.name)), part, to)
                for to in goals
            )
            yield self.check((*part.at, "leads_to"), words, *mends)
        for id in review.rings:
            words = _(
                "When “{name}” is full, it ends up advancing itself. That step is left out.",
                name=shortened(self.parts[id].name),
            )
            yield self.check((*self.parts[id].at, "when_full"), words)

    def half_written(self, at: Spot, shape: Shape, kept: Record) -> Check:
        written = value_at(self.review.adventure, at)
        if shape.model is not PackApproach:
            words = _(
                "Something in “{name}” is half written, so it is left out.", name=self.owner(at)
            )
            return self.check(at, words, self.removal(at))
        if "try" not in kept:
            words = _(
                "An approach in “{name}” does not say what the hero tries.", name=self.owner(at)
            )
            return self.check((*at, "try"), words, self.removal(at))
        name = told_name(written)
        ready = {"full": _("It works."), "miss": _("It goes wrong, and you must find another way.")}
        missing = [key for key in ready if key not in kept]
        if missing == ["miss"]:
            words = _("“{name}” does not say what happens on a failure.", name=name)
        elif missing == ["full"]:
            words = _("“{name}” does not say what happens on a success.", name=name)
        else:
            words = _("“{name}” does not say what comes of it.", name=name)
        makes = (
            partial(Insert, at=(*self.adventure, *at, key), value=ready[key]) for key in missing
        )
        return self.check((*at, missing[0]), words, Mend(_("Use a ready line"), tuple(makes)))

    def unknown(self, link: Link) -> Check:
        at = link.at[:-1] if "leads_to" in link.at[-3:-2] and link.at[-1] == "to" else link.at
        owner = self.owner(at)
        if isinstance(link.written, dict):
            return self.check(
                at, _("“{name}” mentions something that has gone.", name=owner), self.removal(at)
            )
        word, kinds = shortened(link.written), kinds_of(link.kind)
        mends: list[Mend | None] = []
        self.suggestions += 1
        if self.suggestions <= MOST_SUGGESTIONS and link.at[-1] != link.written:
            directory = self.review.directory
            known = [
                one for kind in kinds if kind != "fact" for one in directory.names_of(kind).listed
            ]
            known += [one.name for one in directory.facts.values() if "fact" in kinds]
            if meant := nearest(link.written, known):
                mends.append(
                    self.mend(
                        _("Change it to “{name}”", name=shortened(meant)),
                        Write,
                        link.at,
                        value=meant,
                    )
                )
        if link.kind == "condition":
            words = _(
                "“{name}” asks about “{word}”, which nothing remembers.", name=owner, word=word
            )
        else:
            words = _(
                "“{name}” mentions “{word}”, which is not in the adventure.", name=owner, word=word
            )
            if key := _LIST_OF.get(kinds[0]):
                mends.append(
                    self.mend(
                        _("Add “{name}”", name=word), Insert, (key,), value={"name": link.written}
                    )
                )
        return self.check(at, words, *mends, self.removal(at))

    def gaps(self) -> Iterator[Check]:
        review = self.review
        unknown = [one for links in review.links.values() for one in links if not one.part]
        yield from map(self.unknown, unknown)
        explained = {one.at[:-1] for one in unknown}
        for link in review.unmet:
            if link.part and review.plays(link.at[:-2]):
                words = _(
                    "“{name}” asks about “{word}”, which is left out for now.",
                    name=self.owner(link.at),
                    word=shortened(link.part.name),
                )
                yield self.check(link.at, words, self.removal(link.at))
        for found in review.surveys.values():
            for at, (shape, kept) in found.half_written.items():
                if at not in explained or shape.model is PackApproach:
                    yield self.half_written(at, shape, kept)
        wrong = (one for found in review.surveys.values() for one in found.wrong.items())
        for at, reason in (*wrong, *review.refused.items()):
            yield self.check(at, f"{self.owner(at)}: {reason}", self.removal(at))

    def unused(self) -> Iterator[Check]:
        review = self.review
        used = {
            one.part.handle
            for links in review.links.values()
            for one in links
            if one.part and one.kind not in ("condition", "anyone")
        }
        scene = self.open or self.scenes[0]
        for part in self.parts.values():
            if (
                part.handle in used
                or part.kind not in ("person", "handout", "clock")
                or part.at in review.blank
            ):
                continue
            name, here = shortened(part.name), scene is self.open
            if part.kind == "person":
                words = _("Nobody ever meets {name}.", name=name)
                label = _("Put them in this scene") if here else _("Put them in the first scene")
                yield self.check(
                    part.at,
                    words,
                    self.mend(label, Insert, (*scene.at, "here"), value=part.mention),
                )
            elif part.kind == "handout":
                words = _("Nobody is ever handed “{name}”.", name=name)
                label = (
                    _("Hand it out in this scene") if here else _("Hand it out in the first scene")
                )
                yield self.check(
                    part.at,
                    words,
                    self.mend(
                        label, Insert, (*scene.at, "read"), value={"hands_out": part.mention}
                    ),
                )
            elif not review.pieces[part.at][1].get("running"):
                words = _("Nothing ever starts “{name}”.", name=name)
                yield self.check(
                    part.at,
                    words,
                    self.mend(
                        _("Start it with the story"), Write, (*part.at, "running"), value=True
                    ),
                )


def checks(manuscript: Manuscript, adventure: Spot, page: Spot = ()) -> list[Check]:
    """Whatever stops play comes first. Mends are made in the open `page`, if it is a scene."""
    checker = _Checker(review_of(manuscript.pack, adventure), adventure, page)
    found = [*checker.nothing_to_play(), *checker.holes(), *checker.gaps(), *checker.names()]
    return [*found, *(checker.unused() if checker.scenes else ())]
