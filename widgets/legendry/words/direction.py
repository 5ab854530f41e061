"""People's text may run right to left, or hold marks that turn the text around it."""

import re

ISOLATE, END = "\u2068", "\u2069"
_TURNS = re.compile(
    "[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ISOLATING = re.compile("[\u2066-\u2069]")


def isolated(text: str) -> str:
    """Fenced off if it could change the direction of its neighbours, and otherwise as it is."""
    if text.isascii() or not _TURNS.search(text):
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
