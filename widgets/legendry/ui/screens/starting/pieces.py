"""What every step is made of."""

from legendry import art
from legendry.look.pictures import Picture
from legendry.rules.adventure.adventure import Adventure, Pictured
from legendry.ui.shared.blocks import Blocks, Group, Heading, Para, group
from legendry.words import Shipped, Text

LEADS = {"data-focus": "first", "tabindex": "-1"}
"""The attributes of a part that takes the focus, and is scrolled to, when it first has them."""


def question(asks: str, hint: str, beside: Blocks = None, leads: bool = True) -> Group:
    """A step's heading."""
    blocks = Heading(asks), Para(hint, "quote"), beside
    return group("step-question", blocks, key=asks, data=LEADS if leads else None)


def _source_of(text: Text) -> str:
    """The words of a text, whatever language is being spoken, so that all seats get one picture."""
    return text.source if isinstance(text, Shipped) else text


def drawing_of(kind: art.Kind, one: Pictured) -> Picture:
    """The kit's picture for a story or a hero that is not at a table yet."""
    code = art.pick(kind, one.id, _source_of(one.name), "", one.art)
    return Picture(code, art.colour_of(code) if kind == "face" else "")


def pictured_by_its_place(story: Adventure) -> Adventure:
    """An invented story with a picture of its first scene. Its title tells only of the trouble."""
    first, *rest = story.scenes
    place = _source_of(story.community)
    parts = dict(art.parts_of(art.pick("scene", place, place)))
    return story.but(art=parts, scenes=(first.but(art=parts), *rest))
