"""What a recap knows of particular languages. In any other it goes by the form of a line."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from legendry.prepared import read_yaml
from legendry.rules.lookup.folding import folded
from legendry.words import language_spoken, languages

FOLDER = Path(__file__).with_name("phrases")
COMMON_SHARE = 0.08
"""The share of a text that a language's commonest words make up, at least, if it is in that one."""


class Language(NamedTuple):
    """One file in `phrases/`."""

    common: frozenset[str]
    """The commonest words, by which a text is known to be in this language."""
    table_talk: re.Pattern[str]
    """What is said only about the game or the room, and never in the story."""
    doubtful: re.Pattern[str]
    """What is table talk in a line that shows no other sign of being story."""
    aim: re.Pattern[str]
    """How a phrase starts if it can follow "manages to"."""
    decides: re.Pattern[str]
    """What is said in agreeing, refusing or promising."""
    pointing: frozenset[str]
    """The words that stand for someone or something that was named earlier."""
    definite: frozenset[str]
    """The articles of a thing that the listener already knows."""
    indefinite: frozenset[str]
    """The articles of a thing that is new."""


def _any_of(patterns: Sequence[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)")


@cache
def known() -> dict[str, Language]:
    files = {code: FOLDER / f"{code}.yaml" for code in languages()}
    read = {code: read_yaml(file) for code, file in files.items() if file.exists()}
    return {
        code: Language(
            frozenset(one["common"]),
            _any_of(one["table_talk"]),
            _any_of(one["doubtful"]),
            re.compile(one["aim"], re.VERBOSE),
            _any_of(one["decides"]),
            frozenset(one["pointing"]),
            frozenset(one["definite"]),
            frozenset(one["indefinite"]),
        )
        for code, one in read.items()
    }


def plain(text: str) -> str:
    """A text as the files' patterns expect it."""
    return text.lower() if text.isascii() else folded(text.replace("’", "'")).lower().lstrip("¿¡")


def languages_of(words: Sequence[str]) -> dict[str, Language]:
    """The known languages that these words are in."""
    return {
        code: one
        for code, one in known().items()
        if sum(word in one.common for word in words) >= COMMON_SHARE * len(words)
    }


def readers_among(found: dict[str, Language]) -> Language | None:
    return found.get(language_spoken())
