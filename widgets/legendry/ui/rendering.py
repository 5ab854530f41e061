"""Jinja, set up to escape everything and to word shipped text in the language being spoken."""

import json
from collections.abc import MutableMapping
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from legendry.rules.game import load_game
from legendry.rules.overrides import editable_fields
from legendry.rules.state import Thing
from legendry.rules.story import Story, setting_of
from legendry.ui.assets import HERE
from legendry.ui.screens import screens_of
from legendry.words import Shipped, _, language_name, languages, listed, ngettext, percent, signed

_compact = json.JSONEncoder(separators=(",", ":")).encode


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """One flat dict, as each `import` in a template would walk Jinja's own ChainMap."""
        return {**self.globals, **(d or {})}


def act(action: str, args: dict[str, object] | None = None, rule: str = "") -> Markup:
    """The attributes that tie a control to a command, or to an action of its component.

    `rule` names the rule entries that the control puts into play, with spaces between.
    """
    attributes = {"action": action, "args": args and _compact(args), "rule": rule}
    return Markup(
        " ".join(f'data-{name}="{escape(value)}"' for name, value in attributes.items() if value)
    )


def _editable(thing: Thing) -> object:
    return editable_fields(type(thing))


@cache
def environment(game: str | None) -> Environment:
    """The common templates, with a game's own in front of them."""
    say = load_game(game).rules.say if game else str
    jinja = _Environment(
        loader=FileSystemLoader(
            [*([HERE / game / "templates"] if game else []), HERE / "templates"]
        ),
        bytecode_cache=FileSystemBytecodeCache(pattern="legendry-%s.cache"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: say(value) if isinstance(value, Shipped) else value,
    )
    if game:
        jinja.globals.update(screens_of(game).helpers, game=load_game(game))
        jinja.globals.update(RULES=load_game(game).rules)
        jinja.filters.update(rule_name=load_game(game).rules.name)
    jinja.globals.update(_=_, ngettext=ngettext, act=act, editable=_editable)
    jinja.globals.update(
        Story=Story, languages=languages, language_name=language_name, setting_of=setting_of
    )
    jinja.filters.update(listed=listed, percent=percent, signed=signed, zip=zip)
    return jinja
