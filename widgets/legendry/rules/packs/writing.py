"""Saving what was entered at a table as a pack."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel

from legendry.rules.adventure.pictures import pictures_named
from legendry.rules.adventure.script import Script
from legendry.rules.game import Game
from legendry.rules.packs.formats import ADVENTURES, PartsOfPicture, format_of
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.reading import read_pack
from legendry.rules.packs.story.exporting import adventures_of
from legendry.rules.packs.story.making import KINDS
from legendry.rules.packs.yaml_text import as_comment, pictures_as_yaml, yaml_of
from legendry.rules.refusal import Refusal, need
from legendry.rules.shelf import LARGEST_TEXT, fit_a_pack, shelf, too_large
from legendry.rules.state import State
from legendry.rules.table_settings import Story
from legendry.rules.world.appearance import appearance_of
from legendry.words import Shipped, Text, _

PictureOf = Callable[[str], bytes | None]
"""Gives a picture's bytes by its hash, if the table has them."""


def non_default_fields(model: BaseModel) -> dict[str, object]:
    """A model's fields, without its id and any that have their default value."""
    fields = type(model).model_fields
    return {key: value for key, value in model if key != "id" and value != fields[key].default}


def plain(value: object, say: Callable[[Text], str]) -> object:
    """The value as plain lists, mappings and strings, with everything empty left out."""
    if isinstance(value, Shipped | str):
        return say(value).strip()
    if isinstance(value, BaseModel):
        return plain(non_default_fields(value), say)
    if isinstance(value, dict):
        items = ((key, plain(item, say)) for key, item in value.items())
        return {key: item for key, item in items if item not in ("", [], None)}
    if isinstance(value, list | tuple):
        return [item for item in (plain(item, say) for item in value) if item not in ("", [])]
    return value


def entered_as_pack(game: Game, state: State) -> str:
    """The YAML of a pack that holds the playbooks or Scenario entered at a table."""
    form = format_of(game.id)
    items = form.export_items(state)
    need(items, _nothing_entered())
    return checked(*written_out(game, Prepared({form.key: items}, {}, 0)))


class Prepared(NamedTuple):
    """What was prepared at a table, secrets included, and nothing from play."""

    pack: dict[str, Any]
    pictures: dict[str, bytes]
    """By the names that the pack gives them."""
    left_behind: int
    """How many more pictures there are than a pack has room for."""


def _pictures_that_fit(hashes: Iterable[str], picture: PictureOf) -> tuple[dict[str, bytes], int]:
    held = {one: data for one in dict.fromkeys(hashes) if one and (data := picture(one))}
    fitting: dict[str, bytes] = {}
    for one, data in held.items():
        if fit_a_pack([*map(len, fitting.values()), len(data)]):
            fitting[one] = data
    return fitting, len(held) - len(fitting)


def prepared_at(
    game: Game, state: State, drawing: PartsOfPicture, picture: PictureOf, also: Iterable[str] = ()
) -> Prepared:
    """`also` has the hashes of any other pictures to carry."""
    form, scripts, story = format_of(game.id), state.all(Script), state.one(Story)
    lists = form.export_adventure(state, drawing)
    owners = (story.id, *(entry["id"] for entries in lists.values() for entry in entries))
    own = {id: look.picture for id in owners if (look := appearance_of(state, id))}
    scripted = (one for script in scripts for one in sorted(pictures_named(script.adventure)))
    fitting, left_behind = _pictures_that_fit([*own.values(), *scripted, *also], picture)
    names = {one: picture_name(one) for one in fitting}
    shown = {id: {"picture": names.get(one, "")} for id, one in own.items()}
    lists = {key: [{**one, **shown.get(one["id"], {})} for one in lists[key]] for key in lists}
    may_name_items = scripts and shelf(state)
    items = form.export_items(state) if form.choose_item or may_name_items else ()
    adventures = adventures_of(story.title, lists, scripts, names)
    adventures[0] |= shown.get(story.id, {})
    pictures = {names[one]: data for one, data in fitting.items()}
    return Prepared({form.key: items, ADVENTURES: adventures}, pictures, left_behind)


def picture_name(hashed: str) -> str:
    return f"picture-{hashed[:12]}"


def adventure_as_pack(
    game: Game, state: State, drawing: PartsOfPicture, picture: PictureOf = lambda hashed: None
) -> str:
    """The YAML of a pack that holds what was prepared, secrets included, and nothing from play."""
    prepared = prepared_at(game, state, drawing, picture)
    need(
        any(one.get(key) for one in prepared.pack[ADVENTURES] for key in KINDS), _nothing_entered()
    )
    return checked(*written_out(game, prepared))


def _nothing_entered() -> str:
    return _("Nothing has been entered at this table that a pack could hold.")


def written_out(game: Game, prepared: Prepared) -> tuple[str, dict[str, bytes]]:
    """The pack's YAML, and the pictures that it names."""

    def say(text: Text) -> str:
        return game.rules.say(text, roller=_("the roller"), target=_("the other side"))

    text = yaml_of(plain(prepared.pack, say))
    if prepared.left_behind:
        note = _("Pictures that this file had no room for: {count}", count=prepared.left_behind)
        text = f"{as_comment(note)}\n{text}"
    return text, {name: data for name, data in prepared.pictures.items() if name in text}


def checked(text: str, pictures: Mapping[str, bytes]) -> str:
    """The text with its pictures. It is read back, so that whatever is saved can be loaded."""
    need(len(text.encode()) <= LARGEST_TEXT, too_large())
    text += pictures_as_yaml(pictures)
    try:
        read_pack(text)
    except BadPack as bad:
        reason = bad.problems[0].reason
        raise Refusal(_("This cannot be saved as a pack yet. {reason}", reason=reason)) from None
    return text
