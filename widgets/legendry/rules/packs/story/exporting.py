"""Joins what a table now holds to the adventures that it keeps, for saving as a pack.

The table's things come as a pack's lists, in which `id` and `place` are ids at the table.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from legendry.rules.adventure.script import Script
from legendry.rules.packs.formats import PackFields, PackLists
from legendry.rules.packs.story.making import KINDS
from legendry.rules.packs.story.names import unique_names
from legendry.rules.packs.story.writing import as_written
from legendry.words import Text


def _apart(entries: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Copies with no name used twice. A name that needs no number keeps its translations."""
    names = unique_names(entry["name"] for entry in entries)
    return [
        {**entry, "name": entry["name"] if name == str(entry["name"]) else name}
        for entry, name in zip(entries, names, strict=True)
    ]


def _without_script(title: Text, lists: PackLists) -> PackFields:
    """With no scenes to name its parts, an adventure needs no ids."""
    apart = {key: _apart(entries) for key, entries in lists.items()}
    places = {place["id"]: str(place["name"]) for place in apart.get("places", ())}
    for entry in (entry for entries in apart.values() for entry in entries):
        entry |= {"id": "", "place": places.get(entry.get("place"))}
    return {"name": title, **apart}


def _with_script(
    script: Script, lists: PackLists, others: set[str], pictures: Mapping[str, str]
) -> PackFields:
    """The script's adventure, with its parts as they now are, and the things of `others`.

    A part that the table has removed stays as it was written, since a scene may name it.
    """
    adventure: dict[str, Any] = as_written(script.adventure, pictures)
    parts = {id: key.partition(":") for key, id in script.things.items()}
    places = {id: part for id, (kind, _colon, part) in parts.items() if kind == "place"}
    places |= {id: id for place in lists.get("places", ()) if (id := place["id"]) in others}
    for key, entries in lists.items():
        written = {
            part.id: {**as_written(part, pictures), "name": part.name}
            for part in getattr(script.adventure, key)
        }
        for entry in entries:
            kind, _colon, id = parts.get(entry["id"], ("", "", entry["id"]))
            if kind == KINDS[key] or entry["id"] in others:
                now = (
                    {"id": id, "place": places[at]} if (at := entry.get("place")) in places else {}
                )
                kept = {"id": id, "place": written.get(id, {}).get("place")}
                written[id] = {**written.get(id, {}), **entry, **kept, **now}
        adventure[key] = _apart([*written.values()])
    return adventure


def adventures_of(
    title: Text, lists: PackLists, scripts: Sequence[Script], pictures: Mapping[str, str]
) -> list[PackFields]:
    """A table's adventures as a pack's mappings. The first takes whatever belongs to no other.

    `pictures` has the name of each picture that the pack carries, by its hash.
    """
    if not scripts:
        return [as_written(_without_script(title, lists), {})]
    scripted = {id for script in scripts for id in script.things.values()}
    others = {str(entry["id"]) for entries in lists.values() for entry in entries} - scripted
    adventures = [
        {
            **_with_script(script, lists, set() if number else others, pictures),
            "name": script.adventure.name if number else title,
        }
        for number, script in enumerate(scripts)
    ]
    ids = unique_names(script.adventure.id for script in scripts)
    return [
        as_written({**one, "id": id}, {}) for one, id in zip(_apart(adventures), ids, strict=True)
    ]
