"""A person's colour: the ground of their face, and the ink of their name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from legendry.art.codes import decode, encode
from legendry.art.kit import kit_of, options


class _Inks(Mapping[str, tuple[str, str]]):
    """Reads the kit on first use, not on import."""

    def __getitem__(self, colour: str) -> tuple[str, str]:
        inks = kit_of("face").parts["colour"].options[colour].inks
        assert inks is not None
        return inks

    def __iter__(self) -> Iterator[str]:
        return iter(options("face")["colour"])

    def __len__(self) -> int:
        return len(options("face")["colour"])


COLOURS: Mapping[str, tuple[str, str]] = _Inks()
"""Each colour's ink for a name on light paper, and on dark."""


@lru_cache(maxsize=1024)
def colour_of(code: str) -> str:
    """Raises KeyError unless the code is a face's."""
    return decode(code).parts["colour"]


def distinct(codes: Sequence[str]) -> list[str]:
    """Recolours each face whose colour an earlier one has, while colours last.

    A drawn face never changes, even after one of its colour: list drawn faces first to avoid that.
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
            colour = next((one for one in _after(colour) if one not in taken | kept), colour)
        taken.add(colour)
        result.append(encode(replace(face, parts={**face.parts, "colour": colour})))
    return tuple(result)


def _after(colour: str) -> list[str]:
    """The kit lists its colours so that each is unlike the next."""
    ring = list(COLOURS)
    at = ring.index(colour)
    return ring[at + 1 :] + ring[:at]
