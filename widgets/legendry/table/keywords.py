"""Text as the campaign's search sees it, both in its index and in what is typed."""

import re
from unicodedata import normalize

from legendry.rules.lookup.folding import folded

_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese and Khmer.
    "\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\U00020000-\U000323af"  # Chinese and Japanese.
    "\uac00-\ud7a3"  # Korean, which joins its particles to its words.
)
_WORD = re.compile(r"[^\W_\u19b0-\u19c9\u1cf2\u1cf3]+")
"""One word. The few letters left out are gaps to SQLite, which refuses a word with a gap in it."""
_TYPOGRAPHY = re.compile("[\u2010-\u2027]")
"""Dashes and curly quotes. Without them most English is ASCII, which needs no slow folding."""
_ALIKE = str.maketrans("\u0671\u0649\u06cc\u06a9\u0629", "\u0627\u064a\u064a\u0643\u0647", "\u0640")
"""Arabic letters that are typed for one another, and the stroke that only stretches a word."""


def _in_pairs(run: re.Match[str]) -> str:
    return "".join(f" {run[0][start : start + 2]} " for start in range(len(run[0])))


def words_of(text: str) -> list[str]:
    """The words of a text, with no capitals, accents or hamzas.

    A script that puts no spaces between its words gives every pair of neighbouring characters.
    """
    if not text.isascii() and not (text := _TYPOGRAPHY.sub(" ", text)).isascii():
        plain = normalize("NFC", folded(text)).casefold().translate(_ALIKE)
        text = re.sub(rf"(?:[{_UNSPACED}](?<=\w))+", _in_pairs, plain)
    return _WORD.findall(text.lower())
