"""A screen: Python that says what one visitor sees, and answers their taps."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pydantic import JsonValue, TypeAdapter, ValidationError

from legendry.rules.refusal import need
from legendry.ui.shared.blocks import Block, Blocks, Button, Group, group
from legendry.ui.shared.taps import Reply, Tap, act, action
from legendry.ui.shared.transfers import Transfers
from legendry.ui.shared.visit import Visit
from legendry.words import Typed, _

MOST_OPEN = 20


@dataclass
class Context:
    """What all the screens on one page share."""

    visit: Visit
    report: Callable[[float | None], None] = lambda done: None
    """Shows how far some long work has got, from 0 to 1. None takes the bar away."""
    transfers: Transfers = field(default_factory=Transfers)
    tap: Tap | None = None
    """The one being answered."""
    news: list[str] = field(default_factory=list)
    """For a screen reader, with the next painting."""


class Screen:
    name: ClassVar[str]
    """Taps find it by this, so no two on a page share one."""
    remembered: ClassVar[dict[str, Any]] = {}
    """The attributes, with their types, that the browser keeps for it across a reload."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.opened: list[str] = []
        """The keys of its open folds, the latest last."""

    def body(self) -> Blocks:
        raise NotImplementedError

    def parts(self) -> Iterable["Screen"]:
        """The screens inside this one, whether or not they are in sight."""
        return ()

    def summary(self) -> str:
        """What it shows, in a line."""
        return ""

    def facts(self) -> dict[str, Any]:
        """For the outermost screens: what the browser's own code needs, such as the tab's title."""
        return {}

    def out_of_sight(self) -> Iterable[str]:
        """The keys of its tabs or cards that are a tap away. Words typed there wait in them."""
        return ()

    def catch_up(self) -> None:
        """Take in what has happened elsewhere, before a tap or a painting."""

    def block(self, style: str = "") -> Group:
        body, held = self.body(), [*self.out_of_sight()]
        data = {"data-screen": self.name, **({"data-holds": json.dumps(held)} if held else {})}
        return group(f"{self.name} {style}", body, key=self.name, data=data)

    def takes(self, action: str) -> bool:
        return hasattr(getattr(type(self), action, None), "is_action")

    def perform(self, tap: Tap) -> Reply:
        need(self.takes(tap.action), _("That is not something that can be done here."))
        reply: Reply = getattr(self, tap.action)(**tap.args)
        return reply

    def memory(self) -> dict[str, JsonValue]:
        values = {name: getattr(self, name) for name in ("opened", *self.remembered)}
        return {
            name: _ANY.dump_python(value, mode="json") for name, value in values.items() if value
        }

    def recall(self, memory: dict[str, JsonValue]) -> None:
        """It comes from the browser, so it is checked like any tap."""
        for name, kind in {**self.remembered, "opened": list[str]}.items():
            try:
                setattr(self, name, TypeAdapter(kind).validate_python(memory[name]))
            except (KeyError, ValidationError):
                continue

    def fold(
        self,
        summary: str | Button,
        key: str,
        contents: Callable[[], Blocks],
        style: str = "",
        closes: bool = False,
    ) -> Group:
        """The rare thing, one tap away. With `closes`, it folds up once something in it is done."""
        is_open = key in self.opened
        button = Button(summary, style="more") if isinstance(summary, str) else summary
        marks = f"fold {button.marks}".strip()
        toggle = button._replace(
            do=act(self.unfold, key=key, on=not is_open), pressed=is_open, marks=marks
        )
        data = {"data-closes": key} if closes else None
        inside: Block | None = group("stack inside", contents(), data=data) if is_open else None
        return group(f"fold {style}{' open' * is_open}", toggle, inside, key=key)

    @action
    def unfold(self, key: Typed, on: bool) -> None:
        others = [other for other in self.opened if other != key][-MOST_OPEN:]
        self.opened = [*others, key] if on else others


def every(screen: Screen) -> Iterator[Screen]:
    yield screen
    for part in screen.parts():
        yield from every(part)


_ANY: TypeAdapter[object] = TypeAdapter(object)
