"""Looks messages up in the catalogue of the current language, which `speaking` sets."""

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
from legendry.words.agreement import PRONOUNS, agreeing
from legendry.words.direction import each_isolated, isolated
from legendry.words.names import NameRule, fitted_by

if TYPE_CHECKING:
    from babel.messages import Catalog

SOURCE_LANGUAGE = "en"
"""The language that messages are written in, which therefore has no catalogue."""

LOCALES = Path(__file__).parent / "locales"
"""Holds a folder for each language. All but the source language's have `.po` files."""

_language = ContextVar("language", default=SOURCE_LANGUAGE)


@cache
def languages() -> tuple[str, ...]:
    """The code of every language on offer, with the source language first."""
    return (SOURCE_LANGUAGE, *sorted({path.parent.name for path in LOCALES.glob("*/*.po")}))


def best_language(accepted: str) -> str:
    """The first language on offer in an `Accept-Language` list, which browsers send best first."""
    tags = [
        item.partition(";")[0].strip().replace("-", "_").lower() for item in accepted.split(",")
    ]
    spoken = {language.lower(): language for language in languages()}
    wanted = (name for tag in tags for name in (tag, tag.partition("_")[0]))
    return next((spoken[name] for name in wanted if name in spoken), SOURCE_LANGUAGE)


@Prepared
def native_name(language: str) -> str:
    from babel import Locale  # Babel is slow to load, so it is imported only when needed.

    return (Locale.parse(language).get_display_name() or language).capitalize()


@cache
def language_name(language: str) -> str:
    """The language's name for itself, such as "Español"."""
    return native_name(language)


def read_catalogue(folder: Path) -> "Catalog":
    """Merge all of a language's `.po` files into one catalogue."""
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
def _name_rules(language: str) -> tuple[NameRule, ...]:
    """The rules in the language's `names.yaml`, if it has that file."""
    file = LOCALES / language / "names.yaml"
    rules = read_yaml(file) if language in languages() and file.exists() else ()
    return tuple(map(NameRule.read, rules))


def fitted(message: str, values: dict[str, object]) -> tuple[str, dict[str, object]]:
    """A translated message and its values, with each name fitted to the words before it."""
    return fitted_by(_name_rules(_language.get()), message, values)


def _filled(message: str, values: dict[str, object]) -> str:
    message = agreeing(message, values.get(PRONOUNS))
    if not values:
        return message.format()
    message, values = fitted(message, values)
    return message.format_map(each_isolated(values))


@cache
def _translations(language: str) -> gettext.NullTranslations:
    # The rules are read now, so that the site downloads them with the catalogue.
    _list_rules(language)
    _name_rules(language)
    if language not in languages()[1:]:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(BytesIO(compiled_catalogue(language)))


def language_spoken() -> str:
    """The code of the current language, which `speaking` sets."""
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate everything inside the block into one language. Each seat can have its own."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@lru_cache(maxsize=4096)
def _look_up(catalogue: gettext.NullTranslations, context: str, message: str) -> str:
    return catalogue.pgettext(context, message) if context else catalogue.gettext(message)


def translate(context: str, message: str) -> str:
    return _look_up(_translations(_language.get()), context, message)


def _(message: str, /, **values: object) -> str:
    """Translate a message, then fill its `{placeholders}`. Braces in the values stay as text."""
    translated = translate("", message)
    return _filled(translated, values) if values or "{" in translated else translated


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, but picks the singular or plural for `count`, which also fills `{count}`."""
    message = _translations(_language.get()).ngettext(one, many, count)
    return _filled(message, {"count": count, **values})


def listed(items: Iterable[object]) -> str:
    """Join items as a sentence would: "a, b and c"."""
    *first, last = [str(item) for item in items] or [""]
    if not first:
        return isolated(last)
    special = (rule.joining for rule in _list_rules(_language.get()) if rule.before.match(last))
    joining = next(special, None) or translate("", "{first} and {last}")
    others = [_filled(", {name}", {"name": item}) for item in first[1:]]
    joining, values = fitted(joining, {"last": last})
    return joining.format(first=isolated(first[0]) + "".join(others), **each_isolated(values))


def signed(number: int) -> str:
    """The number with its sign, such as "+1" or "−2". Zero has none."""
    return f"{number:+}".replace("-", "−") if number else "0"


@lru_cache(maxsize=1024)
def _whole_percent(part: int, of: int) -> int:
    whole = round(Fraction(100 * part, of))
    return min(max(whole, 1), 99) if 0 < part < of else whole


def percent(chance: Fraction) -> str:
    """A whole percentage. Only the impossible rounds to 0%, and only the certain to 100%."""
    return _("{number}%", number=_whole_percent(chance.numerator, chance.denominator))
