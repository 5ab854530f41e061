"""A game's commands, events or things, by the names that they are sent and saved under."""

from typing import TypeVar

from legendry.rules.model import Model

M = TypeVar("M", bound=Model)


class Kinds(dict[str, type[M]]):
    def __init__(self, kinds: dict[str, type[M]]) -> None:
        super().__init__(kinds)
        self._names = {kind: name for name, kind in kinds.items()}

    def lists(self, kind: type[M]) -> bool:
        return kind in self._names

    def name_of(self, kind: type[M]) -> str:
        if kind not in self._names:
            raise TypeError(f"{kind.__name__} is not in its game's kinds.py, so it cannot be saved")
        return self._names[kind]
