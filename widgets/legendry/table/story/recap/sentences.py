"""Cutting typed text into sentences, in any script."""

import re
from collections.abc import Iterator, Sequence

from legendry.words import _, on_one_line
from legendry.words.emphasis import without_emphasis

_WIDE_STOPS = "\u3002\uff01\uff1f"
"""Those of Chinese and Japanese, which no space follows."""
_STOPS = f".!?…\u061f\u06d4\u0964\u0589\u1362{_WIDE_STOPS}"
"""With those of Arabic, Urdu, Hindi, Armenian and Amharic."""
_EACH_STOP = tuple(_STOPS)
_QUOTES = '"“”„«»「」『』'
_CLOSERS = "\"”“’'»)」』\u2069"
_BREAK = re.compile(rf"[{_STOPS}]+[{_CLOSERS}]*\s+|[{_WIDE_STOPS}]+[”」』]*|\n+")
_ABBREVIATION = re.compile(r"\b(?:[A-Z]|[A-Z][b-df-hj-np-tv-xz]{1,3}|Sra|Dra|Sta|Prof|Capt)\.\s+$")
_ASIDE = re.compile(r"\(\(.*?\)\)|\[.*?\]", re.DOTALL)


def sentences_of(text: str) -> Iterator[str]:
    """A text's sentences, without its asides in brackets. A quotation is never split."""
    text, start = _ASIDE.sub("", without_emphasis(text)), 0
    for found in _BREAK.finditer(text):
        piece = text[start : found.end()]
        if sum(map(piece.count, _QUOTES)) % 2 == 0 and not _ABBREVIATION.search(piece[-12:]):
            start = found.end()
            yield from _unless_blank(piece)
    yield from _unless_blank(text[start:])


def _unless_blank(piece: str) -> list[str]:
    return [" ".join(on_one_line(piece).split())] if any(map(str.isalnum, piece)) else []


def is_question(sentence: str) -> bool:
    """Whether a sentence asks the listeners something. One in quotation marks does not."""
    return sentence.rstrip("!").endswith(("?", "\u061f", "\uff1f"))


def is_ended(text: str) -> bool:
    return text.rstrip(_CLOSERS).endswith(_EACH_STOP)


def ended(text: str) -> str:
    """The text as a sentence, with a capital letter and a full stop."""
    text = text[:1].upper() + text[1:]
    return text if is_ended(text) else _("{sentence}.", sentence=text.rstrip(",;: "))


def within(sentences: Sequence[str], longest: int) -> str:
    """As many whole sentences as fit.

    The first comes first, since it says who is meant. The rest are taken from the end, where a
    speaker puts the point.
    """
    first, *rest = sentences
    if len(first) > longest:
        head = first[:longest]
        cut = head.rpartition(", ")[0]
        cut = cut if len(cut) > longest // 2 else head.rpartition(" ")[0] or head
        return f"{cut}…{_closing_quote(cut)}"
    room, kept = longest - len(first), list[str]()
    for one in reversed(rest):
        if len(one) < room:
            room -= len(one) + 1
            kept.insert(0, one)
        elif kept:
            break
    return " ".join(map(ended, [first, *kept])) if kept else first


def _closing_quote(text: str) -> str:
    """The mark that closes the quotation in which a text breaks off, if it does."""
    marks = [mark for mark in text if mark in _QUOTES]
    pairs = {"“": "”", "„": "“", "«": "»", "「": "」", "『": "』"}
    return pairs.get(marks[-1], marks[-1]) if len(marks) % 2 else ""
