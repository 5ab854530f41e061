"""Legend of the Elements, told by evening."""

from legendry.chronicle.elements import counting
from legendry.chronicle.elements.opening import opening
from legendry.chronicle.elements.playbooks import is_ours, picks
from legendry.chronicle.narrator import Narrator
from legendry.rules.elements import book
from legendry.rules.elements.campaign.sessions import SessionEnded, SessionStarted
from legendry.rules.elements.heroes import counters, known_moves
from legendry.rules.elements.moves.shape import BasicMove, told_aloud
from legendry.rules.elements.ties import oaths, respect
from legendry.rules.elements.world import tags

PART = Narrator(
    opening=opening,
    opens_chapter=lambda event: isinstance(event, SessionStarted),
    closes_chapter=lambda event: isinstance(event, SessionEnded),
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
        "told_aloud": told_aloud,
        "picks": picks,
        "is_ours": is_ours,
    },
)
