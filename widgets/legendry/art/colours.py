"""A person's colour, used for the background of their face and for the text of their name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from legendry.art.codes import decode, encode
from legendry.art.kit import kit_of, options


class _Inks(Mapping[str, tuple[str, str]]):
    """A mapping that reads the kit on first use, so that importing it is quick."""

    def __getitem__(self, colour: str) -> tuple[str, str]:
        inks = kit_of("face").parts["colour"].options[colour].inks
        assert inks is not None
        return inks

    def __iter__(self) -> Iterator[str]:
        return iter(options("face")["colour"])

    def __len__(self) -> int:
        return len(options("face")["colour"])


COLOURS: Mapping[str, tuple[str, str]] = _Inks()
"""For each colour, the text colour of a name on a light background and on a dark one."""


@lru_cache(maxsize=1024)
def colour_of(code: str) -> str:
    """The colour of a face. Raises KeyError unless the code is a face's."""
    return decode(code).parts["colour"]


def distinct(codes: Sequence[str]) -> list[str]:
    """Recolour each face that has the colour of an earlier one, as long as unused colours remain.

    A ready-made face keeps its colour even if an earlier face has it. To avoid such a clash, list
    the ready-made faces first.
    """
    return list(_distinct(tuple(codes)))


@lru_cache(maxsize=128)
def _distinct(codes: tuple[str, ...]) -> tuple[str, ...]:
    faces = [decode(code) for code in codes]
    kept = {face.parts["colour"] for face in faces if face.drawn}
    taken: set[str] = set()
    result = []
    for face in faces:
        colour = face.parts["colour"]
        if colour in taken and not face.drawn:
            colour = next(
                (one for one in _colours_after(colour) if one not in taken | kept), colour
            )
        taken.add(colour)
        result.append(encode(replace(face, parts={**face.parts, "colour": colour})))
    return tuple(result)


def _colours_after(colour: str) -> list[str]:
    """The other colours, from the next one on. Neighbours in the kit's list look unlike."""
    ring = list(COLOURS)
    at = ring.index(colour)
    return ring[at + 1 :] + ring[:at]
