"""Finds what a character does in a line that their player typed, by the lists in `deeds/`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from legendry.prepared import read_yaml
from legendry.rules.lookup.folding import accented_words, folded
from legendry.rules.lookup.language import file_for_language
from legendry.rules.model import Model

GAP = "..."
"""In a phrase, this stands for a few words or for none."""
LONGEST_GAP = 5
QUOTED = re.compile(r'"[^"]*"?|“[^”]*”?|«[^»]*»?|\([^)]*\)?')
"""Speech and remarks in brackets, whether or not they have been closed yet."""
PUNCTUATION = re.compile(r"[.,;:!?¡¿…—\n]+")


class DeedWords(Model):
    """One file in `deeds/`."""

    actors: str = ""
    """Words such as "I", one of which must come before the verb. Some languages need none."""
    joiners: str = ""
    """Words that begin another clause about the same person."""
    leading: str = ""
    """The only words that may come before the verb, such as "try to". "Not" is never one."""
    endings: dict[str, str]
    """For each ending of a listed verb, the endings that may take its place."""
    addressed: dict[str, str] = Field(default_factory=dict)
    """For each ending of a typed verb, those that it has where a move's text says "you"."""
    not_deeds: str = ""
    """Phrases that only look like deeds, divided by commas."""
    deeds: dict[str, str]
    """Phrases that begin with a verb, under the words that the search is asked for them."""
    left_alone: dict[str, tuple[str, ...]]
    """For each game, the deeds that call for no one move in it."""


class Clause(NamedTuple):
    """A clause whose subject is the player's character."""

    words: list[str]
    """Its words, from the verb on."""
    deed: str
    """What to ask the search. It is empty if the verb is not a listed deed."""


class _Phrase(NamedTuple):
    rest: re.Pattern[str]
    """What must follow the verb."""
    deed: str


def _pattern(words: Sequence[str]) -> re.Pattern[str]:
    gap = rf"(?:\S+ ){{0,{LONGEST_GAP}}}"
    return re.compile("".join(gap if one == GAP else f"{re.escape(folded(one))} " for one in words))


def _spellings(words: str) -> set[str]:
    """The words with their accents and without. Any other accent makes another word."""
    return {*words.split(), *folded(words).split()}


def _forms(verb: str, endings: dict[str, str]) -> set[str]:
    forms = (
        verb.removesuffix(ending) + other
        for ending, others in endings.items()
        if verb.endswith(ending)
        for other in others.split()
    )
    return _spellings(" ".join((verb, *forms)))


class DeedReader:
    """Reads the lines of one language."""

    def __init__(self, known: DeedWords) -> None:
        self.left_alone = known.left_alone
        self._addressed = known.addressed
        self._actors = _spellings(known.actors)
        self._joiners = _spellings(known.joiners)
        self._leading = _spellings(known.leading)
        self._phrases: dict[str, list[_Phrase]] = defaultdict(list)
        # The first phrase to match is taken, so the false ones come first.
        for deed, phrases in {"": known.not_deeds, **known.deeds}.items():
            for verb, *rest in filter(None, map(str.split, phrases.split(","))):
                phrase = _Phrase(_pattern(rest), deed)
                for form in _forms(verb, known.endings):
                    self._phrases[form].append(phrase)

    def as_addressed(self, verb: str) -> set[str]:
        """A typed verb, and the forms that it may have in a move's text."""
        return _forms(verb, self._addressed)

    def _deed(self, words: Sequence[str]) -> str | None:
        """The deed that the words begin with: empty for a false one, and None if it is unlisted."""
        rest = "".join(f"{folded(word)} " for word in words[1:])
        phrases = self._phrases.get(words[0], ())
        return next((one.deed for one in phrases if one.rest.match(rest)), None)

    def _split(self, words: Sequence[str]) -> list[list[str]]:
        clauses: list[list[str]] = [[]]
        for word in words:
            if word in self._joiners:
                clauses.append([])
            else:
                clauses[-1].append(word)
        return clauses

    def clauses(self, line: str) -> Iterator[Clause]:
        """The clauses in which the character acts. Words between asterisks need no "I"."""
        for part in PUNCTUATION.split(QUOTED.sub(".", line)):
            acting = not self._actors or part.lstrip().startswith("*")
            for words in self._split(accented_words(part)):
                for place, word in enumerate(words):
                    deed = self._deed(words[place:])
                    if deed is None and word in self._leading:
                        acting = acting or word in self._actors
                        continue
                    if acting:
                        yield Clause(words[place:], deed or "")
                    break


@cache
def deed_reader(language: str) -> DeedReader:
    file = file_for_language(Path(__file__).parent / "deeds", language)
    return DeedReader(DeedWords(**read_yaml(file)))
