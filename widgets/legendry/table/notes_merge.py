"""Several people typing in one text at once, with every character kept where its writer put it.

Each character has a number that it keeps for as long as it is there. An edit says which numbered
characters it began from, so it can be placed in a text that others have changed meanwhile.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress, count, islice, pairwise
from operator import sub
from typing import Annotated

from pydantic import NonNegativeInt, StringConstraints

from legendry.rules.model import Model
from legendry.words import LONGEST_TEXT

REMEMBERED_EDITS = 40
Runs = Annotated[str, StringConstraints(pattern=r"^(\d{1,12}\+\d{1,5} ?)*$", max_length=400_000)]
"""The numbers of a text's characters, as runs: `0+3 7+2` is 0, 1, 2, 7 and 8."""
_Character = tuple[int, str]
_WORDS = re.compile(r"[^\W\u2e00-\U0010ffff]+|.", re.DOTALL)
"""Scripts that put no spaces between words are taken a character at a time."""


def as_runs(numbers: Sequence[int]) -> str:
    steps = map(sub, numbers[1:], numbers)
    starts = [0, *compress(count(1), map((1).__ne__, steps)), len(numbers)] if numbers else []
    return " ".join(f"{numbers[start]}+{end - start}" for start, end in pairwise(starts))


def numbers_in(runs: str) -> list[int]:
    """The numbers that runs stand for. It stops once it is past the longest that a text can be."""
    numbers: list[int] = []
    for run in runs.split():
        first, _plus, length = run.partition("+")
        if len(numbers) > LONGEST_TEXT or not length.isdigit():
            break
        numbers += range(int(first), int(first) + int(length))
    return numbers


class Edit(Model):
    """What one person has made of a text since they last saw it."""

    was: str
    text: str
    numbers: Runs = ""
    """The numbers of the characters in `was`. If empty, they are found by comparing the texts."""
    untouched: tuple[NonNegativeInt, NonNegativeInt] = (LONGEST_TEXT, LONGEST_TEXT)
    """At most this many characters were left alone at the start, and at the end."""
    device: Annotated[str, StringConstraints(max_length=60)] = ""
    """An id that tells one person's pages apart."""
    id: str = ""
    """An edit that is sent again under the same id is made only once."""


@dataclass(frozen=True)
class Numbering:
    """The numbers of a text's characters, and who typed the latest of them."""

    runs: str = ""
    unused: int = 0
    """The lowest number that no character has had."""
    edits: Sequence[tuple[str, str, int, int]] = ()
    """For each recent edit: its id, its writer, and the range of numbers that it was given."""

    def was_typed_by(self, writer: str, number: int) -> bool:
        return any(by == writer and number in range(*given) for _id, by, *given in self.edits)

    @classmethod
    def afresh(cls, text: str) -> "Numbering":
        return cls(f"0+{len(text)}" if text else "", len(text))


def _renumbered(edit: Edit, numbers: list[int], fresh: Iterator[int]) -> list[int]:
    """For each character of the edited text, the number that it had before, or else a fresh one.

    Between the first change and the last only whole words count as kept, so that a word which
    was typed over another is all its writer's own.
    """
    from rapidfuzz.distance import Indel, Postfix, Prefix  # Not needed to start playing.

    old, new, (head, tail) = edit.was, edit.text, edit.untouched
    head = min(head, Prefix.similarity(old, new))
    tail = min(tail, Postfix.similarity(old[head:], new[head:]))
    before, after = (_WORDS.findall(text, head, len(text) - tail) for text in (old, new))
    source = iter(numbers[head:])
    of_words = [[next(source) for _character in word] for word in before]
    alike = Indel.opcodes(before, after).as_matching_blocks()
    kept = {run.b + step: of_words[run.a + step] for run in alike for step in range(run.size)}
    middle = [
        number
        for place, word in enumerate(after)
        for number in kept.get(place) or islice(fresh, len(word))
    ]
    return [*numbers[:head], *middle, *numbers[len(old) - tail :]]


def _numbers_of(edit: Edit, text: str, numbers: list[int], unused: int) -> list[int]:
    """The numbers of the text that an edit began from.

    Those that the edit gives are ignored if they do not fit this text, as when they come from
    another copy of the table.
    """
    given, characters = numbers_in(edit.numbers), dict(zip(numbers, text, strict=True))
    if len(set(given)) == len(given) == len(edit.was) and all(
        number < unused and characters.get(number, character) == character
        for number, character in zip(given, edit.was, strict=True)
    ):
        return given
    return _renumbered(Edit(was=text, text=edit.was), numbers, count(unused))


def _additions(
    edit: list[_Character], first: int, there: set[int]
) -> dict[int | None, list[_Character]]:
    """The new characters, by the number of the one that they follow. None is the very start."""
    added: dict[int | None, list[_Character]] = {}
    follows = None
    for number, character in edit:
        if number >= first:
            added.setdefault(follows, []).append((number, character))
        elif number in there:
            follows = number
    return added


def _with_edit(
    text: list[_Character],
    was: list[int],
    own: list[_Character],
    first: int,
    is_own: Callable[[int], bool],
) -> list[_Character]:
    """Make an edit in a text that others have changed meanwhile.

    Where two people add at one spot, whoever is carrying on from their own words goes first, so
    that nobody's word is split. Otherwise the later edit goes after the earlier.
    """
    added = _additions(own, first, {number for number, _character in text})
    seen, kept = set(was), {number for number, _character in own}
    result: list[_Character] = []
    waiting = added.get(None, [])
    for number, character in text:
        if number not in seen:
            result.append((number, character))
            continue
        result += [*waiting, (number, character)] if number in kept else waiting
        waiting = added.get(number, [])
        if waiting and is_own(number):
            result += waiting
            waiting = []
    return result + waiting


def merged(text: str, numbering: Numbering, edit: Edit, writer: str) -> tuple[str, Numbering, str]:
    """The text with the edit made in it, its numbering, and the numbers of the edit's own text."""
    numbers = numbers_in(numbering.runs)
    alone = edit.was == text and edit.numbers in ("", numbering.runs)
    was = numbers if alone else _numbers_of(edit, text, numbers, numbering.unused)
    again = next((first for id, _by, first, _end in numbering.edits if id and id == edit.id), None)
    first = max(numbering.unused, max(was, default=-1) + 1) if again is None else again
    own = _renumbered(edit, was, fresh := count(first))
    own_runs, unused = as_runs(own), next(fresh)
    if again is not None:
        return text, numbering, own_runs
    edits = [*numbering.edits, (edit.id, writer, first, unused)][-REMEMBERED_EDITS:]
    if alone:
        return edit.text, Numbering(own_runs, unused, edits), own_runs

    now, edited = [*zip(numbers, text, strict=True)], [*zip(own, edit.text, strict=True)]
    woven = _with_edit(now, was, edited, first, partial(numbering.was_typed_by, writer))
    runs = as_runs([number for number, _character in woven])
    return "".join(one for _number, one in woven), Numbering(runs, unused, edits), own_runs
