"""What an adventure may name besides its own parts: the rest of its pack, and each game's terms."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.map import Flaw
from legendry.rules.packs.formats import formats
from legendry.rules.packs.story.making import Terms
from legendry.rules.registry import GAMES, cover_of
from legendry.rules.shelf import Item


@dataclass(frozen=True)
class Surroundings:
    items: Mapping[str, tuple[Item, ...]] = field(default_factory=dict)
    """The pack's items, by game."""
    pictures: Mapping[str, str] = field(default_factory=dict)
    """The hash of each of the pack's pictures, by its name."""

    def terms(self) -> Terms:
        return {
            "game": lambda: ((game, [cover_of(game).name]) for game in GAMES),
            "picture": lambda: ((hashed, [name]) for name, hashed in self.pictures.items()),
            **{
                kind: partial(terms, self.items.get(form.game, ()))
                for form in formats()
                for kind, terms in form.terms.items()
            },
        }

    def flaws(self, adventure: Adventure) -> Iterator[Flaw]:
        """What each game finds wrong with its own keys."""
        for form in formats():
            yield from form.adventure_flaws(adventure, self.items.get(form.game, ()))
