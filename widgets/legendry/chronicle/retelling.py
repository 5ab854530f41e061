"""A line of the feed as it reads in a book."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from legendry.chronicle.blocks import Block, sentence
from legendry.rules.revisions import revision_of
from legendry.rules.state import View
from legendry.table.feed import Line


@dataclass(frozen=True)
class Choices:
    """What a reader has asked for."""

    secrets: bool = False
    whispers: bool = False
    own_words: bool = False
    """Only what people at the table typed, under the headings."""
    revising: bool = False
    """Every line stands apart, those that are left out too."""


def _said(line: Line) -> Block:
    told = line.told
    if told.form == "speech":
        return Block("speech", told.text, f"{told.label} {told.whisper}".strip(), shows=told.about)
    if told.form in ("chorus", "previously"):
        return Block("voice", told.text, told.label, told.question)
    if told.form == "note":
        return Block("secret" if line.secret else "more", sentence(told.text))
    return Block("prose", told.text, question=told.question)


def _told(line: Line, own_words: bool) -> Iterator[Block]:
    told = line.told
    if roll := line.roll:
        if roll.words:
            yield Block("speech", roll.words, roll.speaker[1], shows=roll.speaker[0])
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
    elif told.typed or not own_words:
        yield _said(line)


def retold(line: Line, now: View, choices: Choices) -> Iterator[Block]:
    if not line.is_story or (line.told.whisper and line.secret and not choices.whispers):
        return
    revision, blocks = revision_of(now, line.key), [*_told(line, choices.own_words)]
    blocks = [block for block in blocks if block.text]
    if blocks and revision.wording:
        blocks[-1] = replace(blocks[-1], text=revision.wording)
    if blocks and choices.revising:
        blocks[-1] = replace(blocks[-1], line=line.key)
        yield from (replace(block, left_out=revision.left_out) for block in blocks)
    elif not revision.left_out:
        yield from blocks
    if revision.added:
        yield Block("prose", revision.added)
