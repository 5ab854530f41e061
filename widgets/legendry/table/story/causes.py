"""Which roll an entry came of."""

from legendry.table.history import History


def roll_behind(history: History, number: int | None) -> int | None:
    """The entry with the dice that led to this one, however many answers lie between the two."""
    while number and history.reaches(number):
        entry = history.entry(number)
        if any(event.throws_dice for event in entry.events):
            return number
        number = entry.cause if (entry.cause or 0) < number else None
    return None
