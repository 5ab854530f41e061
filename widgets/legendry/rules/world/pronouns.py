"""A character's or an NPC's pronouns, which are optional: one of three sets, or typed freely."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import StringConstraints

from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, State, Thing, View
from legendry.rules.telling import Weight
from legendry.words import Typed, _, is_blank, later, on_one_line

LONGEST_PRONOUNS = 40
Pronouns = Annotated[str, StringConstraints(max_length=LONGEST_PRONOUNS)]
"""A key of `OFFERED`, a person's own words, or nothing."""
OFFERED = {"she": later("she/her"), "he": later("he/him"), "they": later("they/them")}


class Person(Thing):
    """Anyone in the story, whether a player's character or an NPC."""

    pronouns: Public[Pronouns] = ""

    @property
    def pronouns_shown(self) -> str:
        """The pronouns as they are written beside the name, in the reader's language."""
        return str(OFFERED.get(self.pronouns, self.pronouns))


def pronouns_of(state: State, id: str | None) -> str:
    """The value that a sentence about this person takes as `pronouns`."""
    person = state.find(Person, id)
    return person.pronouns if person else ""


def read_pronouns(typed: str) -> str:
    """What to save for the pronouns that someone wrote. Refuses any that are too long.

    An offered set is known by its key, or by its name in English or in the writer's language.
    """
    words = "" if is_blank(typed) else on_one_line(typed)
    need(
        len(words) <= LONGEST_PRONOUNS,
        _("Pronouns can have up to {count} letters.", count=LONGEST_PRONOUNS),
    )
    plain = words.casefold().replace(" ", "")
    known = (key for key, name in OFFERED.items() if plain in (key, name.source, str(name)))
    return next(known, words)


class PronounsSet(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    retells: ClassVar[bool] = True
    thing: str
    pronouns: Pronouns

    def apply(self, state: State) -> State:
        return state.change(Person, self.thing, pronouns=self.pronouns)

    def tell(self, view: View) -> str:
        return _("New pronouns for {name}", name=view.name(self.thing))


class SetPronouns(Command):
    """Set a character's or an NPC's pronouns: she, he, they, any other words, or none."""

    thing: str
    pronouns: Typed = ""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(self.thing)

    def decide(self, turn: Turn) -> Iterator[Event]:
        pronouns = read_pronouns(self.pronouns)
        if pronouns != turn.state.get(Person, self.thing).pronouns:
            yield PronounsSet(thing=self.thing, pronouns=pronouns)
