"""Make up commands for any game from their fields, sensible and senseless alike."""

from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from legendry.rules.commands import Command
from legendry.rules.overrides import Override, editable_fields


def _words(table):
    """Every id that the table or its game knows, by the name of what has it."""
    pools = {}

    def gather(value):
        if isinstance(value, BaseModel):
            if isinstance(id := getattr(value, "id", None), str):
                pools.setdefault(type(value).__name__.lower(), []).append(id)
            gather(list(dict(value).values()))
        elif isinstance(value, list | tuple):
            for item in value:
                gather(item)

    gather(table.game.wording())
    return pools


class Fuzzer:
    def __init__(self, table, random):
        self.table, self.random = table, random
        self.shipped = _words(table)
        self.kinds = list(table.game.kinds(Command).values())

    def _id(self, name):
        pools = dict(self.shipped)
        things = {
            kind.__name__.lower(): list(group) for kind, group in self.table.state.things.items()
        }
        for kind, ids in things.items():
            pools[f"the {kind}"] = ids
        fitting = [ids for kind, ids in pools.items() if name.rstrip("s") in kind]
        if fitting and self.random.random() < 0.9:
            return self.random.choice(self.random.choice(fitting))
        return self.random.choice(
            self.random.choice(list(self.random.choice([things, pools]).values()))
        )

    def value(self, name, annotation):
        origin, args = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self.value(name, args[0])
        if origin is Literal:
            return self.random.choice(args)
        if origin in (Union, UnionType):
            return self.value(name, self.random.choice(args))
        if origin in (tuple, list):
            return [self.value(name, args[0]) for _ in range(self.random.randrange(3))]
        if origin is dict:
            return {self._id(name): self.value(name, args[1])}
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            return self.fields(annotation)
        return {
            str: lambda: self._id(name),
            int: lambda: self.random.choice([0, 1, 1, 2, 3, 4, 6, 8, -1]),
            bool: lambda: self.random.random() < 0.5,
            NoneType: lambda: None,
        }.get(annotation, lambda: self.random.choice([0, 5, "words"]))()

    def fields(self, kind):
        return {
            name: self.value(name, info.annotation)
            for name, info in kind.model_fields.items()
            if info.is_required() or (name != "id" and self.random.random() < 0.4)
        }

    def command(self, kind):
        fields = self.fields(kind)
        if kind is Override:
            thing = self.random.choice(list(self.table.state))
            field = self.random.choice([*editable_fields(type(thing)), "id"])
            fields.update(thing=thing.id, field=field)
        try:
            return kind.model_validate(fields)
        except ValidationError:
            return None

    def next(self, favourites=()):
        """A seat and a command: one that the table accepts if a few tries find one."""
        seat = self.random.choice([self.table.seats[0]] * 8 + self.table.seats).id
        while True:
            names = self.table.game.kinds(Command)
            liked = favourites and self.random.random() < 0.5
            kind = (
                names[self.random.choice(favourites)] if liked else self.random.choice(self.kinds)
            )
            command = None
            for _ in range(25):
                command = self.command(kind) or command
                if command and not self.table.why_not(seat, command):
                    break
            if command:
                return seat, command
