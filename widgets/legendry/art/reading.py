"""Splits a name or a description into plain words, and finds the ones that say what it is."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from legendry.art.vocabularies import small_words

_TOKEN = re.compile(r"(\w+)(['’]s\b)?|[.;:!?,\n]")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_STOPS = frozenset(".;!?\n")


class Word(NamedTuple):
    text: str
    subject: bool  # It is in the opening phrase: "forest temple" in "forest temple by a lake".
    denied: bool  # As in "no beard".


def unaccented(word: str) -> str:
    """The word without its accents, unless they are all that tells it from another word."""
    if word.isascii() or word in small_words()["accented"]:
        return word
    return unicodedata.normalize("NFKD", word).translate(_ACCENTS)


def words_of(text: str, *, is_name: bool) -> Iterator[Word]:
    small = small_words()
    subject, denied, before = True, False, ""
    for token in _TOKEN.finditer(unicodedata.normalize("NFC", text).lower()):
        word = unaccented(token[1] or token[0])
        if word in small["links"] or (not is_name and _ends_subject(word, before)):
            subject = False
        # Whoever owns the subject is not the subject: "the Queen's goat".
        yield Word(word, subject and not token[2], denied)
        denied = word in small["denials"] or (denied and word in small["articles"])
        before = word


def _ends_subject(word: str, before: str) -> bool:
    """Whether a description's opening phrase ends here: at "keeps a" or "loves her", not "is a"."""
    small = small_words()
    if word in small["articles"]:
        return before != "" and before not in small["being"]
    return word in _STOPS or word in small["possessives"]
