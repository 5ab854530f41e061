"""Taking a name, a title or a want out of a line that someone typed.

Every language's words are tried, since people do not always type in the language of their page.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from legendry.rules.model import Model

LONGEST_NAME = 48
_CLAUSE_END = re.compile(r"[,;:!?…(]|(?<=\w{4})\.(?:\s|$)|\s[-\u2013—]\s|[。、]")


class Grammar(Model):
    """`words-<language>.yaml`."""

    verbs: tuple[str, ...]
    """The verbs of wanting."""
    fillers: tuple[str, ...]
    """Words that may stand between a name and its verb, and are no part of the name."""
    modifiers: tuple[str, ...]
    """Words before the verb, such as “not”, without which the want would be misread."""
    prepositions: tuple[str, ...]
    """Words that belong to the verb, as in “longs for”."""
    unnamed: tuple[str, ...]
    """Subjects that name nobody."""


@cache
def _grammars() -> list[Grammar]:
    return [Grammar.shipped(path) for path in sorted(Path(__file__).parent.glob("words-*.yaml"))]


def _any_of(words: Iterable[str]) -> str:
    """A pattern for any of these as a whole word. With no words, it matches nothing."""
    return rf"(?<![\w-])(?:{'|'.join(map(re.escape, words)) or '(?!)'})(?![\w-])"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def head_of(line: str) -> str:
    """The line's first clause, if that is short enough to be a name. Otherwise nothing."""
    head = _CLAUSE_END.split(line.lstrip("¿¡"))[0].strip(" .")
    return capitalised(head) if len(head) <= LONGEST_NAME else ""


def _split(line: str, grammar: Grammar) -> tuple[str, str] | None:
    verbs = _any_of(grammar.verbs)
    # A verb with a capital in the middle of a line is part of a name, as in “The Want Collector”.
    found = re.search(verbs, line) or re.search(verbs, line, re.IGNORECASE)
    if not found:
        return None
    subject, want = line[: found.start()].strip(), line[found.end() :].strip(" :,.")
    words, between = subject.split(), []
    while words and words[-1].casefold() in (*grammar.fillers, *grammar.modifiers):
        between.append(words.pop().casefold())
    subject, modified = " ".join(words), set(between) & set(grammar.modifiers)
    want = re.sub(rf"^{_any_of(grammar.prepositions)}\s+", "", want)
    name = "" if subject.casefold() in grammar.unnamed else head_of(subject)
    return name, capitalised(line if modified else want)


def name_and_want(line: str) -> tuple[str, str]:
    """Who is named in “X wants Y”, and what they want. Either is empty if it cannot be told."""
    splits = [split for grammar in _grammars() if (split := _split(line, grammar))]
    if splits:
        return min(splits, key=lambda split: (not split[0], len(split[0])))
    name, colon, want = line.partition(":")
    if colon:
        return head_of(name), capitalised(want.strip(" ."))
    return (head_of(line), "") if len(line.split(",")[0].split()) <= 4 else ("", line)
