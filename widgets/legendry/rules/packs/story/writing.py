"""Writes an `Adventure` back as a pack's mapping, which reads as the same adventure."""

from collections.abc import Mapping
from typing import Any

from legendry.rules.adventure.scenes import Beat, Way
from legendry.rules.model import Model
from legendry.rules.packs.story.making import JOIN
from legendry.rules.packs.story.scenes import PackApproach
from legendry.rules.packs.story.wording import UNKNOWN_LANGUAGE
from legendry.words import Translated, languages

_KEYS = {field: PackApproach.key_for(field) for field in PackApproach.model_fields}


def _in_its_languages(text: Translated) -> dict[str, str]:
    """The source's language is not kept, so it is put under the first that has no version."""
    versions = dict(text.versions)
    source = next((code for code in languages() if code not in versions), UNKNOWN_LANGUAGE)
    return {source: text.source, **versions}


def _fields(part: Model, pictures: Mapping[str, str]) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for field, value in part:
        if not value or (field == "id" and JOIN in value):
            continue
        match field:
            case "array" | "option":
                keys[field] = value + 1
            case "dice":
                keys[field] = {ability: f"d{sides}" for ability, sides in value.items()}
            case "picture":
                keys |= {field: pictures[value]} if value in pictures else {}
            case "when_full":  # Here bare text would be the name of a scene.
                keys[field] = [_fields(beat, pictures) for beat in value]
            case _:
                keys[_KEYS.get(field, field)] = as_written(value, pictures)
    return keys


def as_written(value: object, pictures: Mapping[str, str]) -> Any:
    """Any part of an adventure as a pack writes it.

    `pictures` has the name of each picture that the pack carries, by its hash. Others are left out.
    """
    match value:
        case Translated():
            return _in_its_languages(value)
        case Model():
            keys = _fields(value, pictures)
            bare = "read" if isinstance(value, Beat) else "to" if isinstance(value, Way) else ""
            return keys[bare] if [*keys] == [bare] else keys
        case dict():
            return {key: as_written(item, pictures) for key, item in value.items()}
        case tuple() | list():
            return [as_written(item, pictures) for item in value]
    return value
