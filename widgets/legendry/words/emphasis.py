"""The only markup in a typed line: `*emphasis*`, `_emphasis_`, and web addresses."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

_MARKUP = re.compile(
    r"(?P<link>\bhttps?://[A-Za-z0-9][^\s<>\"*\u200b-\u200f\u202a-\u202e\u2066-\u2069]*)"
    r"|(?<![A-Za-z0-9*])\*(?P<stars>[^\s*](?:[^*\n]*[^\s*])?)\*(?![A-Za-z0-9*])"
    r"|(?<![\w\\])_(?P<lines>[^\s_](?:[^_\n]*[^\s_])?)_(?!\w)"
)


class Span(NamedTuple):
    kind: Literal["text", "em", "link"]
    text: str


def _address(found: str) -> str:
    """A web address, less the punctuation of the sentence that it is in."""
    address = found.rstrip(".,;:!?'’”»…")
    return address if "(" in address else address.rstrip(").,;:!?")


def spans_of(text: str) -> Iterator[Span]:
    place = 0
    for found in _MARKUP.finditer(text):
        yield Span("text", text[place : found.start()])
        place = found.end()
        if found["link"]:
            yield Span("link", address := _address(found["link"]))
            place = found.start() + len(address)
        else:
            yield Span("em", found["stars"] or found["lines"])
    yield Span("text", text[place:])


def without_emphasis(text: str) -> str:
    """The words alone, for where they are read aloud or cannot be styled."""
    return "".join(span.text for span in spans_of(text)) if "*" in text or "_" in text else text
