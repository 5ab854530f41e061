"""The typed view models. A screen describes itself in these, and `blocks.html` draws them.

Their text is already translated. The last field of each names the macro that draws it.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, get_args

from markupsafe import Markup

from legendry.look.pictures import Picture
from legendry.rules.telling import ShownDie


class Do(NamedTuple):
    """What a control sends: a command, or an action of a screen. `taps.py` makes these."""

    action: str
    args: str = ""
    """The arguments, as JSON."""
    rule: str = ""
    """The rule entries that it puts into play, with spaces between."""

    def under(self, rule: str) -> "Do":
        """The same, marked as putting those rule entries into play."""
        return Do(self.action, self.args, rule)


class Para(NamedTuple):
    text: str
    style: str = ""
    label: str = ""
    """Words that are shown in bold before the text."""
    icon: str = ""
    rule: str = ""
    """For a prompt: the rule entries that it puts to the table."""
    formatted: bool = False
    """Whether the text is a typed line, whose emphasis and links are to be shown."""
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
    """A row of marks, some of them filled. Given `less` or `more`, it takes taps and arrow keys."""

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
    """What it sends. A button with none sends the form that it is in."""
    style: str = ""
    note: str = ""
    reason: str = ""
    """Why the button cannot be used now. It is then shown disabled, with this reason."""
    pressed: bool | None = None
    icon: str = ""
    inside: "tuple[Block, ...]" = ()
    name: str = ""
    """What a screen reader calls it, in place of its label."""
    about: str = ""
    """A description by which a screen reader tells it from other buttons of the same name."""
    submits: bool = False
    marks: str = ""
    """Words, with spaces between, that ask the browser's code for extra behaviour."""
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
    """One of text, long, line (long, and sent by Enter), number, digits or search."""
    saves: Do | None = None
    """What is sent with the value when the box is left, or as typing pauses if it is `eager`."""
    example: str = ""
    """The shipped text behind `value`, as JSON. It is sent if the value is left unchanged, so that
    other seats read it in their own languages.
    """
    style: str = ""
    marks: str = ""
    data: tuple[tuple[str, str], ...] = ()
    """Further attributes, for the browser's code."""
    macro: str = "field"


class Option(NamedTuple):
    value: str
    label: str
    note: str = ""
    footnote: str = ""
    """A line under the note, such as the stat that a move rolls."""
    heading: str = ""
    """In a `Select`, it starts a group with this name, which runs to the next heading."""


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
    """The message for a file that is no picture. Given this, the browser scales the file first."""
    macro: str = "upload"


class Html(NamedTuple):
    """Finished HTML, made by a library or by another layer's templates."""

    html: Markup
    style: str = ""
    label: str = ""
    macro: str = "html"


class Group(NamedTuple):
    style: str
    blocks: "tuple[Block, ...]"
    tag: str = "div"
    key: str = ""
    """Tells the group from its neighbours, so that the browser keeps it as the page changes."""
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
"""Blocks, nested to any depth. None is left out, such as a button that a seat is not offered."""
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
