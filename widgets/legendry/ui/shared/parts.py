"""Fields and figures that many screens use."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, tzinfo

from legendry.look.pictures import Picture
from legendry.rules.telling import ShownDie
from legendry.ui.shared.blocks import (
    Blocks,
    Choices,
    Dial,
    Dice,
    Do,
    Field,
    Group,
    Image,
    Option,
    Para,
    Pips,
    group,
    label,
)
from legendry.words import Shipped, Text, _, language_spoken, listed


def text(title: str, name: str, example: Text = "", hint: str = "", kind: str = "text") -> Field:
    """A text box. `example` is filled in, ready to send. `hint` shows only while it is empty."""
    ours = example.model_dump_json() if isinstance(example, Shipped) else ""
    return Field(title, name, str(example), hint, kind, example=ours)


def number(title: str, name: str, value: int, saves: Do | None = None) -> Field:
    return Field(title, name, str(value), kind="number", saves=saves)


def lines(title: str, name: str, items: Iterable[Text], saves: Do | None = None) -> Field:
    return Field(title, name, "\n".join(map(str, items)), _("One to a line"), "long", saves)


def either(choices: Blocks, own: Field) -> Group:
    """A list beside a box for one's own words. The one that was touched last counts."""
    return group("either stack", choices, own._replace(marks="own"))


def one_of(
    legend: str, name: str, offered: Sequence[Text], picked: Iterable[Text], many: bool = False
) -> Choices:
    items = tuple(Option(str(item), str(item)) for item in offered)
    return Choices(legend, name, items, tuple(map(str, picked)), many=many)


def when(state: str, text: str, style: str = "") -> Group:
    """A message that the browser shows only while it is in that state, such as "offline"."""
    return group(style, Para(text), data={"data-when": state})


def face(picture: Picture | None, style: str = "face", alt: str = "") -> Image | None:
    return Image(picture, style, alt) if picture else None


def colour(picture: Picture | None) -> str:
    """The style that gives a name its owner's colour."""
    return f"c-{picture.colour}" if picture and picture.colour else ""


def dice(thrown: tuple[ShownDie, ...], style: str = "") -> Dice:
    faces = (_("d{sides} showing {face}", sides=die.sides, face=die.face) for die in thrown)
    return Dice(thrown, listed(faces), style)


def so_many(name: str, filled: int, of: int) -> str:
    return _("{label}: {filled} of {of}", label=name, filled=filled, of=of)


def pips(
    name: str, filled: int, of: int, style: str = "", less: Do | None = None, more: Do | None = None
) -> Pips:
    return Pips(so_many(name, filled, of), filled, of, style, less if filled else None, more)


def track(name: str, marks: Pips) -> Group:
    return group("track", Para(name, "label"), marks)


def clock(filled: int, of: int) -> Dial:
    return Dial(round(100 * min(filled, of) / of), of)


def steps(names: Sequence[str], place: int) -> Group:
    items = (
        group("", Para(name), tag="li", data={"aria-current": "step"} if n == place else None)
        for n, name in enumerate(names)
    )
    return group("steps", items, tag="ol")


def secret(words: object) -> Para | None:
    return Para(str(words), "secret typed", _("Secret:"), "lock") if words else None


def waiting_for(name: str) -> Para:
    return Para(_("Waiting for {name}.", name=name), "soft", icon="wait")


def heading(title: str, note: str, icon: str) -> Group:
    return group("split", label(title), Para(note, "small", icon=icon))


def bullets(items: Iterable[str]) -> Group | None:
    whole = group("", (group("", Para(item), tag="li") for item in items), tag="ul")
    return whole if whole.blocks else None


def dice_fields(dice: Iterable[tuple[str, int]]) -> Group:
    """A box for the face of each real die. The dice are given by name and number of sides."""
    return group(
        "fields",
        (
            Field(name, "dice[]", hint=_("1 to {sides}", sides=sides), kind="digits")
            for name, sides in dice
        ),
    )


def ago(then: datetime) -> str:
    from babel.dates import format_timedelta  # Slow to load, and a first visit needs none.

    return format_timedelta(then - datetime.now(UTC), add_direction=True, locale=language_spoken())


def date_and_time(iso: str, zone: tzinfo | None) -> str:
    """A moment in the reader's language and time zone. Today's has no date."""
    from babel.dates import format_datetime, format_time  # Slow to load, as above.

    then = datetime.fromisoformat(iso).astimezone(zone)
    if then.date() == datetime.now(then.tzinfo).date():
        return format_time(then, "short", locale=language_spoken())
    return format_datetime(then, "short", locale=language_spoken())
