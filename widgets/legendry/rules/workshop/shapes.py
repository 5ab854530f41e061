"""The regular shape of a written adventure, worked out from the pack's own models."""

from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import PlainValidator, TypeAdapter, ValidationError

from legendry.rules.packs.adventure import PackAdventure
from legendry.rules.packs.field_types import PackMapping
from legendry.rules.packs.formats import ADVENTURES
from legendry.rules.packs.nodes import Scalar
from legendry.rules.packs.story.written import MentionOf
from legendry.rules.refusal import Missing
from legendry.rules.workshop.manuscript import Spot
from legendry.words import Translated


@dataclass(frozen=True, eq=False)
class Shape:
    sort: Literal["text", "mention", "value", "list", "keyed", "record"]
    """A value is a number, a flag, an id or a choice. A keyed mapping's keys are mentions."""
    kind: str = ""
    """What a mention, or the key of a keyed mapping, may name."""
    annotation: Any = None
    """The type of a text or a value."""
    model: type[PackMapping] = PackMapping
    inner: dict[str, "Shape"] = field(default_factory=dict)
    """The shape under each key of a record. That of any other's items is under the empty key."""

    @property
    def item(self) -> "Shape":
        return self.inner[""]

    def under(self, step: str) -> "Shape | None":
        return self.inner.get(step if self.sort == "record" else "")

    @property
    def bare(self) -> type:
        """The Python type of a value."""
        found = self.annotation
        found = get_args(found)[0] if get_origin(found) is Annotated else found
        return found if isinstance(found, type) else str


def _shape(annotation: Any) -> Shape:
    whole, marks = annotation, []
    if get_origin(annotation) is Annotated:
        annotation, *marks = get_args(annotation)
    origin, arguments = get_origin(annotation), get_args(annotation)
    for mark in marks:
        if isinstance(mark, PlainValidator) and isinstance(mark.func, MentionOf):
            return Shape("mention", mark.func.kind)
    if Translated in arguments:
        return Shape("text", annotation=whole)
    if origin in (Union, UnionType):
        return _shape(next(one for one in arguments if one is not NoneType))
    if origin is tuple:
        return Shape("list", inner={"": _shape(arguments[0])})
    if origin is dict:
        return Shape("keyed", _shape(arguments[0]).kind, inner={"": _shape(arguments[1])})
    if isinstance(annotation, type) and issubclass(annotation, PackMapping):
        return shape_of(annotation)
    return Shape("value", annotation=whole)


@cache
def shape_of(model: type[PackMapping]) -> Shape:
    inner = {key: _shape(one.rebuild_annotation()) for key, one in model.fields_by_key().items()}
    return Shape("record", model=model, inner=inner)


ADVENTURE = shape_of(PackAdventure)
PACK = Shape("record", inner={ADVENTURES: Shape("list", inner={"": ADVENTURE})})
"""What the workshop edits. The rest of a pack is carried as it was written."""


def shape_at(spot: Spot) -> Shape:
    """Raises `Missing` if no pack has such a spot."""
    shape = PACK
    for step in spot:
        inner = shape.under(step)
        if inner is None:
            raise Missing
        shape = inner
    return shape


@cache
def _adapter(shape: Shape) -> TypeAdapter[Any]:
    return TypeAdapter(shape.annotation)


def read_value(shape: Shape, value: object) -> tuple[Any, str]:
    """A value as a table would take it, or else None and what is wrong with it."""
    try:
        return _adapter(shape).validate_python(Scalar(value)), ""
    except ValidationError as error:
        return None, error.errors()[0]["msg"]
