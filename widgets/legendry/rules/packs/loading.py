"""Loading a pack at a table."""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event


class AddPack(GmCommand):
    """Load a pack. It carries the file's text, so that nothing reaches a table unchecked."""

    text: str
    as_story: bool = False
    """Whether its first adventure with scenes becomes the story of a table that has not begun."""
    with_heroes: bool = False
    """Whether to seat that story's ready-made heroes too."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        from legendry.rules.packs.reading import pack_events  # Imported late, to start sooner.

        yield from pack_events(
            turn, self.text, as_story=self.as_story, with_heroes=self.with_heroes
        )

    def pictures(self, game: str) -> dict[str, bytes]:
        """The pack's pictures by their hashes, which the table keeps beside its log."""
        from legendry.rules.packs.reading import read_whole
        from legendry.rules.packs.text import may_have_pictures

        return read_whole(self.text).pictures_for(game) if may_have_pictures(self.text) else {}
