"""Text as a search sees it."""

import re
import unicodedata


def folded(text: str) -> str:
    """With no capitals or accents."""
    if text.isascii():
        return text.lower()
    plain = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(plain).lower()


def spelt_words(text: str) -> list[str]:
    """With their accents. A plus sign stays, since +3 is not 3."""
    return re.findall(r"\+?[^\W_]+", unicodedata.normalize("NFKC", text).lower())


def folded_words(text: str) -> list[str]:
    return spelt_words(folded(text))
