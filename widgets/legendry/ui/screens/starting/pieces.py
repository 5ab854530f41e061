"""What every step is made of."""

from legendry import art
from legendry.look.pictures import Picture
from legendry.rules.adventure.adventure import Adventure, Blurb, Pictured
from legendry.rules.registry import GAMES, cover_of
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Do,
    Group,
    Heading,
    Image,
    Para,
    Select,
    flat,
    group,
    options,
)
from legendry.ui.shared.navigation import Writing
from legendry.ui.shared.taps import act_elsewhere
from legendry.words import Shipped, Text, _, shortened

LEADS = {"data-focus": "first", "tabindex": "-1"}
"""The attributes of a part that takes the focus, and is scrolled to, when it first has them."""


def question(asks: str, hint: str, beside: Blocks = None, leads: bool = True) -> Group:
    """A step's heading."""
    blocks = Heading(asks), Para(hint, "quote"), beside
    return group("step-question", blocks, key=asks, data=LEADS if leads else None)


def bar(title: str) -> Group:
    """The top of a page that stands in for the first screen."""
    close = Button(_("Close"), act_elsewhere(Writing.stop_writing), "tool", icon="close")
    return group("lone-bar on-art", Heading(title, level=1), close, tag="header")


def tick() -> Para:
    return Para(_("Chosen"), "chosen", icon="check")


def game_choice(game: str, saves: Do) -> Select:
    games = options((id, cover_of(id).name) for id in GAMES)
    return Select(_("Played with"), "game", games, game, saves)


def _played_with(story: Blurb) -> str:
    return str(cover_of(story.game).name) if story.game else _("Either game")


def tale_face(story: Blurb, cover: Picture | None = None) -> Blocks:
    """What a story's card shows. None of it is secret."""
    facts = group(
        "facts",
        Para(shortened(str(story.length)), icon="wait") if story.length else None,
        Para(_played_with(story), "played-with"),
        tag="span",
    )
    touches = shortened(str(story.touches_on), 160)
    words = group(
        "tale-words",
        Para(shortened(str(story.name)), "tale-name"),
        Para(shortened(str(story.pitch), 160), "tale-pitch"),
        Para(touches, "small", _("Touches on:")) if touches else None,
        facts,
        tag="span",
    )
    return Image(cover or drawing_of("scene", story), "art"), words


def tale(story: Blurb, do: Do, chosen: bool | None = None, cover: Picture | None = None) -> Button:
    """A story's card, as a button."""
    about = f"{story.pitch} {story.length}", str(story.touches_on), _played_with(story)
    return Button(
        "",
        do,
        "tale on-art",
        pressed=chosen,
        inside=(*flat((tick() if chosen else None, tale_face(story, cover))),),
        name=shortened(str(story.name)),
        about=" · ".join(filter(None, about)),
    )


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
