"""A story's opening is told when it is taken, and again when play begins. The feed shows one."""

from legendry.table.story.feed import Line


def with_one_opening(lines: list[Line]) -> list[Line]:
    """The lines, with the first scene's passages moved to where play begins by telling it again."""
    begins = next((n for n, line in enumerate(lines) if line.told.form == "chapter"), len(lines))
    before, after = lines[:begins], lines[begins:]
    again = next((one for one in after if one.told.form == "scene"), None)
    if again is None or again.entry.number != after[0].entry.number:
        return lines
    first = next((one for one in reversed(before) if one.told == again.told), None)
    if first is None or any(one.roll for one in before):
        return lines
    opening = [
        one
        for one in before
        if one.entry.number == first.entry.number
        and one.place >= first.place
        and one.told.form != "note"
    ]
    moved, place = {one.key for one in opening}, after.index(again)
    setup = (one for one in before if one.key not in moved)
    return [*setup, *after[: place + 1], *opening[1:], *after[place + 1 :]]


def begins_play(lines: list[Line]) -> bool:
    return any(line.told.begins_play for line in lines)


def is_just_begun(lines: list[Line]) -> bool:
    """Whether play has begun, and nothing has been told since."""
    newest = max((line.entry.number for line in lines), default=0)
    return any(line.told.begins_play and line.entry.number == newest for line in lines)


def without_setup_notes(lines: list[Line]) -> list[Line]:
    """The lines, less the notes of setting up once play has begun. The sheets hold what they say.

    If anyone rolled before that, the notes are of play, and they stay.
    """
    begins = next((n for n, line in enumerate(lines) if line.told.begins_play), 0)
    before = lines[:begins]
    if any(one.roll for one in before):
        return lines
    return [*(one for one in before if one.told.form != "note" or one.told.typed), *lines[begins:]]
