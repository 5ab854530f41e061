"""What an adventure may name besides its own parts: the rest of its pack, and each game's terms."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.map import Flaw
from legendry.rules.packs.formats import formats
from legendry.rules.packs.story.making import Terms
from legendry.rules.packs.story.names import Names, Term
from legendry.rules.registry import GAMES, cover_of
from legendry.rules.shelf import Item


def _gathered(terms: Callable[[], Iterable[Term]]) -> Names:
    return Names(terms())


@dataclass(frozen=True)
class Surroundings:
    items: Mapping[str, tuple[Item, ...]] = field(default_factory=dict)
    """The pack's items, by game."""
    pictures: Mapping[str, str] = field(default_factory=dict)
    """The hash of each of the pack's pictures, by its name."""

    @cached_property
    def terms(self) -> Terms:
        """Each is gathered when it is first needed, since reading our playbooks takes time."""
        terms: dict[str, Callable[[], Iterable[Term]]] = {
            "game": lambda: ((game, [cover_of(game).name]) for game in GAMES),
            "picture": lambda: ((hashed, [name]) for name, hashed in self.pictures.items()),
            **{
                kind: partial(terms, self.items.get(form.game, ()))
                for form in formats()
                for kind, terms in form.terms.items()
            },
        }
        return {kind: cache(partial(_gathered, one)) for kind, one in terms.items()}

    def flaws(self, adventure: Adventure) -> Iterator[Flaw]:
        """What each game finds wrong with its own keys."""
        for form in formats():
            yield from form.adventure_flaws(adventure, self.items.get(form.game, ()))
