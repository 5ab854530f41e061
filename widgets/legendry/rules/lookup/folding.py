"""Folding: removing the capitals and accents that a search ignores."""

import re
import unicodedata


def folded(text: str) -> str:
    """The text with no capitals or accents."""
    if text.isascii():
        return text.lower()
    plain = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(plain).lower()


def accented_words(text: str) -> list[str]:
    """The text's words in lower case, with their accents. A plus sign stays, since +3 is not 3."""
    return re.findall(r"\+?[^\W_]+", unicodedata.normalize("NFKC", text).lower())


def folded_words(text: str) -> list[str]:
    return accented_words(folded(text))
