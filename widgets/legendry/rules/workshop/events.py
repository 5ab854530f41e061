"""The events of a draft."""

from abc import abstractmethod
from typing import Any, ClassVar

from legendry.rules.events import SecretEvent
from legendry.rules.refusal import Missing, need
from legendry.rules.state import State, View
from legendry.rules.table_settings import Story
from legendry.rules.telling import Weight
from legendry.rules.workshop.manuscript import (
    HANDLE,
    Manuscript,
    Spot,
    position_of,
    value_at,
    with_value,
)
from legendry.words import Text, Translated, _, later

UNTITLED = later("Untitled adventure")


def _title(pack: dict[str, Any]) -> Text:
    name = pack["adventures"][0].get("name")
    if isinstance(name, dict):
        return Translated(source=next(iter(name.values())), versions=tuple(name.items()))
    return name.strip() if name else UNTITLED


def _holding(state: State, manuscript: Manuscript) -> State:
    """The state with this manuscript, and with the name of its first adventure as the title."""
    need(manuscript.pack.get("adventures"), _("A draft keeps at least one adventure."))
    story, title = state.one(Story), _title(manuscript.pack)
    return (state if story.title == title else state.put(story.but(title=title))).put(manuscript)


class DraftBegun(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    pack: dict[str, Any]

    def apply(self, state: State) -> State:
        return _holding(state, Manuscript(pack=self.pack))


class Edited(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    at: Spot

    @abstractmethod
    def changed(self, old: Any) -> Any:
        """What the spot holds afterwards."""

    def apply(self, state: State) -> State:
        pack = state.one(Manuscript).pack
        if (old := value_at(pack, self.at)) is None:
            self._need_its_list(pack)
        return _holding(state, self.manuscript(with_value(pack, self.at, self.changed(old))))

    def _need_its_list(self, pack: dict[str, Any]) -> None:
        """A missing mapping is made on the way, but an item whose list has gone is not.

        Handles and positions end in a digit, which no key does.
        """
        for depth, step in enumerate(self.at):
            if step[-1:].isdigit() and value_at(pack, self.at[: depth + 1]) is None:
                raise Missing

    def manuscript(self, pack: dict[str, Any]) -> Manuscript:
        return Manuscript.model_construct(pack=pack)

    def tell(self, view: View) -> str:
        return _("The draft is changed")


class Rewritten(Edited):
    value: Any = None

    def changed(self, old: Any) -> Any:
        return self.value


class Typed(Edited):
    """Part of a text is replaced. It holds only that part, so that the log grows with the words."""

    language: str = ""
    """The version that is changed, if the text is translated."""
    start: int = 0
    cut: str = ""
    put: str = ""
    entries: tuple[int, int]
    """The entry in which typing in this field began, and this one."""

    def changed(self, old: Any) -> Any:
        if isinstance(old, dict) != bool(self.language):
            raise Missing
        was = (old.get(self.language) if self.language else old) or ""
        end = self.start + len(self.cut)
        if len(was) < end or was[self.start : end] != self.cut:
            raise Missing
        words = was[: self.start] + self.put + was[end:]
        return (
            with_value(old, (self.language,), words or None) if self.language else words
        ) or None

    def manuscript(self, pack: dict[str, Any]) -> Manuscript:
        at = (*self.at, self.language)
        return Manuscript.model_construct(pack=pack, typing_at=at, typed_in=self.entries)


class TypedOn(Typed):
    continues_action: ClassVar[bool] = True


def _placed(items: list[Any], item: Any, before: str | None) -> list[Any]:
    position = position_of(items, before) if before else None
    position = len(items) if position is None else position
    return [*items[:position], item, *items[position:]]


class Inserted(Edited):
    value: Any
    before: str | None = None
    typing_at: Spot = ()
    """Where its only text is, if it has one. Typing on in that is part of the same action."""
    entry: int = 0

    def manuscript(self, pack: dict[str, Any]) -> Manuscript:
        typed_in = self.entry, self.entry
        return Manuscript.model_construct(pack=pack, typing_at=self.typing_at, typed_in=typed_in)

    @property
    def spot(self) -> Spot:
        """Where the new item is, if it is one that has a handle."""
        return (*self.at, self.value[HANDLE])

    def changed(self, old: Any) -> Any:
        return _placed(old or [], self.value, self.before)


class Moved(Edited):
    item: str
    before: str | None = None

    def changed(self, old: Any) -> Any:
        if (position := position_of(old or [], self.item)) is None:
            raise Missing
        goal = position_of(old, self.before) if self.before else None
        goal = len(old) if goal is None else goal
        rest = [*old[:position], *old[position + 1 :]]
        rest.insert(goal - (goal > position), old[position])
        return rest
