"""Tags on people and places."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from legendry.rules.commands import Command, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import place_of
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.moves.owed import Answer, Asked, Owed
from legendry.rules.elements.moves.shape import Effect
from legendry.rules.elements.rolls import roll_landed_at
from legendry.rules.elements.world.cast import Place, Revealable, people
from legendry.rules.events import Event, PublicEvent
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.shelf import slug
from legendry.rules.state import Public, Seat, State, Thing, View
from legendry.rules.talk import Narration, Speech
from legendry.rules.telling import Weight
from legendry.rules.world.pronouns import pronouns_of
from legendry.words import Filled, Text, _, later

Severity = Literal["mild", "moderate", "severe"]
SEVERITIES: tuple[Severity, ...] = ("mild", "moderate", "severe")

TAG_EXAMPLES = {
    "mild": later("Soaked through"),
    "moderate": later("Twisted ankle"),
    "severe": later("Barely standing"),
}

OUT_OF_THE_FIGHT = Effect(
    kind="note",
    text=later(
        "A Severe Tag can end a fight. Is {roller} out?"
        " Death is {pronouns:her|his|their} player's call alone."
    ),
)


class Tag(Thing):
    bearer: Public[str]
    text: Annotated[Public[Text], Editable(later("Tag"), needed=True)]
    severity: Public[Severity | None] = None
    entry: Public[int] = 0

    def seen_by(self, seat: Seat, state: State) -> bool:
        return state.shows(self.bearer, seat)

    def called(self, state: State) -> str:
        return state.name(self.bearer)


class Threat(Thing):
    """A Tag about to land on a player character, who may spend Fortune first."""

    entry: Public[int]
    character: Public[str]
    text: Public[Text]
    roll: Public[str | None] = None
    """The id of the other hero's roll whose success threatens this Tag, if there is one."""

    def seen_by(self, seat: Seat, state: State) -> bool:
        """Everyone sees it, unless its hero has been discarded."""
        return state.has(self.character)


def tags_on(state: State, bearer: str | None) -> list[Tag]:
    return [tag for tag in state.all(Tag) if tag.bearer == bearer]


def has_tag(state: State, bearer: str, text: Text) -> bool:
    return slug(text) in [slug(tag.text) for tag in tags_on(state, bearer)]


def next_severity(state: State, character: str) -> Severity:
    taken = {tag.severity for tag in tags_on(state, character)}
    return next((severity for severity in SEVERITIES if severity not in taken), "severe")


def coming_severity(state: State, character: str) -> Severity:
    """The severity that a Tag threatened now would have, if those threatened earlier land first."""
    taken = {tag.severity for tag in tags_on(state, character)}
    free = [severity for severity in SEVERITIES if severity not in taken]
    ahead = sum(threat.character == character for threat in state.all(Threat))
    return next(iter(free[ahead:]), "severe")


def severity_name(severity: Severity) -> str:
    return next(str(choice.text) for choice in RULES["severity"].choices if choice.id == severity)


def possible_bearers(state: State, owed: Owed) -> list[Thing]:
    """Who or what the Tag that a result calls for may go on, the likeliest first."""
    here = state.get(Place, place_of(state, owed.roller))
    if owed.effect.kind == "trouble":
        return [state.thing(owed.roller), here]
    if owed.effect.place == "here":
        return [here]
    others = [someone for someone in people(state, owed.roller) if someone.id != owed.roller]
    aimed_at = [someone for someone in others if someone.id == owed.target]
    if owed.effect.place == "either":
        return [*aimed_at, here, *(someone for someone in others if someone not in aimed_at)]
    return [*(aimed_at or others)]


def example_tag(state: State, owed: Owed, bearer: str) -> Text:
    """A Tag to suggest: the result's own example, unless it would be a hero's second or third."""
    severity = coming_severity(state, bearer) if state.find(Character, bearer) else "mild"
    if severity == "mild":
        return owed.effect.example or later("Off balance")
    return TAG_EXAMPLES[severity]


class TagPlaced(PublicEvent):
    tag: Tag
    again: bool = False

    def apply(self, state: State) -> State:
        tag = self.tag
        state.thing(tag.bearer)
        taken = {other.severity for other in tags_on(state, tag.bearer)}
        need(
            tag.severity not in taken - {"severe", None},
            _("They already have a Tag of that severity."),
        )
        return state.add(tag)

    def tell(self, view: View) -> str:
        tag = self.tag
        words = {"name": view.name(tag.bearer), "tag": tag.text}
        if tag.severity:
            line = _(
                "{name} got the Tag “{tag}” ({severity})",
                severity=severity_name(tag.severity),
                **words,
            )
        else:
            line = _("{name} got the Tag “{tag}”", **words)
        return _("{line}, and had that Tag already", line=line) if self.again else line


class TagThreatened(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    threat: Threat

    def apply(self, state: State) -> State:
        state.get(Character, self.threat.character)
        return state.add(self.threat)

    def tell(self, view: View) -> str:
        name = view.name(self.threat.character)
        return _("{name} is about to be Tagged “{tag}”", name=name, tag=self.threat.text)


class TagCleared(PublicEvent):
    retells: ClassVar[bool] = True
    tag: Tag

    def apply(self, state: State) -> State:
        return state.drop(self.tag.id)

    def tell(self, view: View) -> str:
        return _("{name} got rid of “{tag}”", name=view.name(self.tag.bearer), tag=self.tag.text)


def land_tag(turn: Turn, bearer: str, text: Text) -> Iterator[Event]:
    """Put a Tag on its bearer. A Severe one also asks whether the hero is out of the fight."""
    severity = next_severity(turn.state, bearer) if turn.state.find(Character, bearer) else None
    tag = Tag(id=turn.new_id("tag"), bearer=bearer, text=text, severity=severity, entry=turn.entry)
    yield TagPlaced(tag=tag, again=has_tag(turn.state, bearer, text))
    if severity == "severe":
        id = turn.new_id("owed")
        owed = Owed(id=id, entry=turn.entry, rule="death", roller=bearer, effect=OUT_OF_THE_FIGHT)
        yield Asked(owed=owed)


class PlaceTag(Answer):
    """Put a Tag on a person or a place. A hero who has Fortune may spend it first."""

    bearer: str
    text: Filled
    words: Speech = ""
    """How the Tag comes about, which is told first."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        state = turn.state
        bearer = state.find(Character, self.bearer) or state.get(Revealable, self.bearer)
        roll = None
        if self.owed:
            owed = state.get(Owed, self.owed)
            allowed = turn.seat.is_gm or bearer in possible_bearers(state, owed)
            need(
                allowed,
                _(
                    "This result cannot Tag {pronouns:her|him|them}.",
                    pronouns=pronouns_of(state, bearer.id),
                ),
            )
            roll = roll_landed_at(state, owed.entry) if owed.effect.kind == "tag" else None
        yield from self.settle(turn, "tag", "trouble")
        if self.words:
            yield Narration(text=self.words)
        if isinstance(bearer, Character) and bearer.fortune >= RULES.number("fortune", "cost"):
            id = turn.new_id("threat")
            threat = Threat(id=id, entry=turn.entry, character=bearer.id, text=self.text)
            yield TagThreatened(threat=threat.but(roll=roll.id if roll else None))
        else:
            yield from land_tag(turn, bearer.id, self.text)


class ClearTag(Command):
    """Remove a Tag."""

    tag: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(Tag, self.tag).bearer)

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield TagCleared(tag=turn.state.get(Tag, self.tag))
