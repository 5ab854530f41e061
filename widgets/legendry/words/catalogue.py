"""Look messages up in the catalogue of the language being spoken."""

import gettext
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from legendry.prepared import Prepared, read_yaml
from legendry.words.direction import each_isolated, isolated

if TYPE_CHECKING:
    from babel.messages import Catalog

SOURCE_LANGUAGE = "en"
"""The language that messages are written in, which therefore has no catalogue."""

LOCALES = Path(__file__).parent / "locales"
"""A folder of `.po` files for each language but English."""

_language = ContextVar("language", default=SOURCE_LANGUAGE)


@cache
def languages() -> tuple[str, ...]:
    return (SOURCE_LANGUAGE, *sorted({path.parent.name for path in LOCALES.glob("*/*.po")}))


def best_language(accepted: str) -> str:
    """The first that we speak in an `Accept-Language` list, which browsers send best first."""
    tags = [
        item.partition(";")[0].strip().replace("-", "_").lower() for item in accepted.split(",")
    ]
    spoken = {language.lower(): language for language in languages()}
    wanted = (name for tag in tags for name in (tag, tag.partition("_")[0]))
    return next((spoken[name] for name in wanted if name in spoken), SOURCE_LANGUAGE)


@Prepared
def own_name(language: str) -> str:
    from babel import Locale  # Babel is slow to load, and English needs none of it.

    return (Locale.parse(language).get_display_name() or language).capitalize()


@cache
def language_name(language: str) -> str:
    """In that language."""
    return own_name(language)


def read_catalogue(folder: Path) -> "Catalog":
    """All of a language's files as one."""
    from babel.messages import Catalog
    from babel.messages.pofile import read_po

    whole = Catalog(folder.name)
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id:
                    whole[message.id] = message
    return whole


@Prepared
def compiled_catalogue(language: str) -> bytes:
    from babel.messages.mofile import write_mo

    write_mo(compiled := BytesIO(), read_catalogue(LOCALES / language), use_fuzzy=False)
    return compiled.getvalue()


class _ListRule(NamedTuple):
    """Another word for "and", which a language uses before certain sounds."""

    before: re.Pattern[str]
    joining: str


@cache
def _list_rules(language: str) -> tuple[_ListRule, ...]:
    """The rules in the language's `lists.yaml`, if it has that file."""
    file = LOCALES / language / "lists.yaml"
    rules = read_yaml(file) if language in languages() and file.exists() else ()
    return tuple(
        _ListRule(re.compile(one["before"], re.IGNORECASE), one["joining"]) for one in rules
    )


@cache
def _translations(language: str) -> gettext.NullTranslations:
    if language not in languages()[1:]:
        return gettext.NullTranslations()
    _list_rules(language)  # Read now, so that the site downloads them with the catalogue.
    return gettext.GNUTranslations(BytesIO(compiled_catalogue(language)))


def language_spoken() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything inside the block in one language, so that each seat can have its own."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@lru_cache(maxsize=4096)
def _found_in(catalogue: gettext.NullTranslations, context: str, message: str) -> str:
    return catalogue.pgettext(context, message) if context else catalogue.gettext(message)


def translate(context: str, message: str) -> str:
    return _found_in(_translations(_language.get()), context, message)


def _(message: str, /, **values: object) -> str:
    """Translate a message, then fill its `{placeholders}`. The values are never read as one."""
    return translate("", message).format_map(values and each_isolated(values))


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, in the form that suits the number, which fills `{count}`."""
    message = _translations(_language.get()).ngettext(one, many, count)
    return message.format(count=count, **each_isolated(values))


def listed(items: Iterable[object]) -> str:
    """Join as a sentence would: "a, b and c"."""
    *first, last = [isolated(str(item)) for item in items] or [""]
    special = (rule.joining for rule in _list_rules(_language.get()) if rule.before.match(last))
    joining = next(special, None) or translate("", "{first} and {last}")
    return joining.format(first=", ".join(first), last=last) if first else last


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(chance: Fraction) -> str:
    """A whole percentage that says 0 or 100 only of what is impossible or certain."""
    whole = round(chance * 100)
    return _("{number}%", number=min(max(whole, 1), 99) if 0 < chance < 1 else whole)
