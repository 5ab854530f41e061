"""What every written part of an adventure has: its lines, and its names for other parts."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BeforeValidator,
    GetJsonSchemaHandler,
    ModelWrapValidatorHandler,
    PlainValidator,
    PrivateAttr,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import CoreSchema

from legendry.rules.model import Model
from legendry.rules.packs.field_types import (
    Id,
    OneOrMore,
    PackMapping,
    mistake,
    read_name,
)
from legendry.rules.packs.nodes import Items, Keys, Node, Scalar
from legendry.rules.packs.story.wording import IN_LANGUAGES, Title, in_languages
from legendry.rules.packs.unfinished import UNFINISHED
from legendry.rules.shelf import slug
from legendry.words import _, is_blank

T = TypeVar("T")
_ABOUT = ("title", "description")
_ABOUT_UNFINISHED = "What the workshop keeps of a draft. Tables ignore it."
_FINISHED = "A part of an adventure."
"""Marks a JSON Schema as adjusted, since one may be asked for several times."""


@dataclass(frozen=True)
class Mention:
    """A name or an id that stands for something else, and is looked up once all has been read."""

    kind: str
    words: str
    line: int


@dataclass(frozen=True)
class MentionOf:
    """Reads a mention of one kind."""

    kind: str

    def __call__(self, value: object) -> Mention:
        if is_blank(words := read_name(value)):
            raise mistake(_("Something must be written here."))
        assert isinstance(value, Scalar)
        return Mention(self.kind, words, value.line)


def _mention(kind: str) -> PlainValidator:
    return PlainValidator(MentionOf(kind))


_A_NAME = WithJsonSchema({"type": ["string", "number", "boolean"]})
APerson = Annotated[Mention, _mention("person"), _A_NAME]
Anyone = Annotated[Mention, _mention("anyone"), _A_NAME]
APlace = Annotated[Mention, _mention("place"), _A_NAME]
AHandout = Annotated[Mention, _mention("handout"), _A_NAME]
AClock = Annotated[Mention, _mention("clock"), _A_NAME]
APlot = Annotated[Mention, _mention("plot"), _A_NAME]
APrinciple = Annotated[Mention, _mention("broken"), _A_NAME]
ABackground = Annotated[Mention, _mention("background"), _A_NAME]
ADestination = Annotated[Mention, _mention("destination"), _A_NAME]
AFact = Annotated[Mention, _mention("fact"), _A_NAME]
ACondition = Annotated[Mention, _mention("condition"), _A_NAME]
APicture = Annotated[Mention, _mention("picture"), _A_NAME]
AGame = Annotated[Mention, _mention("game"), _A_NAME]
# A game's `PackFormat.terms` says what these may be.
AMove = Annotated[Mention, _mention("move"), _A_NAME]
APlaybook = Annotated[Mention, _mention("playbook"), _A_NAME]
AClass = Annotated[Mention, _mention("class"), _A_NAME]
APattern = Annotated[Mention, _mention("pattern"), _A_NAME]
AnAbility = Annotated[Mention, _mention("ability"), _A_NAME]


def _with_written_keys(value: object) -> object:
    if not isinstance(value, Keys):
        raise mistake(_("Keys and values go here, each key with a colon after it."))
    return {
        value.written[key]: item
        for key, item in value.items()
        if not (isinstance(item, Scalar) and item.blank)
    }


KEYED = BeforeValidator(_with_written_keys)
"""Annotates a mapping whose keys are mentions. A key with nothing after it is left out."""

ObserveKey = Annotated[Mention, _mention("observe"), WithJsonSchema({"type": "string"})]
AbilityKey = Annotated[Mention, _mention("ability"), WithJsonSchema({"type": "string"})]


def _one_or_more(value: object) -> object:
    return value if isinstance(value, Items) else [value]


Several = Annotated[tuple[T, ...], BeforeValidator(_one_or_more), OneOrMore()]
"""A list, or its only item, which unlike that of `Many` may be a sentence with commas."""


class Written(PackMapping):
    """A part of an adventure as it is written. Its fields have the names of those that it makes."""

    makes: ClassVar[type[Model]]
    text_key: ClassVar[str] = ""
    """The key that text in several languages is given to, if not `shorthand_key`."""
    _node: Node = PrivateAttr()

    @model_validator(mode="wrap")
    @classmethod
    def _keep_lines(cls, value: Node, handler: ModelWrapValidatorHandler[Self]) -> Self:
        given = value
        if (key := cls.text_key or cls.shorthand_key) and cls.is_only_text(value):
            given = Keys()
            given[key], given.written[key] = value, Scalar(key)
            given.line = given.written[key].line = value.line
        written = handler(given)
        written._node = value
        return written

    @classmethod
    def is_only_text(cls, value: Node) -> bool:
        """Some keys, such as `to` and `id`, are languages too. Here they are keys."""
        return (
            isinstance(value, Keys)
            and in_languages(value)
            and not value.keys() & cls.fields_by_key()
        )

    def line_of(self, field: str = "") -> int:
        """The line of one of its keys, or its own first line if that key was left out."""
        key = self.key_for(field) if field in type(self).model_fields else field
        spellings = (key, *(other for other, meant in self.key_aliases.items() if meant == key))
        written = self._node.written if isinstance(self._node, Keys) else {}
        return next((written[one].line for one in spellings if one in written), self._node.line)

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        schema = super().__get_pydantic_json_schema__(core, handler)
        mapping = handler.resolve_ref_schema(schema)
        if "properties" not in mapping or mapping.get("$comment") == _FINISHED:
            return schema
        keys, needed = mapping["properties"], mapping.get("required", [])
        for key in keys.keys() - needed:  # A key with nothing after it counts as left out.
            about = {
                word: keys[key].pop(word) for word in (*_ABOUT, "default") if word in keys[key]
            }
            keys[key] = {**about, "anyOf": [keys[key], {"type": "null"}]}
        for other, meant in cls.key_aliases.items():
            keys[other] = {**keys[meant], "description": f"The same as “{meant}”."}
            if meant in needed:
                needed.remove(meant)
                mapping["anyOf"] = [{"required": [meant]}, {"required": [other]}]
        keys[UNFINISHED] = {"type": "object", "description": _ABOUT_UNFINISHED}
        mapping["$comment"] = _FINISHED
        if cls.shorthand_key:
            whole = {key: mapping.pop(key) for key in [*mapping] if key not in _ABOUT}
            mapping["anyOf"] = [whole, {"type": ["number", "boolean"]}, IN_LANGUAGES]
        return schema


class Titled(Written):
    id: Id = ""
    name: Title

    @property
    def key(self) -> str:
        return self.id or slug(self.name)
