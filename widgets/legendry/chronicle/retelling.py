"""Turns a line of the feed into the chronicle's blocks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from legendry.chronicle.blocks import Block, sentence
from legendry.rules.chair.chair import Attempted, AttemptNoted, attempt_for, chair_of
from legendry.rules.revisions import revision_of, words_key
from legendry.rules.state import View
from legendry.table.story.feed import Line
from legendry.table.story.revised import reworded
from legendry.words import _, listed


@dataclass(frozen=True)
class Choices:
    """What a reader has asked for."""

    secrets: bool = False
    whispers: bool = False
    own_words: bool = False
    """Whether to keep only the headings and what people at the table typed."""
    revising: bool = False
    """Whether to show each line separately for editing, including those that are left out."""


def _spoken_block(line: Line) -> Block:
    told = line.told
    if told.form == "speech":
        return Block("speech", told.text, f"{told.label} {told.whisper}".strip(), shows=told.about)
    if told.form in ("chorus", "previously", "oracle"):
        return Block("voice", told.text, told.label, told.question)
    if told.form == "note":
        return Block("secret" if line.secret else "more", sentence(told.text))
    return Block("prose", told.text, question=told.question)


def _blocks_of(line: Line, own_words: bool) -> Iterator[Block]:
    told = line.told
    if roll := line.roll:
        if not own_words:
            yield Block("prose", roll.prose)
    elif told.form == "chapter":
        yield Block("chapter", told.label)
    elif told.form == "scene":
        yield Block("scene", told.label, shows=told.about)
        if told.typed or not own_words:
            yield Block("prose", told.text)
    elif told.form == "handout":
        yield Block("note", told.label, shows=told.about)
        yield Block("voice", told.text)
    elif told.form == "oracle" and not told.text:  # A person's speech gives the answer.
        yield Block("prose", "" if own_words else told.question)
    elif told.typed or not own_words:
        yield replace(_spoken_block(line), formatted=told.typed and told.form != "note")


def _blocks_by_legendry(line: Line, now: View) -> Iterator[Block]:
    """Where Legendry tells the story, dice and changes are asides, and its passages are the prose.

    A roll for a written approach is not retold, since the approach and its result say it better.
    """
    roll = line.roll
    if roll and attempt_for(now, line.event.roll_id or ""):
        faces = listed(str(die.face) for die in roll.dice)
        rolled = _("{what} · rolled {faces}", what=roll.what or roll.names, faces=faces)
        yield Block("note", rolled)
        return
    for block in _blocks_of(line, own_words=False):
        text = block.text if line.told.typed else block.text.removesuffix(_("What do you do?"))
        yield replace(
            block, text=text.rstrip(), kind="note" if block.kind == "more" else block.kind
        )


def without_false_starts(lines: Sequence[Line], now: View) -> Iterator[Line]:
    """Leave out an approach whose roll was called off, and name none again beside its dice."""
    rolled, attempts = {line.event.roll_id for line in lines if line.roll}, set[str]()
    for line in lines:
        if isinstance(line.event, Attempted):
            noted = (one for one in line.entry.events if isinstance(one, AttemptNoted))
            ids = (one.attempt.id.removeprefix("attempt-") for one in noted)
            if not all(id in rolled or now.has(id) for id in ids):
                continue
            attempts.add(line.told.text)
        is_named = line.roll and line.roll.what in attempts
        yield replace(line, roll=line.roll._replace(what="")) if line.roll and is_named else line


def _revised(
    blocks: Iterable[Block], key: str, left_out: bool, now: View, choices: Choices
) -> Iterator[Block]:
    """Apply the revision under `key` to its blocks: leave them out, or add a paragraph after."""
    revision, filled = revision_of(now, key), [block for block in blocks if block.text]
    left_out = left_out or revision.left_out
    if filled and choices.revising:
        filled[-1] = replace(filled[-1], line=key)
        yield from (replace(block, left_out=left_out) for block in filled)
    elif not left_out:
        yield from filled
    if revision.added:
        yield Block("prose", revision.added)


def retold(line: Line, now: View, choices: Choices) -> Iterator[Block]:
    if not line.is_story or (line.told.whisper and line.secret and not choices.whispers):
        return
    line, left_out = reworded(line, now), revision_of(now, line.key).left_out
    if (roll := line.roll) and roll.words:
        words = Block("speech", roll.words, roll.speaker[1], shows=roll.speaker[0], formatted=True)
        yield from _revised([words], words_key(line.key), left_out, now, choices)
    by_legendry = chair_of(now) and not choices.own_words
    blocks = _blocks_by_legendry(line, now) if by_legendry else _blocks_of(line, choices.own_words)
    yield from _revised(blocks, line.key, left_out, now, choices)
