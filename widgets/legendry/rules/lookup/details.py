"""Puts a rule entry's stat, outcomes and lists into words."""

from dataclasses import dataclass

from legendry.rules.model import Model
from legendry.rules.rulebook import Choice, Rulebook, RuleEntry
from legendry.words import _, listed


@dataclass(frozen=True)
class Details:
    """What an entry of any game says beyond its main text, in the current language."""

    stat: str
    """The stat that a move adds, or the moves that add a stat."""
    outcomes: dict[str, str]
    """The text of each outcome, by the id of the entry that names that result."""
    items: list[str]


def _worded(rules: Rulebook, entry: RuleEntry, part: Model) -> str:
    fields = dict(part)
    text, count = rules.say(fields["text"]), fields.get("choose", 0)
    if fields.get("id") in entry.numbers and isinstance(part, Choice):
        return _("{text}: {number}", text=text, number=entry.numbers[part.id])
    if fields.get("against_pc"):
        return _("{text} (against a player character)", text=text)
    if fields.get("chooser") == "target":
        return _("{text} They choose {count}.", text=text, count=count)
    if count > 1 and fields.get("up_to"):
        return _("{text} Choose up to {count}.", text=text, count=count)
    return _("{text} Choose {count}.", text=text, count=count) if count else text


def _stat(rules: Rulebook, entry: RuleEntry) -> str:
    if stat := getattr(entry, "stat", None):
        return _("Roll with {stat}.", stat=rules.name(stat))
    moves = [rules.name(move.id) for move in rules if getattr(move, "stat", None) == entry.id]
    return _("Added to {moves}.", moves=listed(moves)) if moves else ""


def details(rules: Rulebook, entry: RuleEntry) -> Details:
    """Gather an entry's details from its fields.

    A field that is named after another entry is an outcome. Each member of a list that has a `text`
    is an item.
    """
    fields = dict(entry)
    parts = (part for value in fields.values() if isinstance(value, tuple) for part in value)
    return Details(
        stat=_stat(rules, entry),
        outcomes={
            name: _worded(rules, entry, value)
            for name, value in fields.items()
            if name in rules and isinstance(value, Model)
        },
        items=[_worded(rules, entry, item) for item in parts if hasattr(item, "text")],
    )
