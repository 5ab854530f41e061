"""Finding whom a line calls with `@`."""

import re
from collections import defaultdict

from legendry.rules.lookup.folding import folded
from legendry.rules.seats import all_seats, seat_name
from legendry.rules.state import GM, NO_NAMES, OwnNames, Seat, State

_AT = re.compile(r"(?<![a-z0-9])@")
"""An `@` that is not inside an e-mail address."""
SHORTEST_WORD = 3


def _seats_by_name(state: State, own_names: OwnNames) -> dict[str, set[str]]:
    """Each seat under all of its names, and under any word of them that only it has."""
    whole: defaultdict[str, set[str]] = defaultdict(set)
    for seat in state.all(Seat):
        if not seat.removed:
            heroes = (state.name(id) for id in seat.characters if state.has(id))
            for name in (seat_name(state, seat), *heroes):
                whole[folded(name.casefold())].add(GM if seat.is_gm else seat.id)
    for seat in all_seats(state):
        if own := own_names.get(seat.id):
            whole[folded(own.casefold())].add(GM if seat.is_gm else seat.id)
    by_word: defaultdict[str, set[str]] = defaultdict(set)
    for name, seats in whole.items():
        for word in re.findall(rf"\w{{{SHORTEST_WORD},}}", name):
            by_word[word] |= seats
    return {word: seats for word, seats in by_word.items() if len(seats) == 1} | whole


def mentioned(state: State, text: str, own_names: OwnNames = NO_NAMES) -> tuple[str, ...]:
    """The seats that a line calls, with `GM` for whoever runs the game. Accents do not matter."""
    if "@" not in text:
        return ()
    seats, found = _seats_by_name(state, own_names), set()
    for rest in _AT.split(folded(text.casefold()))[1:]:
        fitting = (name for name in seats if re.match(rf"{re.escape(name)}(?![a-z0-9])", rest))
        found |= seats.get(max(fitting, key=len, default=""), set())
    return tuple(sorted(found))
