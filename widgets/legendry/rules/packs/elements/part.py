"""Playbooks as a person writes them in a pack. The docstrings here are the JSON Schema's."""

from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, create_model

from legendry.rules.elements.book import STATS
from legendry.rules.elements.campaign.laying import lay_adventure
from legendry.rules.elements.campaign.opening import TakeAdventure
from legendry.rules.elements.heroes.playbooks import (
    CONTENT,
    Improvement,
    Playbook,
    PlaybooksAdded,
    Tie,
    from_the_book,
)
from legendry.rules.packs.elements.adventures import export_adventure
from legendry.rules.packs.elements.exporting import export_items
from legendry.rules.packs.elements.moves import Modifier, Number, PackMove, kinds_of, numbered
from legendry.rules.packs.elements.terms import TERMS, adventure_flaws
from legendry.rules.packs.field_types import (
    Flag,
    Id,
    Many,
    Mistakes,
    NamedList,
    PackMapping,
    Phrase,
    Prose,
    mistake,
    one_of,
    raise_any,
    whole_number,
)
from legendry.rules.packs.formats import PackFormat, PackItem
from legendry.rules.packs.problems import quoted
from legendry.words import _


class PackTie(PackMapping):
    """A Backstory question, whose answer is an Oath, or Respect given or received."""

    kind: Annotated[str, one_of(kinds_of(Tie))]
    text: Phrase
    example: Prose = ""
    repeats: Flag = False

    @classmethod
    def not_a_mapping_message(cls) -> str:
        return _(
            "A Backstory question has to say what its answer makes. Write it under “text”, and "
            "give it a “kind”: {kinds}.",
            kinds=", ".join(kinds_of(Tie)),
        )


class PackImprovement(PackMapping):
    shorthand_key: ClassVar[str] = "text"

    id: Id = ""
    kind: Annotated[str, one_of(kinds_of(Improvement))] = "other"
    """What Legendry changes on the sheet. For `other`, the player writes what is gained."""
    text: Phrase
    repeats: Flag = False


_each_stat: dict[str, Any] = dict.fromkeys(STATS, (Modifier, ...))
PackStats = create_model("PackStats", __base__=PackMapping, **_each_stat)


def _must_be_list(value: object) -> object:
    """Refuse bare text, which could mean either one item for everyone or several to pick from."""
    if not isinstance(value, list):
        raise mistake(
            _(
                "Each item here is a list to pick one from: write [this, that], or [this] for no "
                "choice."
            )
        )
    return value


def _no_repeats(chakras: tuple[str, ...]) -> tuple[str, ...]:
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


PickOne = Annotated[tuple[Phrase, ...], BeforeValidator(_must_be_list), AfterValidator(_not_empty)]
Picks = Annotated[tuple[PickOne, ...], BeforeValidator(_must_be_list)]
SUB_PLAYBOOK_KEYS = {"id", "name", "sub", "introduction", "moves"}


class PackPlaybook(PackItem):
    """Only the name is needed. Where a list is left out, the player types in their own."""

    sub: Flag = False
    """A sub-playbook, which has only an introduction and moves."""
    introduction: Prose = ""
    names: Many[Phrase] = ()
    looks: Picks = ()
    """Lists, from each of which the player picks one."""
    chakras: Annotated[Many[Phrase], AfterValidator(_no_repeats)] = ()
    gear: Picks = ()
    """Lists, from each of which the player picks one."""
    stats: Many[PackStats] = ()
    """The arrays to choose from."""
    fortune: Annotated[int, whole_number(0, 999_999)] = Field(
        default_factory=lambda: from_the_book().fortune
    )
    starting_moves: Number | None = None
    """How many of its moves a new character picks. One, unless given."""
    moves: NamedList[PackMove] = ()
    backstory: Many[PackTie] | None = None
    """If left out, general questions about Oaths and Respect."""
    improvements: Many[PackImprovement] | None = None
    """If left out, one of each kind, which may be taken again."""

    def mistakes(self) -> Mistakes:
        if self.sub:
            for key in self.model_fields_set - SUB_PLAYBOOK_KEYS:
                yield (
                    (key,),
                    _("A sub-playbook adds only moves, so “{key}” would go unused.", key=key),
                )
        elif (self.starting_moves or 0) > len(self.moves):
            yield ("starting_moves",), _("That is more moves than the playbook lists.")

    def made(self) -> Playbook:
        fields = self.model_dump(exclude_none=True, exclude={"moves"})
        if self.sub:
            fields = {key: fields[key] for key in SUB_PLAYBOOK_KEYS & fields.keys()}
        else:
            usual = from_the_book()
            fields = {
                "starting_moves": min(1, len(self.moves)),
                "backstory": usual.backstory,
                **fields,
                "improvements": usual.improvements
                if self.improvements is None
                else numbered(fields["improvements"]),
            }
        moves = [move.made(self.key) for move in self.moves]
        return Playbook.model_validate({**fields, "id": self.key, "moves": moves})


PART = PackFormat(
    game="elements",
    noun="playbook",
    key="playbooks",
    written=PackPlaybook,
    added=PlaybooksAdded,
    starter=CONTENT / "starter.yaml",
    export_items=export_items,
    adventure_events=lay_adventure,
    take_story=TakeAdventure,
    export_adventure=export_adventure,
    terms=TERMS,
    adventure_flaws=adventure_flaws,
    has_places=True,
)
