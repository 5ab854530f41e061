"""What else goes when a part is removed: every mention of it."""

from typing import Any

from legendry.rules.workshop.directory import Directory
from legendry.rules.workshop.manuscript import (
    HANDLE,
    PART,
    Manuscript,
    Record,
    Spot,
    records_in,
    value_at,
)
from legendry.words import _, listed, ngettext, shortened

MOST_NAMED = 4


def handles_in(value: Any) -> set[str]:
    return {record[HANDLE] for _at, record in records_in(value) if HANDLE in record}


def mentions_of(pack: Record, at: Spot, gone: set[str]) -> list[Spot]:
    """The spots, outside `at`, that mention any of these handles. For a way, it is the way's."""
    found = Directory(value_at(pack, at[:2]) or {}, {}).insides if gone else []
    spots = (
        (*at[:2], *spot)
        for one in found
        for spot, _kind, mention in one.mentions
        if isinstance(mention, dict) and mention[PART] in gone
    )
    return [
        spot[:-1] if spot[-3] == "leads_to" else spot for spot in spots if spot[: len(at)] != at
    ]


def affected_by_removing(manuscript: Manuscript, at: Spot) -> str:
    """A sentence that names the parts which would lose a mention. It is empty if none would."""
    pack = manuscript.pack
    spots = mentions_of(pack, at, handles_in(value_at(pack, at)))
    parts = Directory(value_at(pack, at[:2]), {}).parts if spots else {}
    owners = dict.fromkeys(
        parts[one[3]].name if one[3] in parts else _("The adventure") for one in spots
    )
    names = [shortened(name) for name in owners]
    if (more := len(names) - MOST_NAMED) > 0:
        names[MOST_NAMED:] = [ngettext("{count} other part", "{count} other parts", more)]
    return _("It is also taken out of: {names}.", names=listed(names)) if names else ""
