"""How the feed reads while Legendry runs the game: as a story, with its workings left out."""

import re
from collections.abc import Sequence
from itertools import takewhile

from legendry.rules.chair.chair import ChairTaken, Posed
from legendry.rules.talk import SeatsLine
from legendry.rules.telling import Telling
from legendry.table.story.feed import Line
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Group, Para, group
from legendry.ui.shared.sitting import Sitting
from legendry.words import _

_VERDICT = re.compile(r"(\w{1,12}[,.!…])(?:\s+|$)(.*)", re.DOTALL)
"""An answer that opens with one word and a stop, as “Yes, but…” does."""
_PASSAGES = ("chapter", "scene", "narration")


def _is_played(line: Line) -> bool:
    return bool(line.roll) or isinstance(line.event, SeatsLine)


def without_the_setup(lines: Sequence[Line]) -> list[Line]:
    """The lines, less the notes of a table's setting up and a first scene that is told again."""
    begins = next((n for n, line in enumerate(lines) if line.told.form == "chapter"), None)
    is_new = any(isinstance(line.event, ChairTaken) for line in lines)
    if begins is None or not is_new or any(map(_is_played, lines[:begins])):
        return [*lines]
    before = [
        one
        for one in lines[:begins]
        if one.told.form != "note" or isinstance(one.event, ChairTaken)
    ]
    told = {(one.told.label, one.told.text) for one in before if one.told.form == "scene"}
    after = (one for one in lines[begins + 1 :] if (one.told.label, one.told.text) not in told)
    return [*before, *after]


def has_the_opening(lines: Sequence[Line]) -> bool:
    """Whether Legendry takes the chair in these lines, before anyone has played."""
    unplayed = takewhile(lambda line: not _is_played(line), lines)
    return any(isinstance(line.event, ChairTaken) for line in unplayed)


def story_first(lines: Sequence[Line]) -> list[Line]:
    """The lines, with the note that Legendry runs the game put after the first passage."""
    unplayed = [*takewhile(lambda line: not _is_played(line), lines)]
    taken = next((n for n, one in enumerate(unplayed) if isinstance(one.event, ChairTaken)), None)
    told = (n for n, one in enumerate(unplayed) if one.told.form in _PASSAGES and one.told.text)
    first = next(told, None)
    ordered = [*lines]
    if taken is not None and first is not None and taken < first:
        ordered.insert(first, ordered.pop(taken))
    return ordered


def where_to_start(lines: Sequence[Line]) -> str:
    """The key of the line to read from when a page opens: the first of the latest passage."""
    story = [line for line in lines if line.is_story]
    taken = max((one.entry.number for one in lines if isinstance(one.event, ChairTaken)), default=0)
    if not story:
        return ""
    latest = story[-1].entry.number
    if latest <= taken and not any(map(_is_played, story)):
        return story[0].key
    return next(line.key for line in story if line.entry.number == latest)


def oracle_plate(told: Telling) -> Blocks:
    """An answer under its question, with a label that says whether it is only chance."""
    verdict = _VERDICT.fullmatch(told.text) if told.question else None
    strong, rest = verdict.groups() if verdict else ("", told.text)
    return Para("", "sign", icon="ask"), group(
        "",
        Para(told.question, "asks") if told.question else None,
        Para(rest, "typed", strong, formatted=True) if told.text else None,
        Para(told.label, "small"),
    )


def question_card(sitting: Sitting, posed: Posed, is_yours: bool) -> Group:
    """The story's question, with the face of whoever asks it."""
    view = sitting.view
    by = posed.by if view.has(posed.by) else ""
    picture = sitting.picture(by) if by else None
    whom = (
        _("A question for you")
        if is_yours
        else _("A question for {name}", name=view.name(posed.of))
    )
    return group(
        "put",
        parts.face(picture) or Para("", "face blank", icon="quill"),
        group(
            "",
            Para(f"· {whom}" if by else whom, "whom", view.name(by) if by else ""),
            Para(str(posed.text), "typed", formatted=True),
        ),
        key=f"put {posed.id}",
    )
