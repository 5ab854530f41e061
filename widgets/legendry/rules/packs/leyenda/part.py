"""Scenarios as a person writes them in a pack. The docstrings here are the JSON Schema's."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ValidationInfo, create_model, field_validator

from legendry.rules.leyenda.book import ABILITIES, ABILITY_DICE
from legendry.rules.leyenda.legend.opening import TakeAdventure
from legendry.rules.leyenda.scenario.scenarios import (
    CONTENT,
    Scenario,
    ScenariosAdded,
    outline,
)
from legendry.rules.packs.field_types import (
    Flag,
    Many,
    Mistakes,
    Named,
    NamedList,
    PackMapping,
    PackPronouns,
    Phrase,
    Prose,
    mistake,
    raise_any,
    single_value,
)
from legendry.rules.packs.formats import PackFormat, PackItem
from legendry.rules.packs.leyenda.adventures import (
    adventure_events,
    export_adventure,
    pick_scenario,
)
from legendry.rules.packs.leyenda.exporting import export_items
from legendry.rules.packs.leyenda.terms import TERMS, adventure_flaws
from legendry.rules.packs.problems import not_one_of, quoted
from legendry.rules.shelf import slug
from legendry.words import _

DICE = {f"d{sides}": sides for sides in sorted(ABILITY_DICE)}


def _die(value: object) -> int:
    written = single_value(value)
    die = f"d{written.lower().replace(' ', '').removeprefix('1d').removeprefix('d')}"
    if die not in DICE:
        raise mistake(
            _(
                "“{value}” is not one of these dice: {dice}.",
                value=quoted(written),
                dice=", ".join(DICE),
            )
        )
    return DICE[die]


Die = Annotated[int, BeforeValidator(_die, json_schema_input_type=str | int)]
_each_ability: dict[str, Any] = dict.fromkeys(ABILITIES, (Die, ...))
PackDice = create_model("PackDice", __base__=PackMapping, **_each_ability)


class PackBackground(Named):
    """Where a list is left out, the player writes their own."""

    about: Prose = ""
    names: Many[Phrase] = ()
    origins: Many[Phrase] = ()
    traits: Many[Phrase] = ()
    """Legendary Traits."""
    drives: Many[Phrase] = ()
    bonds: Many[Phrase] = ()
    dice: PackDice | None = None
    """A die for each Ability, which the player starts from and may change."""


class PackPrompt(Named):
    """A Scene that the Director can open."""

    shorthand_key: ClassVar[str] = "name"

    about: Prose = ""
    """What to read out."""
    npcs: Many[Phrase] = ()
    """The names of those who enter with it."""


class PackNpc(Named):
    """Hidden from the players until they enter a Scene."""

    shorthand_key: ClassVar[str] = "name"

    pronouns: PackPronouns = ""
    about: Prose = ""
    """What everyone can tell."""
    notes: Prose = ""
    """What only the Director knows."""
    wants: Prose = ""
    """What they are after."""
    important: Flag = False
    """They may decline Influence."""


def _ids(npcs: tuple[PackNpc, ...]) -> dict[str, str]:
    """Each NPC's id, by whatever a prompt may call them."""
    return {npc.key: npc.key for npc in npcs} | {slug(npc.name): npc.key for npc in npcs}


class PackScenario(PackItem):
    pitch: Prose = ""
    """Its mood and its length, for whoever is choosing."""
    introduction: Prose = ""
    community: Phrase
    """The name of the people whose legend it is."""
    principles: Many[Phrase] = ()
    premise: Phrase
    """The question that the legend answers."""
    special_rules: Prose = ""
    secrets: Prose = ""
    """Notes for the Director alone."""
    backgrounds: NamedList[PackBackground]
    npcs: NamedList[PackNpc] = ()
    prompts: NamedList[PackPrompt] = ()

    @field_validator("prompts")
    @classmethod
    def _cast_is_known(cls, prompts: tuple[PackPrompt, ...], info: ValidationInfo) -> object:
        if "npcs" in info.data:
            ids, names = _ids(info.data["npcs"]), [npc.name for npc in info.data["npcs"]]
            nobody = _("This Scenario lists no NPCs for a prompt to name.")
            raise_any(
                ((row, "npcs", place), not_one_of(name, names) if names else nobody)
                for row, prompt in enumerate(prompts)
                for place, name in enumerate(prompt.npcs)
                if slug(name) not in ids
            )
        return prompts

    def mistakes(self) -> Mistakes:
        if not self.backgrounds:
            yield ("backgrounds",), _("A Scenario needs at least one Background.")
        if self.key == outline().id:
            yield (
                ("id",),
                _("Legendry keeps the id “{id}” for itself. Give this another.", id=self.key),
            )

    def made(self) -> Scenario:
        def fields(part: Named) -> dict[str, object]:
            return {**part.model_dump(exclude_none=True), "id": part.key}

        ids = _ids(self.npcs)
        return Scenario.model_validate(
            {
                **fields(self),
                "backgrounds": [fields(background) for background in self.backgrounds],
                "npcs": [fields(npc) for npc in self.npcs],
                "prompts": [
                    {**fields(prompt), "npcs": [*dict.fromkeys(ids[slug(n)] for n in prompt.npcs)]}
                    for prompt in self.prompts
                ],
            }
        )


PART = PackFormat(
    game="leyenda",
    noun="scenario",
    key="scenarios",
    written=PackScenario,
    added=ScenariosAdded,
    starter=CONTENT / "starter.yaml",
    export_items=export_items,
    adventure_events=adventure_events,
    take_story=TakeAdventure,
    export_adventure=export_adventure,
    terms=TERMS,
    adventure_flaws=adventure_flaws,
    has_places=False,
    choose_item=pick_scenario,
)
