"""Decodes a pack's file and cleans its text for parsing."""

import json
import re
from pathlib import Path

from legendry.rules.packs.problems import BadPack, Problem
from legendry.rules.shelf import LARGEST_PACK, LARGEST_TEXT, too_large
from legendry.words import _

PICTURES = "pictures"
"""The top-level key under which a pack has its pictures."""
_MAY_HAVE_PICTURES = re.compile(rf"{PICTURES}[\"' ]*:", re.IGNORECASE)
_ODD_INDENT = re.compile(r"^[ -]*(?:\w+:)?[\u00a0\u2000-\u200b\u202f\u3000]")
_JSON_ESCAPE = re.compile(r"\\\\|\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})")
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
)


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def may_have_pictures(text: str) -> bool:
    """A quick look, which spares a pack that has none from being parsed for them."""
    return bool(_MAY_HAVE_PICTURES.search(text))


def text_of(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_PACK + 1)
    if len(data) > LARGEST_PACK:
        raise BadPack.at(1, too_large())
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise BadPack.at(
            data.count(b"\n", 0, error.start) + 1,
            _("This is not UTF-8 text. Save the file as plain text, with the encoding UTF-8."),
        ) from None


def _joined_surrogates(escape: re.Match[str]) -> str:
    """Join an escaped surrogate pair, which JSON uses for an emoji and YAML does not accept."""
    return escape[0] if escape[0] == "\\\\" else str(json.loads(f'"{escape[0]}"'))


def cleaned(text: str) -> str:
    """The text with plain line ends and no byte-order mark.

    Raises `BadPack` if it is too large, or holds a control character or a special space as
    indentation.
    """
    if len(text) > LARGEST_PACK or (len(text) > LARGEST_TEXT and not may_have_pictures(text)):
        raise BadPack.at(1, too_large())
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    if found := _UNPRINTABLE.search(text):
        reason = _("There is a control character here. A pack is a plain text file.")
        raise BadPack.at(line_at(text, found.start()), reason)
    if odd := [n for n, line in enumerate(text.split("\n"), 1) if _ODD_INDENT.match(line)]:
        reason = _("This line is spaced with a no-break or other special space. Use plain spaces.")
        raise BadPack(Problem(line, reason) for line in odd)
    return _JSON_ESCAPE.sub(_joined_surrogates, text) if text.lstrip().startswith("{") else text
