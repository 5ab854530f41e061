"""The field types from which a game describes its packs. Each reads a value as people write it."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Annotated, Any, ClassVar, Protocol, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, InitErrorDetails, PydanticCustomError

from legendry.rules.model import Model
from legendry.rules.packs.nodes import Items, Keys, Node, Scalar
from legendry.rules.packs.problems import Problem, nearest, not_one_of, quoted
from legendry.rules.packs.syntax import cut_off
from legendry.rules.refusal import Refusal, too_long
from legendry.rules.shelf import slug
from legendry.rules.world.pronouns import read_pronouns
from legendry.words import LONGEST_TEXT, Text, _, is_blank

KeyPath = tuple[str | int, ...]
"""The keys and positions that lead to a value, from the one being checked."""
Mistakes = Iterable[tuple[KeyPath, str]]


def mistake(reason: str) -> PydanticCustomError:
    return PydanticCustomError("pack", "{reason}", {"reason": reason})


def raise_any(mistakes: Mistakes) -> None:
    errors = [InitErrorDetails(type=mistake(why), loc=at, input=None) for at, why in mistakes]
    if errors:
        raise ValidationError.from_exception_data("pack", errors)


def _record_problem(info: ValidationInfo, line: int, reason: str) -> None:
    """Record a problem without raising, so that what lies inside the value is checked too."""
    assert isinstance(info.context, list)
    info.context.append(Problem(line, reason))


def single_value(value: object) -> str:
    """The value as stripped text. A list or a mapping is a mistake."""
    if isinstance(value, Keys):
        raise mistake(_("A colon or a brace splits this text into keys. Put the text in quotes."))
    if not isinstance(value, str):
        raise mistake(_("One value goes here, not a list. If it is text, put it in quotes."))
    return value.strip()


def read_prose(value: object) -> str:
    if isinstance(value, Scalar) and value.remark:
        raise mistake(cut_off(value.remark))
    return read_name(value)


def read_name(value: object) -> str:
    if isinstance(value, Scalar) and value.cut:
        raise mistake(cut_off(value.cut))
    if isinstance(value, Scalar) and value.blank:
        return ""
    if len(text := single_value(value)) > LONGEST_TEXT:
        raise mistake(too_long())
    return text


def _not_blank(text: str) -> str:
    if is_blank(text):
        raise mistake(_("Something must be written here."))
    return text


def _pronouns(text: str) -> str:
    try:
        return read_pronouns(text)
    except Refusal as refusal:
        raise mistake(str(refusal)) from None


Prose = Annotated[str, BeforeValidator(read_prose, json_schema_input_type=str | float | bool)]
"""Text in sentences. Anything after a `#` that may have been meant as part of it is a mistake."""
Phrase = Annotated[Prose, AfterValidator(_not_blank)]
"""Text that cannot be left out."""
Name = Annotated[str, BeforeValidator(read_name, json_schema_input_type=str | float | bool)]
"""Short text, which an ordinary comment may follow."""
Id = Annotated[Name, AfterValidator(slug), Field(description="Optional. Made from the name.")]
PackPronouns = Annotated[
    Name,
    AfterValidator(_pronouns),
    Field(description="Optional: she, he, they, or any other words."),
]
Flag = Annotated[bool, BeforeValidator(single_value)]


def whole_number(least: int, most: int) -> BeforeValidator:
    """Annotates a whole number in a range, written with any kind of minus sign."""

    def read(value: object) -> int:
        written = single_value(value)
        digits = re.sub(r"^[−–-] ?", "-", written).replace("+ ", "+")
        if not (re.fullmatch(r"[+-]?\d{1,9}(\.0)?", digits) and least <= float(digits) <= most):
            raise mistake(
                _(
                    "“{value}” is not a whole number from {least} to {most}.",
                    value=quoted(written),
                    least=least,
                    most=most,
                )
            )
        return int(float(digits))

    return BeforeValidator(read, json_schema_input_type=Annotated[int, Field(ge=least, le=most)])


def one_of(known: Collection[str]) -> Any:
    """Annotates a choice among ids, in any letter case and with spaces for hyphens."""

    def read(value: object) -> str:
        written = single_value(value)
        if (id := slug(written)) not in known:
            raise mistake(not_one_of(written, known))
        return id

    spellings = [spelling for id in known for spelling in (id, id.title())]
    schema = Annotated[str, WithJsonSchema({"enum": spellings})]
    return BeforeValidator(read, json_schema_input_type=schema)


def _as_list(value: object, info: ValidationInfo) -> object:
    if isinstance(value, Scalar) and re.search(r"[,;\n]|^-\S| - ", value.strip()):
        raise mistake(
            _(
                "A list goes here. Write it as [one, two], or start each item's line with a dash "
                "and a space."
            )
        )
    items = value if isinstance(value, Items) else [value]
    for key in ("id", "name"):
        seen: dict[str, Scalar] = {}
        for item in items:
            words = item.get(key) if isinstance(item, Keys) else None
            if isinstance(words, Keys):  # A name in several languages goes by its first.
                words = next(iter(words.values()), None)
            if isinstance(words, Scalar) and words:
                if first := seen.get(slug(words)):
                    _record_problem(
                        info,
                        words.line,
                        _(
                            "“{name}” is already used on line {line}.",
                            name=quoted(words),
                            line=first.line,
                        ),
                    )
                seen.setdefault(slug(words), words)
    return items


T = TypeVar("T")


class OneOrMore:
    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        many = handler(core)
        return {"anyOf": [many, many["items"]]}


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list), OneOrMore()]
"""A list, or its only item. No two items share a name or an id."""


def stands_alone(keys: Keys, key: str) -> str:
    """The message for a key that is more likely the rest of a text with a comma. Else nothing."""
    value = keys[key]
    if keys.braced and isinstance(value, Scalar) and value.blank and not value:
        return _(
            "“{word}” stands alone. Text with a comma needs quotes here, and a key needs a colon "
            "and a space.",
            word=quoted(keys.written[key]),
        )
    return ""


def unknown_key_message(keys: Keys, key: str, known: Collection[str]) -> str:
    return stands_alone(keys, key) or not_one_of(keys.written[key], known)


class PackMapping(Model):
    """A mapping in a pack. A key with nothing after it counts as left out."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    shorthand_key: ClassVar[str] = ""
    """The key that bare text is given to, when it stands in place of the whole mapping."""
    key_aliases: ClassVar[dict[str, str]] = {}
    """Other names that people give to its keys, each with the key that it means."""

    @classmethod
    def key_for(cls, field: str) -> str:
        """What a pack writes for a field. It differs where Python keeps the word for itself."""
        return cls.model_fields[field].alias or field

    @classmethod
    @cache
    def fields_by_key(cls) -> dict[str, FieldInfo]:
        return {cls.key_for(name): field for name, field in cls.model_fields.items()}

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, value: object, info: ValidationInfo) -> object:
        if cls.shorthand_key and isinstance(value, Scalar):
            return {cls.shorthand_key: value}
        known = cls.fields_by_key()
        if not isinstance(value, Keys):
            raise mistake(cls.not_a_mapping_message())
        given: dict[str, Node] = {}
        if (
            cls.shorthand_key
            and len(value) == 1
            and not nearest(min(value), [*known, *cls.key_aliases])
        ):
            single_value(value)
        for key, item in value.items():
            if (meant := cls.key_aliases.get(key)) and meant not in {*value, *given}:
                given[meant] = item
            elif key not in known:
                _record_problem(
                    info, value.written[key].line, unknown_key_message(value, key, known)
                )
                # Treat it as the nearest key, so that one typo is not also a missing key.
                if (meant := nearest(key, known)) and known[meant].is_required():
                    given.setdefault(meant, item)
            elif not (isinstance(item, Scalar) and item.blank and not item.cut):
                given[key] = item
        return given

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        raise_any(self.mistakes())
        return self

    @classmethod
    def not_a_mapping_message(cls) -> str:
        """The message for text or a list that was written in place of this mapping."""
        return _("Keys and values go here, such as: {keys}.", keys=", ".join(cls.fields_by_key()))

    def mistakes(self) -> Mistakes:
        """The mistakes that involve several values, each of which is valid by itself."""
        return ()

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        schema = handler(core)
        mapping = handler.resolve_ref_schema(schema)
        if cls.shorthand_key and "type" in mapping:
            mapping["type"] = ["object", "string"]
        return schema


class Named(PackMapping):
    id: Id = ""
    name: Annotated[Name, AfterValidator(_not_blank)]

    @property
    def key(self) -> str:
        return self.id or slug(self.name)


class HasAName(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> Text: ...
    @property
    def key(self) -> str: ...


N = TypeVar("N", bound=HasAName)


def _distinct(items: tuple[N, ...]) -> tuple[N, ...]:
    """Refuse an item whose name would give it the id that another item has written out."""
    ids = {item.id for item in items}
    raise_any(
        (
            (place,),
            _(
                "“{name}” is already the id of another item in this list.",
                name=quoted(str(item.name)),
            ),
        )
        for place, item in enumerate(items)
        if not item.id and item.key in ids
    )
    return items


NamedList = Annotated[Many[N], AfterValidator(_distinct)]
"""A list of named items, in which no two end up with the same id."""
