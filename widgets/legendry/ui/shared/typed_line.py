"""Reading a typed line: what its character says, an aside, or free dice."""

import re
from typing import NamedTuple

from legendry.rules.refusal import Refusal, need
from legendry.rules.table_talk.asides import SayAside
from legendry.rules.table_talk.free_dice import MOST_DICE, RollFreeDice, limits_of_free_dice
from legendry.words import _, is_blank

_ROLL = re.compile(r"/r(?:oll)?(?:\s+|$|(?=\d))", re.IGNORECASE)
_TERM = re.compile(r"\s*([-+−]?)\s*(?:(\d*)d(\d+)|(\d+))(?![^\s+−-])", re.ASCII | re.IGNORECASE)
_WHISPER = re.compile(r"/(?:w|whisper|dm|pm|msg|tell)\s", re.IGNORECASE)
"""How other chats begin a private line, which must not be sent to everyone by mistake."""
_OUT_OF_CHARACTER = re.compile(r"ooc\s*:", re.IGNORECASE)
_ASIDE = re.compile(r"[ \t]?(?<!:)\(\((.*?)\)\)(?!\))", re.DOTALL)
"""Brackets after a colon are a sad face."""


class TypedLine(NamedTuple):
    in_character: str
    outside_the_story: SayAside | RollFreeDice | None = None


def _free_dice(formula: str, whisper_to: str) -> RollFreeDice:
    """Read dice and numbers that are joined by signs. Any words after them are the reason."""
    sides: list[int] = []
    bonus = place = 0
    while (term := _TERM.match(formula, place)) and (term[1] or not place):
        sign, count, die, number = term.groups()
        if number:
            bonus += int(number) if sign in ("", "+") else -int(number)
        elif sign in ("", "+"):
            need(1 <= int(count or 1) <= MOST_DICE, limits_of_free_dice())
            sides += [int(die)] * int(count or 1)
        else:
            break
        place = term.end()
    reason = formula[place:].strip()
    if not sides or re.match(r"[-+−*/x×]\s*(\d|d\d|$)", reason):
        raise Refusal(_("To roll dice, type them like this: /r 2d6+1"))
    return RollFreeDice(sides=tuple(sides), bonus=bonus, reason=reason, whisper_to=whisper_to)


def read_line(text: str, whisper_to: str = "") -> TypedLine:
    """Raises `Refusal` for `/r` with no dice, and for `/w`. Any other `/` is only text."""
    need(
        whisper_to or not _WHISPER.match(text),
        _("That was not sent. To whisper, tap the face beside the box, and then Whisper."),
    )
    if roll := _ROLL.match(text):
        return TypedLine("", _free_dice(text[roll.end() :], whisper_to))
    if start := _OUT_OF_CHARACTER.match(text):
        return TypedLine("", SayAside(text=text[start.end() :], whisper_to=whisper_to))
    if text.startswith("((") and "))" not in text:
        return TypedLine("", SayAside(text=text[2:].removesuffix(")"), whisper_to=whisper_to))
    aside = " ".join(one.strip() for one in _ASIDE.findall(text))
    if is_blank(aside):
        return TypedLine(text)
    return TypedLine(_ASIDE.sub("", text).strip(), SayAside(text=aside, whisper_to=whisper_to))
