"""The pack that a draft holds, as plain JSON that may be unfinished or wrong.

- Keys have the pack's main spellings, and a key with nothing under it is left out.
- What may be one or several is a list, and what may be bare text or a mapping is the mapping.
- A text is a string, or a mapping from languages' codes to strings.
- A mention of another part is `{"part": handle}`. Facts, games' terms, pictures' hashes and words
  that name nothing yet are strings.
- Each item of a list has a handle under `"_"`, unless it is a text or a mention.

No list or mapping is ever changed in place, so all that an edit does not touch keeps its identity.
"""

from collections.abc import Iterator
from typing import Any, ClassVar

from legendry.rules.refusal import Missing
from legendry.rules.state import Public, SecretThing, State
from legendry.words import language_spoken

Spot = tuple[str, ...]
"""The keys and handles that lead to a value. A text or a mention in a list goes by its position."""
Record = dict[str, Any]

HANDLE = "_"
PART = "part"
COMMENT = "#"
"""The key of an item's comments in the pack's file, each under the key that it stood by.

The one above the item is under the empty key. In the pack itself, it holds the opening comment.
"""
LAST_COMMENT = "#last"
"""The pack's key for the comments that belong to no item."""
AS_TYPED = "#typed"
"""The pack's key for the very text of its playbooks and Scenarios, where they have comments."""


class Manuscript(SecretThing):
    seen_by_reads_only_itself: ClassVar[bool] = True
    id: Public[str] = "manuscript"
    pack: Public[dict[str, Any]]
    typing_at: Public[tuple[str, ...]] = ()
    """The spot and the language of the last edit, if that was typing."""
    typed_in: Public[tuple[int, int]] = (0, 0)
    """The first and the last entry of that typing."""

    @property
    def adventures(self) -> list[Spot]:
        return [("adventures", one[HANDLE]) for one in self.pack.get("adventures", ())]


def manuscript_of(state: State) -> Manuscript | None:
    """The manuscript of a draft. Any other table has none."""
    return next(iter(state.all(Manuscript)), None)


def step_to(item: object, position: int) -> str:
    """The last step of the spot of an item in a list."""
    own = item.get(HANDLE) if isinstance(item, dict) else None
    return str(own or position)


def position_of(items: list[Any], step: str) -> int | None:
    return next((n for n, item in enumerate(items) if step_to(item, n) == step), None)


def value_at(pack: Any, spot: Spot) -> Any:
    """What is written at a spot, or None."""
    value = pack
    for step in spot:
        if isinstance(value, list):
            position = position_of(value, step)
            value = None if position is None else value[position]
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def with_value(within: Any, spot: Spot, value: Any) -> Any:
    """A copy with a value at a spot, or with nothing there if the value is None.

    Raises `Missing` if an item on the way has gone.
    """
    if not spot:
        return value
    step, rest = spot[0], spot[1:]
    if isinstance(within, list):
        if (position := position_of(within, step)) is None:
            raise Missing
        item = with_value(within[position], rest, value)
        return [*within[:position], *([] if item is None else [item]), *within[position + 1 :]]
    if not isinstance(within, dict | None):
        raise Missing
    changed = {**(within or {}), step: with_value((within or {}).get(step), rest, value)}
    if changed[step] in (None, [], {}):
        del changed[step]
    return changed


def records_in(value: Any, at: Spot = ()) -> Iterator[tuple[Spot, Record]]:
    """Every mapping at any depth, outermost first."""
    if isinstance(value, dict):
        yield at, value
        for key, item in value.items():
            if isinstance(item, dict | list):
                yield from records_in(item, (*at, key))
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from records_in(item, (*at, step_to(item, position)))


def language_shown(text: dict[str, str], language: str = "") -> str:
    """Which version of a translated text is read by someone of this language."""
    language = language or language_spoken()
    return language if language in text else next(iter(text))


def words_of(text: Any, language: str = "") -> str:
    """A text in a language, which by default is the reader's."""
    if isinstance(text, dict):
        return str(text[language_shown(text, language)]) if text else ""
    return "" if text is None else str(text)


def pictures_of(pack: Record) -> set[str]:
    """The hashes of a manuscript's pictures. Only an adventure and its named parts have them."""
    adventures = pack.get("adventures", ())
    lists = (items for one in adventures for items in one.values() if isinstance(items, list))
    owners = (*adventures, *(part for items in lists for part in items))
    return {
        *pack.get("pictures", {}).values(),
        *(one["picture"] for one in owners if "picture" in one),
    }
