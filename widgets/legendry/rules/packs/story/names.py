"""Finding a part by whatever a pack calls it."""

from collections.abc import Iterable

from legendry.rules.packs.story.wording import versions_of
from legendry.rules.shelf import slug
from legendry.words import Shipped, Text, Translated, languages, speaking

Term = tuple[str, Iterable[Text]]
"""An id, with the names that a pack may write for it."""


def _in_every_language(name: Text) -> list[str]:
    if isinstance(name, Translated) or not isinstance(name, Shipped):
        return versions_of(name)
    names = []
    for language in languages():
        with speaking(language):
            names.append(str(name))
    return names


class Names:
    """The parts of one kind. An id is tried before a name, and an earlier part before a later."""

    def __init__(self, terms: Iterable[Term] = ()) -> None:
        self._ids: set[str] = set()
        self._by_name: dict[str, str] = {}
        self.spellings: list[str] = []
        """Everything that finds a part, as it was written."""
        self.listed: list[str] = []
        """One name for each part."""
        for id, names in terms:
            self.add(id, names)

    def add(self, id: str, names: Iterable[Text] = ()) -> None:
        spellings = [one for name in names if name for one in _in_every_language(name)]
        if id not in self._ids:
            self.listed.append(spellings[0] if spellings else id)
        self._ids.add(id)
        self.spellings += [*spellings, id]
        for spelling in (*spellings, id):
            self._by_name.setdefault(slug(spelling), id)

    @property
    def ids(self) -> list[str]:
        return sorted(self._ids)

    def __contains__(self, id: str) -> bool:
        return id in self._ids

    def find(self, words: str) -> str | None:
        key = slug(words)
        return words if words in self else key if key in self else self._by_name.get(key)


def unique_names(names: Iterable[Text]) -> list[str]:
    """The names with any repeat numbered, because a table allows repeats and a pack does not."""
    taken: dict[str, str] = {}
    for name in names:
        free, number = str(name), 1
        while slug(free) in taken:
            number += 1
            free = f"{name} ({number})"
        taken[slug(free)] = free
    return list(taken.values())
