"""Gathers every message for translation: from Python, from templates and from shipped YAML."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po
from pydantic import BaseModel

from legendry.words.catalogue import read_catalogue
from legendry.words.text import Shipped, Translated

PACKAGE = Path(__file__).parents[1]
SOURCES = [("**.py", "python"), ("**/templates/**", "jinja2.ext:babel_extract")]
KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2), "translate": ((1, "c"), 2)}
COMMON = "common"
RETIRED = "retired-stories.po"
"""Translates the stories that tables of formats 1 and 2 hold. No update changes this file."""

Key = tuple[str | tuple[str, ...], str | None]
"""A message, with its plural if it has one, and its context."""


def shipped_in(value: object) -> Iterator[Shipped]:
    """Every `Shipped` text at any depth inside models, mappings and lists."""
    if isinstance(value, Translated):
        return
    if isinstance(value, Shipped):
        yield value
    elif isinstance(value, BaseModel):
        yield from shipped_in(dict(value))
    elif isinstance(value, dict):
        yield from shipped_in(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from shipped_in(item)


def extract(content: Mapping[str, object]) -> dict[Key, str]:
    """Every message, with the name of the `.po` file that it belongs in.

    `content` is the loaded YAML for each file. A message in source code goes in the first file that
    is named after one of its folders. Any other, and any that two files share, goes in `COMMON`.
    """
    found: list[tuple[Key, str]] = [
        ((text.source, text.context or None), part)
        for part, loaded in content.items()
        for text in shipped_in(loaded)
    ]
    in_source = extract_from_dir(PACKAGE, SOURCES, keywords=KEYWORDS)
    for file, _line, message, _comments, context in in_source:
        part = next((part for part in content if part in Path(file).parts), COMMON)
        found.append(((message, context or None), part))
    parts: dict[Key, str] = {}
    for key, part in found:
        parts[key] = part if parts.get(key, part) == part else COMMON
    return parts


def update(folder: Path, messages: Mapping[Key, str]) -> int:
    """Update a language's files to hold `messages`, and return how many await translation.

    A message whose source text has changed counts as new, so no stale translation survives.
    """
    known = {(one.id, one.context): one.string for one in read_catalogue(folder)}
    catalogues: dict[str, Catalog] = {}
    for (message, context), part in messages.items():
        catalogue = catalogues.setdefault(part, Catalog(folder.name, fuzzy=False))
        catalogue.add(message, known.get((message, context)), context=context).flags.clear()
    folder.mkdir(parents=True, exist_ok=True)
    for part, catalogue in catalogues.items():
        with (folder / f"{part}.po").open("wb") as file:
            file.write(_header(catalogue).encode())
            write_po(file, catalogue, width=0, omit_header=True)
    return sum(not known.get(key) or not all(known[key] or ()) for key in messages)


def _header(catalogue: Catalog) -> str:
    """A `.po` header without dates, so that an update with no changes leaves the file the same."""
    fields = {
        "Language": catalogue.locale_identifier,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    lines = "".join(f'"{name}: {value}\\n"\n' for name, value in fields.items())
    return f'msgid ""\nmsgstr ""\n{lines}\n'
