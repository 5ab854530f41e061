"""Joins SVG files into one picture.

A file may hold three kinds of gap. `<!--name-->` is a slot for another cutout. `var(--name)` is
a colour or a figure. `#name` that no element defines is a prop, fetched from `props/name.svg`.
"""

import re
from collections.abc import Mapping
from functools import cache

from legendry.art.kit import ART_FOLDER, Kind

_SLOT = re.compile(r"<!--([a-z-]+)-->")
_VARIABLE = re.compile(r"var\(--([a-z-]+)\)")
_USED = re.compile(r'(?:href="|url\()#([\w-]+)')
_DEFINED = re.compile(r' id="([\w-]+)"')


@cache
def _file(kind: Kind, name: str) -> str:
    return (ART_FOLDER / kind / f"{name}.svg").read_text(encoding="utf-8").replace("\n", "")


def cutout(kind: Kind, name: str) -> str:
    """The markup inside a file's `<svg>` element."""
    text = _file(kind, name)
    return text[text.index(">") + 1 : text.rindex("<")]


@cache
def cutout_if_any(kind: Kind, name: str) -> str:
    """Like `cutout`, but empty for an option that has no file, such as no beard."""
    return cutout(kind, name) if (ART_FOLDER / kind / f"{name}.svg").exists() else ""


def assemble(kind: Kind, slots: Mapping[str, str], variables: Mapping[str, object]) -> bytes:
    """Fill the slots and variables of the kind's `frame.svg`.

    No `var()` is left in the result, so that any viewer can show it.
    """
    svg = fill(_file(kind, "frame"), {**slots, "props": "<!--props-->"})
    svg = fill(svg, {"props": _props(kind, svg)})
    return _VARIABLE.sub(lambda variable: str(variables[variable[1]]), svg).encode()


def fill(svg: str, slots: Mapping[str, str]) -> str:
    return _SLOT.sub(lambda slot: slots[slot[1]], svg)


def _props(kind: Kind, svg: str) -> str:
    """Every prop that the picture uses, and those that they use."""
    props, defined, added = "", set(), svg
    while added:
        defined |= set(_DEFINED.findall(added))
        missing = sorted(set(_USED.findall(added)) - defined)
        defined.update(missing)
        added = "".join(cutout(kind, f"props/{name}") for name in missing)
        props += added
    return props
