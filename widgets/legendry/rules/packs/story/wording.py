"""An adventure's text, which may be given in several languages."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator, PlainValidator, WithJsonSchema
from pydantic_core import PydanticCustomError

from legendry.rules.packs.field_types import mistake, raise_any, read_name, read_prose, stands_alone
from legendry.rules.packs.nodes import Keys
from legendry.rules.packs.problems import quoted
from legendry.words import Translated, _, is_blank

_LANGUAGES = """
    aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de
    dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia
    id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo
    lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl
    ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk
    tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
"""
UNKNOWN_LANGUAGE = "und"
_LONGER_CODES = f"ast|ckb|fil|haw|kab|yue|{UNKNOWN_LANGUAGE}"
_VARIETY = "([-_]([A-Za-z]{2}|[A-Za-z]{4}|[0-9]{3})){0,2}"
_CODE = re.compile(f"({'|'.join(_LANGUAGES.split())}|{_LONGER_CODES}){_VARIETY}")
"""A language's code, perhaps with a script and a region: `es`, `pt-BR`, `zh-Hant`.

It starts in lower case, so a sentence such as “No: never” is not taken for Norwegian.
"""
_ONE_TEXT: dict[str, Any] = {"type": ["string", "number", "boolean"]}
IN_LANGUAGES: dict[str, Any] = {
    "type": "object",
    "minProperties": 1,
    "propertyNames": {"pattern": f"^([a-z]{{2}}|{_LONGER_CODES}){_VARIETY}$"},
    "additionalProperties": {"type": ["string", "number", "boolean", "null"]},
}
"""The JSON Schema of a text that is given in several languages."""


def is_a_code(written: str) -> bool:
    return bool(_CODE.fullmatch(written))


def in_languages(value: object) -> bool:
    """Whether a value is a mapping that has a language's code among its keys."""
    return isinstance(value, Keys) and any(map(is_a_code, value.written.values()))


def _spelt_as_a_catalogue(key: str) -> str:
    language, *rest = key.split("_")
    return "_".join([language, *(one.title() if len(one) == 4 else one.upper() for one in rest)])


def texts_by_language(keys: object, read: Callable[[object], str]) -> dict[str, str] | None:
    """The versions of a text that is given in several languages. None for any other value."""
    if not (isinstance(keys, Keys) and in_languages(keys)):
        return None
    texts, mistakes = dict[str, str](), list[tuple[tuple[str], str]]()
    for key, value in keys.items():
        try:
            if not is_a_code(keys.written[key]):
                reason = _(
                    "“{word}” is not the code of a language, such as en or es.",
                    word=quoted(keys.written[key]),
                )
                raise mistake(stands_alone(keys, key) or reason)
            if text := read(value):
                texts[_spelt_as_a_catalogue(key)] = text
        except PydanticCustomError as error:
            mistakes.append(((key,), error.message()))
    raise_any(mistakes)
    return texts


def _translated(texts: dict[str, str]) -> str | Translated:
    if not texts:
        return ""
    source = next(iter(texts.values()))
    return Translated(
        source=source, versions=tuple(one for one in texts.items() if one[1] != source)
    )


def _wording(read: Callable[[object], str]) -> PlainValidator:
    def either(value: object) -> str | Translated:
        texts = texts_by_language(value, read)
        return read(value) if texts is None else _translated(texts)

    return PlainValidator(either)


def versions_of(text: object) -> list[str]:
    """A text in each of its languages, with its source first."""
    if isinstance(text, Translated):
        return [text.source, *(words for _code, words in text.versions)]
    return [str(text)]


def _not_blank(text: str | Translated) -> str | Translated:
    if is_blank(versions_of(text)[0]):
        raise mistake(_("Something must be written here."))
    return text


_SCHEMA = WithJsonSchema({"anyOf": [_ONE_TEXT, IN_LANGUAGES]})
Wording = Annotated[str | Translated, _wording(read_prose), _SCHEMA]
"""Like `Prose`, in one language or in several."""
Line = Annotated[Wording, AfterValidator(_not_blank)]
"""Like `Phrase`, in one language or in several."""
Title = Annotated[str | Translated, _wording(read_name), AfterValidator(_not_blank), _SCHEMA]
"""A name, in one language or in several."""
