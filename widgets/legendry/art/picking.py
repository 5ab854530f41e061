"""Picks each part: by choice, else by a word that names it, else at random from those that suit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from types import MappingProxyType

from legendry.art.clues import Clue
from legendry.art.codes import LAYOUTS, Design, decode, encode, parts_of
from legendry.art.kit import Cue, Kind, Kit, Part, kit_of
from legendry.art.subjects import EMBLEM, PERSON, subject_of


def pick(
    kind: Kind,
    id: str,
    name: str,
    about: str = "",
    chosen: Mapping[str, str] = MappingProxyType({}),
    *,
    hero: bool = False,
) -> str:
    """The code of the picture for a place or a person.

    `chosen` maps parts to options, and what the kit does not know is ignored. Its "seed"
    reshuffles whatever is left open. Its "drawn" names a ready-made picture to start from, and
    its "layout" is the number of a layout.
    A `hero` is one being with a face, and so is never taken for a group or given an emblem.
    """
    return _pick(kind, id, name, about, frozenset(chosen.items()), hero)


def pinned(code: str) -> dict[str, str]:
    """The choices with which `pick` gives this picture, whatever the id and the words."""
    return {**parts_of(code), "layout": str(decode(code).layout)}


@lru_cache(maxsize=4096)
def _pick(
    kind: Kind, id: str, name: str, about: str, choices: frozenset[tuple[str, str]], hero: bool
) -> str:
    kit, chosen = kit_of(kind), dict(choices)
    fixed = {
        part: option
        for part, option in choices
        if part in kit.parts and option in kit.parts[part].options
    }
    if drawing := kit.drawn.get(chosen.get("drawn", "")):
        defaults = {part: next(iter(definition.options)) for part, definition in kit.parts.items()}
        return encode(Design(kind, defaults | drawing.parts | fixed, chosen["drawn"]))

    seed = f"{id}\n{chosen.get('seed', '')}"
    layout = int(_hash_fraction(seed) * LAYOUTS[kind])
    if chosen.get("layout", "").isdecimal():
        layout = int(chosen["layout"]) % LAYOUTS[kind]
    if len(fixed) == len(kit.parts):  # Nothing is left open, so the words need not be read.
        return encode(Design(kind, fixed, layout=layout))

    subject, clues, _mentioned = subject_of(kind, name, about)
    has_features = subject == EMBLEM and fixed.keys() - {"colour"}  # Such as a chosen hat.
    if has_features or (hero and subject in (EMBLEM, *kit.families.groups)):
        subject = PERSON
    parts = _named_options(kit, subject, clues) | fixed
    settled = [kit.option(part, parts) for part in kit.parts if part in parts]
    cues = [*_hints(kit, clues), *settled]
    for part, definition in kit.parts.items():
        if part not in parts:
            parts[part] = _weighted_choice(f"{seed}\n{part}", _suitable(part, definition, cues))
            cues.append(kit.option(part, parts))
    return encode(Design(kind, parts, layout=layout))


def _named_options(kit: Kit, subject: str, clues: Sequence[Clue]) -> dict[str, str]:
    """The option that the strongest clue names, for each part that has a clue."""
    named = {clue.part: clue.id for clue in reversed(clues) if clue.part}
    named[kit.main_part] = subject
    for id, option in kit.parts[kit.main_part].options.items():
        if option.when and option.when.items() <= named.items():
            named[kit.main_part] = id
    return named


def _hints(kit: Kit, clues: Iterable[Clue]) -> Iterator[Cue]:
    groups = set()
    for clue in clues:
        for id in () if clue.part else (clue.id, *kit.hints[clue.id].like):
            hint = kit.hints[id]
            if (group := hint.group or id) not in groups:
                groups.add(group)
                yield hint


def _suitable(name: str, part: Part, cues: Sequence[Cue]) -> dict[str, int]:
    """The options that suit the cues, and their weights. A cue that leaves none is ignored."""
    leans = [cue.leans[name] for cue in cues if name in cue.leans]
    pool = leans[0] if leans else [id for id, option in part.options.items() if option.weight]
    for wanted in leans[1:]:
        pool = [id for id in pool if id in wanted] or pool
    for unwanted in (cue.avoids[name] for cue in cues if name in cue.avoids):
        pool = [id for id in pool if id not in unwanted] or pool
    return {id: part.options[id].weight or 2 for id in pool}


def _weighted_choice(seed: str, weights: Mapping[str, int]) -> str:
    """Pick an option. Each gets its own number, so adding one to the kit changes few pictures."""
    return max(weights, key=lambda id: _hash_fraction(f"{seed}\n{id}") ** (1 / weights[id]))


def _hash_fraction(text: str) -> float:
    """A number from 0 up to 1 that depends only on the text, and is the same on every machine."""
    digest = blake2b(text.encode(errors="replace"), digest_size=6).digest()
    return int.from_bytes(digest) / 2**48
