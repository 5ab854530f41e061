"""Playbooks as a person writes them in a pack. The docstrings here are the JSON Schema's."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar, get_args

from pydantic import AfterValidator, BeforeValidator, Field, create_model

from legendry.rules.elements.book import STATS
from legendry.rules.elements.entered import entered
from legendry.rules.elements.moves import Effect, Party
from legendry.rules.elements.playbooks import (
    CONTENT,
    Improvement,
    Playbook,
    PlaybooksAdded,
    Tie,
    from_the_book,
)
from legendry.rules.model import Model
from legendry.rules.packs.formats import PackFormat, WrittenItem
from legendry.rules.packs.problems import quoted
from legendry.rules.packs.written import (
    Flag,
    Id,
    Many,
    Named,
    Phrase,
    Place,
    Prose,
    Roster,
    Written,
    mistake,
    one_of,
    raise_any,
    whole,
)
from legendry.words import _

Mistakes = Iterator[tuple[Place, str]]


def _kinds_of(model: type[Model]) -> list[str]:
    return list(get_args(model.model_fields["kind"].annotation))


EFFECTS = [kind for kind in _kinds_of(Effect) if kind != "help"]  # Only Help has a roll to aid.
FOR_PLAYERS = ("bonus", "chi", "stand-fast")
FOR_THE_ROLLER = ("oath", "lose-respect")

Who = Annotated[str, one_of(get_args(Party))]
Modifier = Annotated[int, whole(-99, 99)]
Number = Annotated[int, whole(0, 99)]


class PackEffect(Written):
    """What Legendry does, or asks someone, when a result is kept."""

    short: ClassVar[str] = "kind"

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


class WithEffects(Written):
    short: ClassVar[str] = "text"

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


def _numbered(parts: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """No written id has a # before a number, so these clash with none."""
    return [{**part, "id": part["id"] or f"#{n}"} for n, part in enumerate(parts, start=1)]


class PackMove(Named):
    text: Prose = ""
    """When it applies. For a move that is not rolled, all that it does."""
    stat: Annotated[str, one_of(STATS)] | None = None
    aimed: Flag = False
    """It is usually made against someone."""
    respect_bonus: Modifier = 0
    """Added when the target Respects the roller."""
    full: PackOutcome | None = None
    """On a 10+. A move with neither this nor `partial` is not rolled."""
    partial: PackOutcome | None = None
    """On a 7-9."""
    options: Many[PackOption] = ()
    counter: Prose = ""
    """The name of a tally that comes with the move."""

    def mistakes(self) -> Mistakes:
        if self.stat and not (self.full or self.partial):
            yield ("stat",), _("A move with a stat is rolled, so it needs “full” or “partial”.")
        for tier, outcome in (("full", self.full), ("partial", self.partial)):
            if outcome and outcome.choose > len(self.options):
                yield (tier, "choose"), _("A tier cannot choose more options than the move lists.")

    def made(self, playbook: str) -> dict[str, object]:
        fields = self.model_dump()
        id = f"{playbook}/{self.key}"  # Two playbooks may each have a move of this name.
        return {**fields, "id": id, "options": _numbered(fields["options"])}


class PackTie(Written):
    """A Backstory question, whose answer is an Oath, or Respect given or received."""

    kind: Annotated[str, one_of(_kinds_of(Tie))]
    text: Phrase
    example: Prose = ""
    repeats: Flag = False


class PackImprovement(Written):
    short: ClassVar[str] = "text"

    id: Id = ""
    kind: Annotated[str, one_of(_kinds_of(Improvement))] = "other"
    """What Legendry changes on the sheet. For `other`, the player writes what is gained."""
    text: Phrase
    repeats: Flag = False


_each_stat: dict[str, Any] = dict.fromkeys(STATS, (Modifier, ...))
PackStats = create_model("PackStats", __base__=Written, **_each_stat)


def _a_list(value: object) -> object:
    """Bare text could be one thing for everyone, or one of several to pick from."""
    if not isinstance(value, list):
        raise mistake(
            _(
                "Each item here is a list to pick one from: write [this, that], or [this] for no "
                "choice."
            )
        )
    return value


def _different(chakras: tuple[str, ...]) -> tuple[str, ...]:
    first: dict[str, int] = {}
    raise_any(
        ((place,), _("“{name}” is in this list twice.", name=quoted(chakra)))
        for place, chakra in enumerate(chakras)
        if first.setdefault(chakra, place) < place
    )
    return chakras


def _not_empty(items: tuple[str, ...]) -> tuple[str, ...]:
    if not items:
        raise mistake(_("This list has nothing in it to pick."))
    return items


PickOne = Annotated[tuple[Phrase, ...], BeforeValidator(_a_list), AfterValidator(_not_empty)]
Picks = Annotated[tuple[PickOne, ...], BeforeValidator(_a_list)]
SUBS_KEYS = {"id", "name", "sub", "introduction", "moves"}


class PackPlaybook(WrittenItem):
    """Only the name is needed. Where a list is left out, the player types in their own."""

    sub: Flag = False
    """A sub-playbook, which has only an introduction and moves."""
    introduction: Prose = ""
    names: Many[Phrase] = ()
    looks: Picks = ()
    """Lists, from each of which the player picks one."""
    chakras: Annotated[Many[Phrase], AfterValidator(_different)] = ()
    gear: Picks = ()
    """Lists, from each of which the player picks one."""
    stats: Many[PackStats] = ()
    """The arrays to choose from."""
    fortune: Annotated[int, whole(0, 999_999)] = Field(
        default_factory=lambda: from_the_book().fortune
    )
    starting_moves: Number | None = None
    """How many of its moves a new character picks. One, unless given."""
    moves: Roster[PackMove] = ()
    backstory: Many[PackTie] | None = None
    """If left out, general questions about Oaths and Respect."""
    improvements: Many[PackImprovement] | None = None
    """If left out, one of each kind, which may be taken again."""

    def mistakes(self) -> Mistakes:
        if self.sub:
            for key in self.model_fields_set - SUBS_KEYS:
                yield (
                    (key,),
                    _("A sub-playbook adds only moves, so “{key}” would go unused.", key=key),
                )
        elif (self.starting_moves or 0) > len(self.moves):
            yield ("starting_moves",), _("That is more moves than the playbook lists.")

    def made(self) -> Playbook:
        fields = self.model_dump(exclude_none=True, exclude={"moves"})
        if self.sub:
            fields = {key: fields[key] for key in SUBS_KEYS & fields.keys()}
        else:
            usual = from_the_book()
            fields = {
                "starting_moves": min(1, len(self.moves)),
                "backstory": usual.backstory,
                **fields,
                "improvements": usual.improvements
                if self.improvements is None
                else _numbered(fields["improvements"]),
            }
        moves = [move.made(self.key) for move in self.moves]
        return Playbook.model_validate({**fields, "id": self.key, "moves": moves})


FORMAT = PackFormat(
    game="elements",
    noun="playbook",
    key="playbooks",
    written=PackPlaybook,
    added=PlaybooksAdded,
    starter=CONTENT / "starter.yaml",
    entered=entered,
)
