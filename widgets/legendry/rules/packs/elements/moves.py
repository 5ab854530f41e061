"""Moves as a person writes them in a pack. The docstrings here are the JSON Schema's."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, get_args

from legendry.rules.elements.book import RULES, STATS
from legendry.rules.elements.moves.shape import Effect, Party
from legendry.rules.model import Model
from legendry.rules.packs.field_types import (
    Flag,
    Id,
    Many,
    Mistakes,
    Named,
    PackMapping,
    Phrase,
    Prose,
    one_of,
    whole_number,
)
from legendry.words import _


def kinds_of(model: type[Model]) -> list[str]:
    return list(get_args(model.model_fields["kind"].annotation))


EFFECTS = [kind for kind in kinds_of(Effect) if kind not in ("help", "answer")]
"""The kinds of effect that a pack may use.

"help" is left out because only Help has a roll to aid, and "answer" because an option that is a
question asks for its own answer.
"""
FOR_PLAYERS = ("bonus", "chi", "stand-fast")
FOR_THE_ROLLER = ("oath", "lose-respect")

Who = Annotated[str, one_of(get_args(Party))]
REACH = RULES.number("stat-range", "reach")
Modifier = Annotated[int, whole_number(-REACH, REACH)]
"""A stat or bonus. It is limited, since a larger one would decide every roll of two dice."""
Number = Annotated[int, whole_number(0, 99)]


class PackEffect(PackMapping):
    """What Legendry does, or asks someone, when a result is kept."""

    shorthand_key: ClassVar[str] = "kind"

    kind: Annotated[str, one_of(EFFECTS)]
    to: Who = "roller"
    """Who gains it or is asked."""
    place: Annotated[str, one_of(["here", "either"])] | None = None
    """For a Tag that goes on the place, or may."""
    text: Prose = ""
    """The question that is put."""
    example: Prose = ""
    """An answer that is filled in, ready to be typed over."""
    then: "Many[PackEffect]" = ()
    """What making a promise leads to."""

    def mistakes(self) -> Mistakes:
        if (self.to == "mc" and self.kind in FOR_PLAYERS) or (
            self.to in ("mc", "target") and self.kind in FOR_THE_ROLLER
        ):
            yield ("to",), _("“{kind}” cannot go to “{to}”.", kind=self.kind, to=self.to)
        for key, kind in (("place", "tag"), ("then", "promise")):
            if getattr(self, key) and self.kind != kind:
                yield (key,), _("“{key}” belongs only to the kind “{kind}”.", key=key, kind=kind)


class WithEffects(PackMapping):
    shorthand_key: ClassVar[str] = "text"

    effects: Many[PackEffect] = ()


class PackOption(WithEffects):
    """One of the things that a result may choose."""

    id: Id = ""
    text: Phrase
    instead: Flag = False
    """Its effects take the place of the result's own."""
    against_pc: Flag = False
    """Offered only against a player character."""


class PackOutcome(WithEffects):
    text: Prose = ""
    choose: Number = 0
    """How many of the move's options."""
    up_to: Flag = False
    """Fewer may be chosen."""
    chooser: Who = "roller"

    def mistakes(self) -> Mistakes:
        if not (self.text or self.choose or self.effects):
            yield (), _("This result says nothing. Give it “text”, “choose” or “effects”.")
        elif not self.choose and (self.up_to or self.chooser != "roller"):
            key = "up_to" if self.up_to else "chooser"
            yield (key,), _("“{key}” does nothing without “choose”.", key=key)


def numbered(parts: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """Give each part without an id one such as "#2", which no id written in a pack can equal."""
    return [{**part, "id": part["id"] or f"#{n}"} for n, part in enumerate(parts, start=1)]


class PackMove(Named):
    key_aliases: ClassVar[dict[str, str]] = {"10+": "full", "7_9": "partial", "7–9": "partial"}

    text: Prose = ""
    """When it applies. For a move that is not rolled, all that it does."""
    stat: Annotated[str, one_of(STATS)] | None = None
    aimed: Flag = False
    """It is usually made against someone."""
    respect_bonus: Modifier = 0
    """Added when the target Respects the roller."""
    full: PackOutcome | None = None
    """On a 10+. A rolled move has both this and `partial`, and any other has neither."""
    partial: PackOutcome | None = None
    """On a 7-9."""
    options: Many[PackOption] = ()
    counter: Prose = ""
    """The name of a tally that comes with the move."""

    def mistakes(self) -> Mistakes:
        if self.stat and not (self.full or self.partial):
            yield ("stat",), _("A move with a stat is rolled, so it needs “full” and “partial”.")
        elif self.full and not self.partial:
            yield ("full",), _("This move is rolled, but has no 7–9. Write one under “partial”.")
        elif self.partial and not self.full:
            yield ("partial",), _("This move is rolled, but has no 10+. Write one under “full”.")
        elif self.respect_bonus and not self.full:
            yield ("respect_bonus",), _("A move that is not rolled has nothing to add this to.")
        for tier, outcome in (("full", self.full), ("partial", self.partial)):
            if outcome and outcome.choose > len(self.options):
                yield (tier, "choose"), _("A result cannot give more options than the move lists.")

    def made(self, playbook: str) -> dict[str, object]:
        fields = self.model_dump()
        id = f"{playbook}/{self.key}"  # Two playbooks may each have a move of this name.
        return {**fields, "id": id, "options": numbered(fields["options"])}
