"""Saving what was entered at a table as a pack."""

from collections.abc import Callable, Mapping

from pydantic import BaseModel

from legendry.rules.adventure.script import Script
from legendry.rules.game import Game
from legendry.rules.packs.formats import ADVENTURES, PartsOfPicture, format_of
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.reading import read_pack
from legendry.rules.packs.story.exporting import adventures_of
from legendry.rules.packs.yaml_text import pictures_as_yaml, yaml_of
from legendry.rules.refusal import Refusal, need
from legendry.rules.shelf import LARGEST_TEXT, shelf, too_large
from legendry.rules.state import State
from legendry.rules.table_settings import Story
from legendry.words import Shipped, Text, _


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
    return _as_yaml(game, {form.key: items})


def adventure_as_pack(game: Game, state: State, drawing: PartsOfPicture) -> str:
    """The YAML of a pack that holds what was prepared, secrets included, and nothing from play."""
    form = format_of(game.id)
    lists = form.export_adventure(state, drawing)
    scripts = state.all(Script)
    need(scripts or any(lists.values()), _nothing_entered())
    may_name_items = scripts and shelf(state)
    items = form.export_items(state) if form.choose_item or may_name_items else ()
    adventures = adventures_of(state.one(Story).title, lists, scripts)
    return _as_yaml(game, {form.key: items, ADVENTURES: adventures})


def _nothing_entered() -> str:
    return _("Nothing has been entered at this table that a pack could hold.")


def _as_yaml(game: Game, pack: dict[str, object], pictures: Mapping[str, bytes] = {}) -> str:
    def say(text: Text) -> str:
        return game.rules.say(text, roller=_("the roller"), target=_("the other side"))

    return checked(yaml_of(plain(pack, say)), pictures)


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
