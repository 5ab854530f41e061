"""Fits a name to the words before it, so that "people of The town" reads "people of the town"."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

NAME_PLACEHOLDERS = frozenset(
    {"name", "names", "other", "roller", "target", "giver", "receiver", "npc", "absent", "it"}
    | {"place", "community", "busiest", "quietest", "last"}
)
"""The placeholders that hold names. What fills any other is never changed."""

_PLACEHOLDER = re.compile(r"(\{\w+\})")


class NameRule(NamedTuple):
    """One item of a language's `names.yaml`: how the join between a message and a name changes."""

    before: re.Pattern[str]
    """Matches the end of the words that come before the name."""
    start: re.Pattern[str]
    """Matches the start of the name."""
    becomes: str
    """Replaces both matches. If it is empty, they are put in lower case."""

    @classmethod
    def read(cls, item: Mapping[str, str]) -> "NameRule":
        before = re.compile(f"(?:{item['before']})$")
        return cls(before, re.compile(item["start"]), item.get("becomes", ""))


def fitted_by(
    rules: Sequence[NameRule], message: str, values: dict[str, object]
) -> tuple[str, dict[str, object]]:
    """The message and its values, with the first rule that applies used at each name.

    The rest of a changed name gets a placeholder of its own, so that braces in it stay text.
    """
    if NAME_PLACEHOLDERS.isdisjoint(values):
        return message, values
    names = {f"{{{key}}}": str(values[key]) for key in NAME_PLACEHOLDERS.intersection(values)}
    if not any(rule.start.match(name) for name in names.values() for rule in rules):
        return message, values
    pieces, values = _PLACEHOLDER.split(message), dict(values)
    for index in range(1, len(pieces), 2):
        words, name = pieces[index - 1], names.get(pieces[index], "")
        for rule in rules:
            if (start := rule.start.match(name)) and (before := rule.before.search(words)):
                join = rule.becomes or (before[0] + start[0]).lower()
                pieces[index - 1] = words[: before.start()] + join
                pieces[index] = f"{{rest_{index}}}"
                values[f"rest_{index}"] = name[start.end() :]
                break
    return "".join(pieces), values
