"""A table's own copy of an adventure, and its place in it."""

from typing import ClassVar

from legendry.rules.adventure.adventure import Adventure, from_edition
from legendry.rules.events import PublicEvent, SecretEvent
from legendry.rules.state import Public, PublicThing, SecretThing, State, View
from legendry.rules.telling import Telling, Weight
from legendry.words import Text, _

FIRST_SCRIPT = "script"
"""The id of the script of a table's first adventure."""


class Script(SecretThing):
    """The edition of an adventure that the table began, which no later edition changes."""

    edition: Public[str]
    """The adventure as JSON. It is read only when it is needed, which most seats never do."""
    things: Public[dict[str, str]]
    """The id at this table of each of its parts, under a kind and an id such as `person:bram`."""

    @property
    def adventure(self) -> Adventure:
        return from_edition(self.edition)


def first_story(state: State) -> str:
    """The id of a table's first adventure, or "" if it has none."""
    script = state.find(Script, FIRST_SCRIPT)
    return script.adventure.id if script else ""


class Bookmark(SecretThing):
    scene: Public[str] = ""
    """The scene that the table last entered."""
    entry: Public[int] = 0
    """The entry in which it did."""
    onward: Public[str] = ""
    """The scene or ending that a result there has led to."""


def bookmark_of(state: State, script: Script) -> Bookmark:
    id = f"{script.id}-bookmark"
    return state.find(Bookmark, id) or Bookmark(id=id)


class ScriptLaid(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    script: Script

    def apply(self, state: State) -> State:
        return state.add(self.script)


class BookmarkMoved(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    script: str
    bookmark: Bookmark

    def apply(self, state: State) -> State:
        state.get(Script, self.script)
        return state.put(self.bookmark)


class Finale(PublicThing):
    """The ending that the table has reached."""

    pictured = "scene"
    name: Public[Text]


class EndingReached(PublicEvent):
    finale: Finale

    def apply(self, state: State) -> State:
        return state.add(self.finale)

    def tell(self, view: View) -> Telling:
        return Telling("scene", "", _("The end: {name}", name=self.finale.name), self.finale.id)


def without_scripts(state: State) -> State:
    """The state without its adventures, or any part of one."""
    for script in state.all(Script):
        for id in {script.id, bookmark_of(state, script).id, *script.things.values()}:
            state = state.drop(id) if state.has(id) else state
    return state
