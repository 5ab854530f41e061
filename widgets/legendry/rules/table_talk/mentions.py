"""Finding whom a line calls with `@`."""

import re
from collections import defaultdict

from legendry.rules.lookup.folding import folded
from legendry.rules.seats import seat_name
from legendry.rules.state import GM, Seat, State

_AT = re.compile(r"(?<![a-z0-9])@")
"""An `@` that is not inside an e-mail address."""
SHORTEST_WORD = 3


def _seats_by_name(state: State) -> dict[str, set[str]]:
    """Each seat under its own name and its characters', and under any word that only it has."""
    whole: defaultdict[str, set[str]] = defaultdict(set)
    for seat in state.all(Seat):
        if not seat.removed:
            heroes = (state.name(id) for id in seat.characters if state.has(id))
            for name in (seat_name(state, seat), *heroes):
                whole[folded(name.casefold())].add(GM if seat.is_gm else seat.id)
    by_word: defaultdict[str, set[str]] = defaultdict(set)
    for name, seats in whole.items():
        for word in re.findall(rf"\w{{{SHORTEST_WORD},}}", name):
            by_word[word] |= seats
    return {word: seats for word, seats in by_word.items() if len(seats) == 1} | whole


def mentioned(state: State, text: str) -> tuple[str, ...]:
    """The seats that a line calls, with `GM` for whoever runs the game. Accents do not matter."""
    if "@" not in text:
        return ()
    seats, found = _seats_by_name(state), set()
    for rest in _AT.split(folded(text.casefold()))[1:]:
        fitting = (name for name in seats if re.match(rf"{re.escape(name)}(?![a-z0-9])", rest))
        found |= seats.get(max(fitting, key=len, default=""), set())
    return tuple(sorted(found))
