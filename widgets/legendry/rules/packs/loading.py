"""Loading a pack at a table."""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event


class AddPack(GmCommand):
    """Takes the file's text, so that nothing reaches a table without being checked."""

    text: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        from legendry.rules.packs.reading import loaded  # Play starts without the reader.

        yield from loaded(turn, self.text)
