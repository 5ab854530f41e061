"""Rule entries: each written once, for the engine, the cards and the reference alike."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Generic, Literal, TypeVar

from pydantic import Field

from legendry.rules.model import Model
from legendry.rules.refusal import Refusal
from legendry.words import PLACEHOLDER, Phrased, Shipped, Text, Translated, _, fitted, isolated
from legendry.words.agreement import PRONOUNS

Standing = Literal["game rule", "our ruling", "house rule"]


class Choice(Model):
    """One item in an entry's list: a goal, a question, a house rule's setting."""

    id: str
    text: Text


class RuleEntry(Model):
    """One rule. Its text may hold `{other-id}` for a name and `{some-id.key}` for a value."""

    kind: str = "rule"
    id: str = Field(pattern=r"^[a-z][a-z0-9-]*$")
    name: Text
    text: Text
    in_a_line: Text = ""
    """What a seat is told in the story, the first time that it meets this rule."""
    standing: Standing
    page: str = ""
    numbers: dict[str, int] = Field(default_factory=dict)
    choices: tuple[Choice, ...] = ()
    """For a house rule, its settings, the default first."""
    related: tuple[str, ...] = ()
    """For a ruling or a house rule, the rules that it is shown beside."""

    @property
    def whose(self) -> str:
        """A label that says whether this is the authors' rule, with its page, or ours."""
        if self.standing != "game rule":
            return _("House rule") if self.standing == "house rule" else _("Our ruling")
        if self.page and not self.page.isdigit():
            return _("Game rule, pages {pages}", pages=self.page)
        return _("Game rule, page {page}", page=self.page) if self.page else _("Game rule")

    def references(self) -> Iterable[str]:
        """Ids of the entries that this one's fields point to."""
        return self.related


class Rule(RuleEntry):
    """An entry with no fields of its own."""

    kind: Literal["rule"] = "rule"


E = TypeVar("E", bound=RuleEntry)


class Topic(Model, Generic[E]):
    """One YAML file: a chapter of the rules."""

    id: str
    name: Text
    text: Text
    entries: tuple[E, ...]


def read_topics(folder: Path, kinds: object) -> list[Topic[RuleEntry]]:
    """Every YAML file in a folder, in order. `kinds` is the union of the game's entry models."""
    topic: type[Topic[RuleEntry]] = Topic[kinds]  # type: ignore[valid-type]
    return [topic.shipped(path) for path in sorted(folder.glob("*.yaml"))]


class Rulebook:
    def __init__(self, topics: Iterable[Topic[RuleEntry]]) -> None:
        self.topics = tuple(topics)
        self._entries = {entry.id: entry for topic in self.topics for entry in topic.entries}
        self._ours = [entry for entry in self if entry.standing != "game rule"]

    def __iter__(self) -> Iterator[RuleEntry]:
        return iter(self._entries.values())

    def __contains__(self, entry: object) -> bool:
        return entry in self._entries

    def __getitem__(self, entry: str) -> RuleEntry:
        return self.get(RuleEntry, entry)

    def get(self, kind: type[E], entry: str) -> E:
        found = self._entries.get(entry)
        if not isinstance(found, kind):
            raise Refusal(_("The rules have nothing of that kind called “{name}”.", name=entry))
        return found

    def all(self, kind: type[E]) -> list[E]:
        return [entry for entry in self if isinstance(entry, kind)]

    def number(self, entry: str, key: str) -> int:
        return self[entry].numbers[key]

    def name(self, entry: str) -> str:
        return self.say(self[entry].name)

    @property
    def house_rules(self) -> list[RuleEntry]:
        return [entry for entry in self if entry.standing == "house rule"]

    def rulings_on(self, *entries: str) -> list[RuleEntry]:
        """Our rulings and the house rules that bear on any of these entries."""
        wanted = set(entries)
        return [ours for ours in self._ours if not wanted.isdisjoint(ours.related)]

    def say(self, text: Text, **values: object) -> str:
        """Translate our wording and fill its placeholders. A person's words pass untouched."""
        if not isinstance(text, Shipped) or isinstance(text, Translated):
            return str(text)

        if isinstance(text, Phrased):
            values, text = {**dict(text.values), **values}, text.unfilled
        message, values = fitted(text.for_pronouns(values.get(PRONOUNS)), values)

        def filled(placeholder: re.Match[str]) -> str:
            name = placeholder[1]
            try:
                return isolated(str(values[name])) if name in values else self.value(name)
            except (Refusal, AttributeError):  # A saved table may outlive the entry that it names.
                return placeholder[0]

        return PLACEHOLDER.sub(filled, message)

    def value(self, placeholder: str) -> str:
        """What `{entry}` or `{entry.key}` stands for. A field that holds an id gives its name."""
        entry, _dot, key = placeholder.partition(".")
        if not key:
            return self.name(entry)
        if key in self[entry].numbers:
            return str(self.number(entry, key))
        value = getattr(self[entry], key)
        return self.name(value) if value in self else str(value)
