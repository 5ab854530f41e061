"""Which language a visitor gets."""

import re

from legendry.chronicle.languages import languages

_WISH = re.compile(r"([A-Za-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?")


def language_for(asked: str, accept_language: str) -> str:
    """The one named in the address, or else the browser's favourite of those that we have."""
    wishes = [(code, float(weight or 1)) for code, weight in _WISH.findall(accept_language)]
    liked = [code for code, weight in sorted(wishes, key=lambda wish: -wish[1]) if weight]
    codes = (code.lower() for code in (re.split("[-_]", asked)[0], *liked))
    return next((code for code in codes if code in languages()), languages()[0])
