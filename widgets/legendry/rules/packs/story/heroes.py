"""Ready-made heroes and Backgrounds, as written. The docstrings here are the JSON Schema's."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from legendry.rules.adventure.adventure import Hero, Upbringing
from legendry.rules.packs.field_types import (
    Many,
    PackPronouns,
    mistake,
    single_value,
    whole_number,
)
from legendry.rules.packs.problems import quoted
from legendry.rules.packs.story.drawings import PackFace
from legendry.rules.packs.story.scenes import PackOath
from legendry.rules.packs.story.wording import Line, Wording
from legendry.rules.packs.story.written import (
    KEYED,
    ABackground,
    AbilityKey,
    AMove,
    Anyone,
    APicture,
    APlaybook,
    Several,
    Titled,
)
from legendry.words import _


def _sides(value: object) -> int:
    written = single_value(value)
    if not (die := re.fullmatch(r"(?:1?d)?([0-9]{1,3})", written.lower().replace(" ", ""))):
        raise mistake(_("“{value}” is not a die, such as d6.", value=quoted(written)))
    return int(die[1])


Die = Annotated[int, BeforeValidator(_sides, json_schema_input_type=str | int)]
Dice = Annotated[dict[AbilityKey, Die], KEYED]
Nth = Annotated[int, whole_number(1, 99), AfterValidator(lambda written: written - 1)]
"""A place in a list, which is written from 1 and kept from 0."""


class PackHero(Titled):
    """A ready-made hero. They have a playbook in one game, and a Background in the other."""

    makes = Hero

    pronouns: PackPronouns = ""
    art: PackFace | None = None
    picture: APicture | None = None
    playbook: APlaybook | None = None
    array: Nth | None = None
    """Which of the playbook's stat arrays they have, counting from 1."""
    look: Many[Line] = ()
    chakras: Many[Line] = ()
    gear: Many[Line] = ()
    moves: Many[AMove] = ()
    oaths: Several[PackOath] = ()
    respected_by: Many[Anyone] = ()
    background: ABackground | None = None
    option: Nth | None = None
    """Which of the Background's Origins, Traits, Drives and Bonds they have, counting from 1."""
    bond_with: Anyone | None = None
    dice: Dice | None = None
    """A die for each Ability, such as d10."""


class PackUpbringing(Titled):
    """A Background. Where a list is left out, the player writes their own."""

    makes = Upbringing

    about: Wording = ""
    names: Many[Line] = ()
    origins: Many[Line] = ()
    traits: Many[Line] = ()
    """Legendary Traits."""
    drives: Many[Line] = ()
    bonds: Many[Line] = ()
    dice: Dice | None = None
    """A die for each Ability, which the player starts from and may change."""
