"""The feed's lines with the chronicle's revisions applied, for whatever retells the story."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from legendry.rules.revisions import revision_of, words_key
from legendry.rules.state import View
from legendry.table.story.feed import Line


def reworded(line: Line, now: View) -> Line:
    """A line in its revised wording, if it has any, whether or not it is left out."""
    wording = revision_of(now, line.key).wording
    if roll := line.roll:
        words = roll.words and (revision_of(now, words_key(line.key)).wording or roll.words)
        return replace(line, roll=roll._replace(words=words, prose=wording or roll.prose))
    if not wording:
        return line
    told = line.told
    if told.form == "chapter" or not told.text:
        return replace(line, told=replace(told, label=wording))
    return replace(line, told=replace(told, text=wording, typed=True))


def as_revised(lines: Iterable[Line], now: View) -> Iterator[Line]:
    """The lines of the story in their new wording, without those that are left out."""
    for line in lines:
        if line.is_story and not revision_of(now, line.key).left_out:
            kept = reworded(line, now)
            if kept.roll and revision_of(now, words_key(line.key)).left_out:
                kept = replace(kept, roll=kept.roll._replace(words=""))
            yield kept
