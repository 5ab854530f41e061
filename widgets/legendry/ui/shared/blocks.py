"""The typed view models. A screen describes itself in these, and `blocks.html` draws them.

All their text is worded already. Each ends with the name of the macro that draws it.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, get_args

from markupsafe import Markup
from pydantic_core import to_json

from legendry.look.pictures import Picture
from legendry.rules.telling import ShownDie


class Do(NamedTuple):
    """What a control sends: a command, or an action of the screen that it is on."""

    action: str
    args: str = ""
    rule: str = ""
    """The rule entries that it puts into play, with spaces between."""

    @classmethod
    def of(cls, action: str, args: dict[str, object] | None = None, rule: str = "") -> "Do":
        return cls(action, to_json(args).decode() if args else "", rule)


class Para(NamedTuple):
    text: str
    style: str = ""
    label: str = ""
    """In bold, before the text."""
    icon: str = ""
    rule: str = ""
    """For a prompt: the rule entries that it puts to the table."""
    macro: str = "para"


class Heading(NamedTuple):
    text: str
    style: str = ""
    level: int = 2
    macro: str = "heading"


class Image(NamedTuple):
    picture: Picture
    style: str = "face"
    alt: str = ""
    macro: str = "image"


class Dice(NamedTuple):
    dice: tuple[ShownDie, ...]
    label: str
    style: str = ""
    macro: str = "dice"


class Pips(NamedTuple):
    """A track. Given `less` or `more`, it takes taps and arrow keys."""

    label: str
    filled: int
    of: int
    style: str = ""
    less: Do | None = None
    more: Do | None = None
    macro: str = "pips"


class Dial(NamedTuple):
    """A share of a ring: the odds of a move, or how far a clock has run."""

    percent: int
    steps: int = 0
    text: str = ""
    macro: str = "dial"


class Button(NamedTuple):
    label: str
    do: Do | None = None
    """With none, it sends the form that it is in."""
    style: str = ""
    note: str = ""
    reason: str = ""
    """Why it cannot be used now. It stays in sight, and says so."""
    pressed: bool | None = None
    icon: str = ""
    inside: "tuple[Block, ...]" = ()
    name: str = ""
    """For a screen reader, in place of what shows."""
    about: str = ""
    """For a screen reader, to tell it from others of the same name."""
    submits: bool = False
    marks: str = ""
    """What the browser does about it, with spaces between: see `controls.js`."""
    macro: str = "button"


class Link(NamedTuple):
    label: str
    address: str
    name: str = ""
    macro: str = "link"


class Field(NamedTuple):
    label: str
    name: str
    value: str = ""
    hint: str = ""
    kind: str = "text"
    """text, long, line (long, and sent by Enter), number, digits or search."""
    saves: Do | None = None
    """Sent with its value when it is left, or as the typing pauses if `marks` says `eager`."""
    example: str = ""
    """Our wording as JSON, which is sent in place of `value` if that is left as it stands."""
    style: str = ""
    marks: str = ""
    data: tuple[tuple[str, str], ...] = ()
    """Further attributes, for the browser's code."""
    macro: str = "field"


class Option(NamedTuple):
    value: str
    label: str
    note: str = ""


class Select(NamedTuple):
    label: str
    name: str
    options: tuple[Option, ...]
    value: str | None = None
    saves: Do | None = None
    macro: str = "select"


class Choices(NamedTuple):
    """Radio buttons, or check boxes if `many`. End `name` with [] to send a list."""

    legend: str
    name: str
    options: tuple[Option, ...]
    picked: tuple[str, ...] = ()
    style: str = ""
    many: bool = False
    saves: Do | None = None
    macro: str = "choices"


class Check(NamedTuple):
    label: str
    name: str
    on: bool = False
    saves: Do | None = None
    macro: str = "check"


class Upload(NamedTuple):
    """Sends a file in pieces, and then `do` with `upload`, a token for `Transfers.uploaded`."""

    label: str
    do: Do
    largest: int
    too_large: str
    not_a_picture: str = ""
    """For a picture, which the browser scales first: what to say of any other file."""
    macro: str = "upload"


class Html(NamedTuple):
    """Made by a library, or by another layer's templates."""

    html: Markup
    style: str = ""
    label: str = ""
    macro: str = "html"


class Group(NamedTuple):
    style: str
    blocks: "tuple[Block, ...]"
    tag: str = "div"
    key: str = ""
    """Tells it from its neighbours, so that the browser keeps it as the page changes."""
    label: str = ""
    role: str = ""
    do: Do | None = None
    """For a form: what it sends, with its fields' values."""
    data: tuple[tuple[str, str], ...] = ()
    """Further attributes, for the browser's code."""
    macro: str = "group"


Block: TypeAlias = (
    Para
    | Heading
    | Image
    | Dice
    | Pips
    | Dial
    | Button
    | Link
    | Field
    | Select
    | Choices
    | Check
    | Upload
    | Html
    | Group
)
Blocks: TypeAlias = "Block | Iterable[Blocks] | None"
"""What is None, such as a button that this seat is not offered, is left out."""
_KINDS = frozenset(get_args(Block))


def flat(blocks: Blocks) -> list[Block]:
    found: list[Block] = []
    _gather((blocks,), found)
    return found


def _gather(items: Iterable[Blocks], found: list[Block]) -> None:
    for item in items:
        if type(item) in _KINDS:
            found.append(item)  # type: ignore[arg-type]
        elif item is not None:
            _gather(item, found)  # type: ignore[arg-type]


def holds(block: Block | None, style: str) -> bool:
    """Whether it is a group whose style starts with that word, or has one inside it."""
    return isinstance(block, Group) and (
        block.style.partition(" ")[0] == style or any(holds(one, style) for one in block.blocks)
    )


def group(
    style: str,
    *blocks: Blocks,
    tag: str = "div",
    key: str = "",
    label: str = "",
    role: str = "",
    do: Do | None = None,
    data: dict[str, str] | None = None,
) -> Group:
    role = role or ("group" if label and tag == "div" else "")
    inside: list[Block] = []
    _gather(blocks, inside)
    return Group(style, (*inside,), tag, key, label, role, do, (*data.items(),) if data else ())


def some(style: str, *blocks: Blocks, label: str = "") -> Group | None:
    """A group, unless it would be empty."""
    whole = group(style, *blocks, label=label)
    return whole if whole.blocks else None


def row(*blocks: Blocks) -> Group | None:
    return some("row", *blocks)


def label(text: str) -> Heading:
    return Heading(text, "label", 3)


def small(text: str, rule: str = "") -> Para | None:
    return Para(text, "small typed", rule=rule) if text else None


def options(pairs: Iterable[tuple[object, object]]) -> tuple[Option, ...]:
    return tuple(Option(str(value), str(text)) for value, text in pairs)
