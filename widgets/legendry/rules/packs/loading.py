"""Loading a pack at a table."""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event


class AddPack(GmCommand):
    """Load a pack. It carries the file's text, so that nothing reaches a table unchecked."""

    text: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        from legendry.rules.packs.reading import pack_events  # Imported late, to start sooner.

        yield from pack_events(turn, self.text)
