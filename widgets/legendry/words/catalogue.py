"""Look messages up in the catalogue of the language being spoken."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).parent / "locales"
DOMAIN = "legendry"

_language = ContextVar("language", default="en")


@cache
def _translations(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES, [language], fallback=True)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything inside the block in one language, so that each seat can have its own."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def translate(context: str, message: str) -> str:
    catalogue = _translations(_language.get())
    return catalogue.pgettext(context, message) if context else catalogue.gettext(message)


def _(message: str, /, **values: object) -> str:
    """Translate a message, then fill its `{placeholders}`. The values are never read as one."""
    return translate("", message).format(**values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, in the form that suits the number, which fills `{count}`."""
    return _translations(_language.get()).ngettext(one, many, count).format(count=count, **values)


def listed(items: Iterable[object]) -> str:
    """Join as a sentence would: "a, b and c"."""
    *first, last = [str(item) for item in items] or [""]
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(chance: Fraction) -> str:
    """A whole percentage that says 0 or 100 only of what is impossible or certain."""
    whole = round(chance * 100)
    return _("{number}%", number=min(max(whole, 1), 99) if 0 < chance < 1 else whole)
