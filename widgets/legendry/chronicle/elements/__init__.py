"""Legend of the Elements, told by evening."""

from legendry.chronicle.elements import counting, telling
from legendry.chronicle.narrator import Narrator
from legendry.rules.elements import book, counters, known_moves, oaths, respect, tags
from legendry.rules.elements.moves import BasicMove
from legendry.rules.elements.sessions import SessionStarted

NARRATOR = Narrator(
    opening=telling.opening,
    opens_chapter=lambda event: isinstance(event, SessionStarted),
    teller=telling.Evening,
    count=counting.count,
    results=counting.results,
    sheet_helpers={
        "STATS": book.STATS,
        "SEVERITIES": tags.SEVERITIES,
        "BasicMove": BasicMove,
        "Counter": counters.Counter,
        "Respect": respect.Respect,
        "admirers": respect.admirers,
        "known_moves": known_moves.known_moves,
        "oaths_of": oaths.oaths_of,
        "severity_name": tags.severity_name,
        "tags_on": tags.tags_on,
    },
)
