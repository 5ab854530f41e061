"""A tap from the browser, the actions that it may call, and what they answer.

An action is a method that is marked `@action`. A control is given the method itself and never its
name, so a type checker finds a misspelt action or argument.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from pydantic import BaseModel, Field, JsonValue, StringConstraints, validate_call
from pydantic_core import to_json

from legendry.table import Undo
from legendry.ui.shared.blocks import Blocks, Button, Do, Group, group
from legendry.ui.shared.transfers import Download


class Tap(BaseModel):
    """What the browser sends. It sends the same id again until it is answered."""

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,60}$")]
    action: str
    screen: str = ""
    args: dict[str, JsonValue] = {}
    closes: str = ""
    """The key of the fold that holds the control, which closes if the tap is not refused."""
    then: str = ""
    """An action with no arguments to call afterwards, such as turning to another tab."""
    asks: bool = False
    """Whether the browser's code sent it, to fetch or send bytes. It then causes no painting."""


@dataclass(frozen=True)
class Notice:
    """A message for whoever tapped, perhaps with a button."""

    text: str
    refused: bool = False
    button: Button | None = None


@dataclass(frozen=True)
class Bytes:
    data: bytes
    type: str = ""


@dataclass(frozen=True)
class Merged:
    """The answer to typing in the notes: the numbers that its characters have after merging."""

    numbers: str


Query = Annotated[str, StringConstraints(max_length=200)]
"""A short text from the browser, such as an id or a search."""
Reply = Notice | Download | Bytes | Merged | None
P = ParamSpec("P")
Action = TypeVar("Action", bound=Callable[..., Reply])


def action(method: Action) -> Action:
    """Let the browser call a method by name. Its arguments are checked against their types."""
    checked: Action = validate_call(config={"defer_build": True})(method)
    checked.is_action = True  # type: ignore[attr-defined]
    return checked


def tap_named(name: str, args: Mapping[str, object], rule: str = "") -> Do:
    """For the few callers that take the name from a command's class. Others use `act`."""
    return Do(name, to_json(args).decode() if args else "", rule)


def act(method: Callable[P, Reply], /, *unused: P.args, **args: P.kwargs) -> Do:
    """What a button sends to call an action. Give every argument, by keyword."""
    assert not unused
    return tap_named(method.__name__, args)


def act_on_input(call: Callable[..., Reply]) -> Do:
    """What a field or a form sends to call an action with the values that were entered.

    Give the action itself, or a `partial` of it that holds the arguments which are already known.
    """
    if isinstance(call, partial):
        return tap_named(call.func.__name__, call.keywords)
    return tap_named(call.__name__, {})


def act_elsewhere(
    method: Callable[Concatenate[Any, P], Reply], /, *unused: P.args, **args: P.kwargs
) -> Do:
    """Like `act`, for an action of another screen, given by its class: `Navigation.show_tab`."""
    assert not unused
    return tap_named(method.__name__, args)


def undoes(request: Undo) -> Do:
    """What a button sends to take an action back."""
    return tap_named(Undo.__name__, request.model_dump(exclude={"id"}, exclude_defaults=True))


def followed_by(method: Callable[[Any], Reply], controls: Blocks) -> Group:
    """Controls after which an action with no arguments is called, if they were not refused."""
    return group("whole", controls, data={"data-then": method.__name__})
