"""Finds what a table could not take of one piece of a manuscript."""

from dataclasses import dataclass, field
from typing import Any

from legendry.rules.workshop.manuscript import COMMENT, HANDLE, Record, Spot, step_to
from legendry.rules.workshop.remembering import by_identity
from legendry.rules.workshop.shapes import Shape, read_value


@by_identity()
def is_empty(value: Any) -> bool:
    """Whether nothing at all is written in it."""
    return _is_empty(value)


def _is_empty(value: Any) -> bool:
    if isinstance(value, dict):
        return all(key in (HANDLE, COMMENT, "id") or _is_empty(item) for key, item in value.items())
    return isinstance(value, list) and all(map(_is_empty, value))


@dataclass(eq=False)
class Survey:
    left_out: set[Spot]
    half_written: dict[Spot, tuple[Shape, Record]] = field(default_factory=dict)
    """Each mapping that lacks something, with its shape and what it has that can be played."""
    wrong: dict[Spot, str] = field(default_factory=dict)
    """Each number or choice that is not allowed, with the reason."""

    def plays(self, at: Spot) -> bool:
        out = self.left_out
        return not out or not any(at[:depth] in out for depth in range(1, len(at) + 1))

    def kept(self, shape: Shape, value: Any, at: Spot) -> Any:
        """What can be played of a value, or None."""
        kept = None if at in self.left_out else self._kept(shape, value, at)
        if kept is None:
            self.left_out.add(at)
        return kept

    def _kept(self, shape: Shape, value: Any, at: Spot) -> Any:
        match shape.sort:
            case "value":
                read, reason = read_value(shape, value)
                self.wrong |= {at: reason} if reason else {}
                return read
            case "list":
                spots = (((*at, step_to(one, n)), one) for n, one in enumerate(value))
                items = (self.kept(shape.item, one, spot) for spot, one in spots)
                return [one for one in items if one is not None] or None
            case "keyed" | "record":
                inner = ((key, shape.under(key), one) for key, one in value.items())
                made = ((key, self.kept(its, one, (*at, key))) for key, its, one in inner if its)
                record = {key: one for key, one in made if one is not None}
                if shape.sort == "record" and "name" in shape.inner:
                    return record
                if shape.sort == "record" and not _is_whole(shape, record):
                    self.half_written |= {} if _is_empty(value) else {at: (shape, record)}
                    return None
                return record or None
        return value


def _is_whole(shape: Shape, record: Record) -> bool:
    """Whether it has all that the pack's model asks for."""
    fields = shape.model.fields_by_key()
    if any(one.is_required() and key not in record for key, one in fields.items()):
        return False
    return not any(shape.model.model_construct(**record).mistakes())


@by_identity()
def survey(piece: Any, shape: Shape, at: Spot, broken: frozenset[Spot]) -> Survey:
    """`broken` has the spots in it that are left out for reasons that lie elsewhere."""
    found = Survey(set(broken))
    found.kept(shape, piece, at)
    return found
