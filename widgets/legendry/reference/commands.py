"""The list of a game's commands in the manual, which is read from the game itself."""

from collections.abc import Iterator
from inspect import cleandoc
from itertools import groupby

from legendry.rules.commands import (
    AnyonesCommand,
    CharacterCommand,
    Command,
    GmCommand,
    HostCommand,
)
from legendry.rules.game import load_game

SENDERS: dict[type[Command], str] = {
    GmCommand: "For whoever runs the game.",
    HostCommand: "For the host.",
    AnyonesCommand: "For any seat that plays.",
    CharacterCommand: "For that character's player.",
}


def _entry(kind: type[Command]) -> str:
    fields = sorted(kind.model_fields.items(), key=lambda item: not item[1].is_required())
    names = [name if field.is_required() else f"{name}=…" for name, field in fields if name != "id"]
    senders = (words for base, words in SENDERS.items() if kind.may_send is base.may_send)
    about = [next(senders, "Who may send it depends on the table."), cleandoc(kind.__doc__ or "")]
    return f"- `{kind.__name__}({', '.join(names)})` — {' '.join(' '.join(about).split())}"


def command_list(game: str) -> Iterator[str]:
    """Each command with its fields, under the module that it is imported from."""
    kinds = sorted(load_game(game).commands.values(), key=lambda kind: kind.__module__)
    for module, group in groupby(kinds, key=lambda kind: kind.__module__):
        yield f"**From** `{module}`"
        yield "\n".join(map(_entry, group))
