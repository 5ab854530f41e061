"""Keeps right-to-left text and Unicode direction marks from reordering the text around them."""

import re

ISOLATE, END = "\u2068", "\u2069"
_CHANGES_DIRECTION = re.compile(
    "[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ISOLATING = re.compile("[\u2066-\u2069]")


def isolated(text: str) -> str:
    """Wrap the text in Unicode isolate marks, if it could change its neighbours' direction.

    Unpaired isolate marks inside it are balanced, so that it cannot end the wrapping early.
    """
    if text.isascii() or not _CHANGES_DIRECTION.search(text):
        return text
    depth = 0

    def balanced(mark: re.Match[str]) -> str:
        nonlocal depth
        if mark[0] == END and not depth:
            return ""
        depth += -1 if mark[0] == END else 1
        return mark[0]

    return f"{ISOLATE}{_ISOLATING.sub(balanced, text)}{END * (depth + 1)}"


def each_isolated(values: dict[str, object]) -> dict[str, object]:
    return {name: isolated(one) if isinstance(one, str) else one for name, one in values.items()}
