"""A screen: Python that says what one visitor sees, and answers their taps."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar, cast
from weakref import proxy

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
    """The tap that is being answered, if any."""
    news: list[str] = field(default_factory=list)
    """Sentences for a screen reader, which are sent with the next painting."""


class Tool:
    """Controls, with their actions and their state, that a screen holds among its own.

    A tool has no element of its own on the page, and its folds are its screen's.
    """

    remembered: ClassVar[dict[str, Any]] = {}
    """The attributes, with their types, that the browser keeps across a reload."""


class Screen:
    """One part of a page. Drawing it, with `body`, `block` or `facts`, changes nothing.

    Its state changes only in an action, in `catch_up` and in `before_drawing`.
    """

    name: ClassVar[str]
    """The name by which taps find the screen. No two screens on a page share one."""
    remembered: ClassVar[dict[str, Any]] = {}
    """The attributes, with their types, that the browser keeps for it across a reload."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.opened: list[str] = []
        """The keys of its open folds, the latest last."""
        self.tools: tuple[Tool, ...] = ()

    def body(self) -> Blocks:
        raise NotImplementedError

    def parts(self) -> Iterable["Screen"]:
        """The screens inside this one, whether or not they are in sight."""
        return ()

    def in_sight(self) -> Iterable["Screen"]:
        """Those of its parts that the next painting will draw."""
        return self.parts()

    def summary(self) -> str:
        """What it shows, in a line."""
        return ""

    def facts(self) -> dict[str, Any]:
        """What the browser's code needs besides the HTML, such as the tab's title."""
        return {}

    def out_of_sight(self) -> Iterable[str]:
        """The keys of its tabs or cards that are a tap away. Words typed there wait in them."""
        return ()

    def catch_up(self) -> None:
        """Take in what has happened elsewhere, before a tap or a painting."""

    def before_drawing(self) -> None:
        """Make the changes that go with being seen, such as choosing which card is shown."""

    def block(self, style: str = "") -> Group:
        body, held = self.body(), [*self.out_of_sight()]
        data = {"data-screen": self.name, **({"data-holds": json.dumps(held)} if held else {})}
        return group(f"{self.name} {style}", body, key=self.name, data=data)

    def _with_tools(self) -> "tuple[Screen | Tool, ...]":
        return self, *self.tools

    def _owner_of(self, action: str) -> "Screen | Tool | None":
        for owner in self._with_tools():
            if hasattr(getattr(type(owner), action, None), "is_action"):
                return owner
        return None

    def takes(self, action: str) -> bool:
        """Whether this screen answers taps of that name."""
        return self._owner_of(action) is not None

    def perform(self, tap: Tap) -> Reply:
        owner = self._owner_of(tap.action)
        need(owner, _("That is not something that can be done here."))
        reply: Reply = getattr(owner, tap.action)(**tap.args)
        return reply

    def to_remember(self) -> Iterator[tuple[object, str, Any]]:
        """Each attribute that outlasts a reload: the object that has it, its name and its type."""
        yield self, "opened", list[str]
        for owner in self._with_tools():
            for name, kind in owner.remembered.items():
                yield owner, name, kind

    def memory(self) -> dict[str, JsonValue]:
        """What the browser is to keep for this screen across a reload."""
        return {
            name: _ANY.dump_python(value, mode="json")
            for owner, name, _kind in self.to_remember()
            if (value := getattr(owner, name))
        }

    def recall(self, memory: dict[str, JsonValue]) -> None:
        """Restore what `memory` gave. It comes from the browser, so it is checked like any tap."""
        for owner, name, kind in self.to_remember():
            if name in memory:
                with suppress(ValidationError):
                    setattr(owner, name, TypeAdapter(kind).validate_python(memory[name]))

    def toggle(self, button: Button, key: str) -> Button:
        """A button that adds `key` to what is `opened`, or takes it out."""
        is_open = key in self.opened
        do = act(self.unfold, key=key, on=not is_open)
        return button._replace(do=do, pressed=is_open, marks=f"fold {button.marks}".strip())

    def fold(
        self,
        summary: str | Button,
        key: str,
        contents: Callable[[], Blocks],
        style: str = "",
        closes: bool = False,
    ) -> Group:
        """A button that shows or hides its contents. With `closes`, using them hides them again."""
        is_open = key in self.opened
        button = Button(summary, style="more") if isinstance(summary, str) else summary
        toggle = self.toggle(button, key)
        data = {"data-closes": key} if closes else None
        inside: Block | None = group("stack inside", contents(), data=data) if is_open else None
        return group(f"fold {style}{' open' * is_open}", toggle, inside, key=key)

    @action
    def unfold(self, key: Typed, on: bool) -> None:
        others = [other for other in self.opened if other != key][-MOST_OPEN:]
        self.opened = [*others, key] if on else others


S = TypeVar("S", bound=Screen)


def weakly(screen: S) -> S:
    """How a tool refers to its screen. A cycle would keep a closed page's table file open."""
    return cast(S, proxy(screen))


def every(screen: Screen) -> Iterator[Screen]:
    yield screen
    for part in screen.parts():
        yield from every(part)


def prepare_for_drawing(screen: Screen) -> None:
    """Call `before_drawing` on a screen and on all that is in sight inside it."""
    screen.before_drawing()
    for part in screen.in_sight():
        prepare_for_drawing(part)


_ANY: TypeAdapter[object] = TypeAdapter(object)
