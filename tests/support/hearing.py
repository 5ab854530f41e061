"""All that a seat can hear of a table."""

from legendry.table.story.telling import tellings


def heard_by(table, seat="host", last=200):
    """Each sentence, oldest first, the bookkeeping too."""
    view, undone = table.view(seat), table.history.undone
    entries = (entry for entry in table.entries(last) if entry.number not in undone)
    return [told.sentence for entry in entries for *_, told in tellings(entry, view)]
