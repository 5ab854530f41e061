"""A seeded player who makes up commands for any game from their fields, senseless ones too."""

from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from importlib import import_module
from random import Random
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from legendry import Refusal, Table
from legendry.lessons.claims import resolved
from legendry.rules.adventure.shelf import on_the_shelf
from legendry.rules.chair.chair import offers_of
from legendry.rules.character_import import ImportCharacter
from legendry.rules.game import load_game
from legendry.rules.overrides import editable_fields
from legendry.table import Entangled, Undo

PEOPLE = ("Character", "Npc")
MEANT = {
    "character": ("Character",),
    "characters": ("Character",),
    "leaving": ("Scene",),
    "other_character": ("Character",),
    **dict.fromkeys(("target", "other", "by", "to", "giver", "receiver", "someone"), PEOPLE),
    "cast": PEOPLE,
    "speaker": PEOPLE,
    "whisper_to": ("Seat",),
    "in_place_of": ("Seat",),
    "subject": ("Place", "Npc", "Plot"),
    "bearer": (*PEOPLE, "Place"),
    "helps": ("Roll",),
    "known": ("KnownMove",),
    "move": ("BasicMove", "KnownMove", "Move", "DirectorsMove"),
    "moves": ("Move",),
    "coming": ("BasicMove",),
    "intent_class": ("IntentClass", "OwnClass"),
    "prompt": ("ScenePrompt",),
    "npcs": ("Npc",),
    "part": ("Principle", "Background", "ScenePrompt", "Npc"),
    "shelved": ("PackedPlaybook", "PackedScenario"),
    "setting": ("house rule",),
    "reason": ("closing-a-scene",),
    "time": ("other-times",),
    "variation": ("chorus-variations",),
    "archetype": ("archetypes",),
    "pattern": ("patterns",),
    "story": ("Blurb",),
    "question": ("Posed",),
    "answering": ("ChorusQuestion",),
}
"""What a field's ids are of, where its name does not say: kinds, or entries with choices."""
TRIES = 12
ROUNDS = 8


def _gather(value, pools):
    if isinstance(value, BaseModel):
        if isinstance(id := getattr(value, "id", None), str):
            pools[type(value).__name__].append(id)
            pools[id] += [choice.id for choice in getattr(value, "choices", ())]
            if getattr(value, "standing", "") == "house rule":
                pools["Rule"] += [id] * 5
                pools["house rule"] += pools[id]
        _gather(list(dict(value).values()), pools)
    elif isinstance(value, list | tuple):
        for item in value:
            _gather(item, pools)
    return pools


@cache
def _shipped(game):
    return _gather([game.wording(), on_the_shelf()], defaultdict(list))


@cache
def _starter(game):
    from legendry.rules.packs.formats import format_of

    return format_of(game.id).starter.read_text()


@cache
def _commands_of_play(game):
    """A draft is not played at. Its commands are sent by `drafting.Author`."""
    return {name: kind for name, kind in game.commands.items() if not name.endswith("Draft")}


class Fuzzer:
    """It favours the commands that it has got accepted least, which it counts in `accepted`."""

    def __init__(self, table, random, accepted=None, words=lambda: "words"):
        self.table, self.random, self.words = table, random, words
        self.accepted = Counter() if accepted is None else accepted
        self._state = None

    def _pools(self):
        if self._state is not self.table.state:
            self._state = self.table.state
            at_the_table = _gather(list(self._state), defaultdict(list))
            self._ids = {**_shipped(self.table.game), **at_the_table}
            for kind in ("Option", "Playbook"):
                self._ids[kind] = [*_shipped(self.table.game)[kind], *at_the_table[kind]]
            now = self.table.game.follow_guide.guidance(self._state)
            cues = [cue for cues in now.cues.values() for cue in cues] if now else []
            self._ids["Cue"] = [one.id for cue in cues for one in (cue, *cue.choices)]
            self._ids["Question"] = [one.id for one in offers_of(self._state).questions]
        return self._ids

    def _text(self, name):
        pools = self._pools()
        kinds = MEANT.get(name, (name.title().replace("_", ""),))
        fitting = [pools[kind] for kind in kinds if pools.get(kind)]
        if name == "thing" or self.random.random() < 0.03:
            return self.random.choice(list(self.random.choice(list(self._state.things.values()))))
        if not fitting:
            return self.words()
        ids = self.random.choice(fitting)
        return self.random.choice(ids[-3:] if self.random.random() < 0.3 else ids)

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
            return {self._text(name): self.value(name, args[1])}
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            return self.fields(annotation)
        return {
            str: lambda: self._text(name),
            int: lambda: self.random.choice([0, 1, 1, 2, 3, 4, 6, 8, -1]),
            bool: lambda: self.random.random() < 0.5,
            NoneType: lambda: None,
        }.get(annotation, lambda: self.random.choice([0, 5, self.words()]))()

    def fields(self, kind):
        return {
            name: self.value(name, info.annotation)
            for name, info in kind.model_fields.items()
            if info.is_required() or (name != "id" and self.random.random() < 0.4)
        }

    def command(self, kind):
        if issubclass(kind, ImportCharacter):
            heroes = self.table.game.characters(self.table.state)
            return (
                kind.from_character(self.table.state, self.random.choice(heroes).id)
                if heroes
                else None
            )
        fields = self.fields(kind)
        if kind.__name__ == "Revise":
            fields["line"] = f"{self.random.randint(1, self.table.history.newest)}-0"
        if kind.__name__ == "ShowHandout" and self.random.random() < 0.5:
            fields["to"] = self.random.choice(self.table.seats).id
        if "field" in fields and self.table.state.has(fields["thing"]):
            thing = self.table.state.thing(fields["thing"])
            fields["field"] = self.random.choice([*editable_fields(type(thing)), "id"])
        if kind.__name__ == "AddPack" and self.random.random() < 0.1:
            fields["text"] = _starter(self.table.game)
        try:
            return kind.model_validate(fields)
        except ValidationError:
            return None

    def _does_something(self, seat, command):
        with suppress(Refusal):
            return self.table.foresee(seat, command)
        return False

    def _offered(self, kind):
        """A command of this kind that answers an open Decision, for one too exact to guess."""
        decisions = self.table.game.decisions(self.table.view())
        commands = (option.command for one in decisions for option in one.options)
        return next((command for command in commands if type(command) is kind), None)

    def next(self, first=()):
        """A seat and a command that will do something, but now and then one that is refused."""
        seat = self.random.choice([self.table.seats[0]] * 5 + self.table.seats).id
        kinds = _commands_of_play(self.table.game)
        weights = [1 / (1 + self.accepted[name]) for name in kinds]
        hopes = list(first)
        while True:
            hoped = bool(hopes)
            [name] = [hopes.pop()] if hoped else self.random.choices(list(kinds), weights)
            for _ in range(TRIES * (10 if hoped else 1)):
                command = self.command(kinds[name])
                if command and self._does_something(seat, command):
                    return seat, command
            if hoped and (offered := self._offered(kinds[name])):
                return "host", offered
            if command and not hoped and self.random.random() < 0.03:
                return seat, command

    def play(self, steps, first=()):
        """Yield the state before each attempt, and the entry if it made one."""
        table = self.table
        for step in range(steps):
            seat, command = self.next(() if step else first)
            if step and self.random.random() < 0.1:
                command = Undo(entry=table.history.newest - self.random.randrange(8))
            before, entry = table.state, None
            try:
                entry = table.submit(seat, command)
            except Entangled as entangled:
                assert table.state == before
                entry = table.submit(seat, entangled.together)
            except Refusal as refusal:
                assert str(refusal)
                assert table.state == before
            self.accepted[type(command).__name__] += bool(entry)
            yield before, entry


def laid(game, situation, **options):
    """A table after a situation's commands. `$path` in them is as in a lesson."""
    lay, *orders = situation
    table = getattr(Table, lay)(game, **options)
    for name, fields, *seat in orders:
        command = table.game.commands[name].model_validate(resolved(table.state, fields))
        table.submit(resolved(table.state, {"seat": next(iter(seat), "host")})["seat"], command)
    return table


def everywhere(game, seed=0, steps=25, words=lambda: "words", **options):
    """Play on from each of a game's situations. Yields (table, state before, entry).

    It goes round them until every command has been accepted, and fails if one never is.
    """
    random, accepted = Random(seed), Counter()
    rules = load_game(game)
    # These lay the table, as every situation does first.
    laying = {rules.ready_made.__name__, rules.empty.__name__, "BeginAlone"}
    wanted = set(_commands_of_play(rules)) - laying
    for turn in range(ROUNDS):
        for aims, situation in import_module(f"tests.rules.{game}.situations").SITUATIONS:
            missed = [name for name in aims.split() if not accepted[name]]
            if turn and aims and not missed:
                continue
            table = laid(game, situation, seed=random.randrange(999), **options)
            fuzzer = Fuzzer(table, random, accepted, words)
            for before, entry in fuzzer.play(steps if aims else 4 * steps, missed):
                yield table, before, entry
        if wanted <= set(+accepted):
            return
    raise AssertionError(f"Add a situation that leads to {sorted(wanted - set(+accepted))}")
