"""Gathering every message for translation: from Python, from templates and from shipped YAML."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from pydantic import BaseModel

from legendry.words.text import Shipped

PACKAGE = Path(__file__).parents[1]
SOURCES = [("**.py", "python"), ("**/templates/**", "jinja2.ext:babel_extract")]
KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2)}


def shipped_in(value: object) -> Iterator[Shipped]:
    if isinstance(value, Shipped):
        yield value
    elif isinstance(value, BaseModel):
        yield from shipped_in(dict(value))
    elif isinstance(value, dict):
        yield from shipped_in(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from shipped_in(item)


def extract(content: Iterable[object]) -> Catalog:
    """`content` is the loaded YAML, whose wording goes in with `id.field` as its context."""
    catalogue = Catalog(project="Legendry")
    for _file, _line, message, _comments, _context in extract_from_dir(
        PACKAGE, SOURCES, keywords=KEYWORDS
    ):
        catalogue.add(message)
    for text in shipped_in(list(content)):
        catalogue.add(text.english, context=text.context or None)
    return catalogue
