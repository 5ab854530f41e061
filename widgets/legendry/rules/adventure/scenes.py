"""An adventure's scenes and endings, and the passages that they are made of.

A field that names another part of the adventure holds that part's `id`.
"""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from legendry.rules.model import Amount, Model
from legendry.rules.world.appearance import Parts, PictureName
from legendry.words import Text

HERO = "hero"
"""The placeholder for the hero's name. Any other placeholder is the id of an `Ask`."""
SEVERAL_HEROES = "party:several"
"""The condition that more than one hero is playing."""


class Conditional(Model):
    """Something that applies only at some tables.

    A condition is a kind and an id, such as `fact:bram-trusts-you`. It is met by a `person` or a
    `place` that everyone knows, a `handout` that has been shown, a `clock` or a `plot` that is
    full, a `scene` that has been reached, a `fact` that is remembered, a passage, question or
    approach that has been `told`, an ask that has been `replied` to, a `hero` who is playing,
    or a `broken` Principle.
    """

    when: tuple[str, ...] = ()
    """Conditions that must all be met."""
    unless: tuple[str, ...] = ()
    """Conditions of which none may be met."""


class Vow(Model):
    """An Oath, sworn to a person or to a ready-made hero."""

    id: str
    to: str
    text: Text


class Beat(Conditional):
    """A passage to read out, and what happens with it."""

    id: str
    read: Text = ""
    by: str = ""
    """The person who says it, if the narrator does not."""
    advice: Text = ""
    """For whoever runs the game: when to use it, or how."""
    brings: tuple[str, ...] = ()
    """People who enter, and are revealed."""
    hands_out: str = ""
    clock: str = ""
    """A clock to start, or else to advance."""
    plot: str = ""
    remember: tuple[str, ...] = ()
    """Facts that later conditions can ask about."""
    tag: Text = ""
    """A Tag that threatens the hero."""
    place_tag: Text = ""
    strike: bool = False
    """Whether a Strike threatens the Ability that the hero used."""
    respect: str = ""
    """A person who comes to Respect the hero."""
    oath: Vow | None = None
    """An Oath that the hero swears."""
    keeps_oath: str = ""
    """A person to whom the hero's Oath is now fulfilled, if they have one."""
    upholds: str = ""
    breaks: str = ""
    """A Principle that the hero upheld, and one that they broke."""
    to: str = ""
    """The scene or the ending that it leads on to."""


Beats = tuple[Beat, ...]
"""Passages that are told one after another, each if its conditions are met."""


class Ask(Beat):
    """A question for the players, whose answer becomes true."""

    examples: tuple[Text, ...] = ()
    """Ready answers, so that nothing has to be typed."""
    adds: Literal["", "person", "place"] = ""
    """What the answer names, which then joins the Cast."""
    at_once: bool = False
    """Whether Legendry asks it as the scene opens, and not after an approach."""


class Prices(Model):
    """The words for what a Test's result may call for."""

    positive: Beats = ()
    negative: Beats = ()
    legendary_success: Beats = ()
    legendary_failure: Beats = ()
    try_again: Beats = ()


class Approach(Conditional, Prices):
    """Something that a hero may try, with what comes of it."""

    id: str
    attempt: Text
    """What the hero tries. A pack writes it under `try`."""
    target: str = ""
    move: str = ""
    """The id of the move to roll, in the game that has moves."""
    intent_class: str = ""
    difficulty: Amount | None = None
    ability: str = ""
    """In the game that has Tests, the Class and difficulty, and the Ability that suits it best."""
    full: Beats = ()
    partial: Beats = ()
    """If this is left out, `full` is told."""
    miss: Beats = ()
    then: Beats = ()
    """Told after any result. An approach that has nothing else needs no roll."""

    @property
    def is_rolled(self) -> bool:
        return bool(self.full or self.partial or self.miss)

    def result(self, tier: str) -> Beats:
        """What is told for `full`, `partial` or `miss`."""
        written = {"full": self.full, "partial": self.partial or self.full, "miss": self.miss}
        return (*written[tier], *self.then)


class Way(Conditional):
    """A way on from a scene."""

    to: str


class Question(Conditional):
    """A yes-or-no question that a scene answers truly."""

    id: str
    ask: Text
    answer: Beats


class Page(Model):
    """What the guide offers in one part of the story."""

    aim: Text = ""
    """What this part of the evening is for."""
    moments: Beats = ()
    """Passages for whoever runs the game to read out, each when its advice says."""
    asks: tuple[Ask, ...] = ()
    chorus: tuple[Ask, ...] = ()
    """Questions for the Chorus."""
    stalls: Beats = ()
    """Things that can happen, one at a time, when the players are stuck."""


class Destination(Conditional):
    """A scene or an ending. No way leads to it while its conditions are not met."""

    id: str
    name: Text
    read: Beats = ()
    way_in: Text = ""
    """The label of the way that leads here, if not its name."""
    advice: Text = ""
    """For whoever runs the game: when to come here."""
    art: Parts = Field(default_factory=dict)
    picture: PictureName = ""


class Ending(Destination):
    answers: tuple[Text, ...] = ()
    """Ready answers to the Premise that suit this ending."""
    pattern: str = ""
    last_scenes: tuple[Text, ...] = ()
    """The id of the Pattern, and the last scenes for a hero, that it suggests for the Epilogue."""


class Scene(Destination, Page, Prices):
    place: str = ""
    """One of the adventure's places. Without one, the scene is a place of its own."""
    here: tuple[str, ...] = ()
    """The people who are there when it opens."""
    secret: Text = ""
    close_look: Beats = ()
    """What someone who looks closely finds."""
    observe: dict[str, Beats] = Field(default_factory=dict)
    """The answers to Observe Carefully's questions, by each question's id."""
    questions: tuple[Question, ...] = ()
    approaches: tuple[Approach, ...] = ()
    leads_to: tuple[Way, ...] = ()
    ends_act: bool = False
    """Whether an Interlude follows it."""

    @property
    def opening(self) -> Text:
        """The words that set the scene: its first passage, if that is always told and does
        nothing else."""
        first = self.read[0] if self.read else None
        return first.read if first and first == Beat(id=first.id, read=first.read) else ""


def beats_in(value: object) -> Iterator[Beat]:
    """Every passage at any depth inside an adventure, or a part of one."""
    if isinstance(value, Beat):
        yield value
    elif isinstance(value, Model | dict):
        for item in dict(value).values():
            yield from beats_in(item)
    elif isinstance(value, tuple):
        for item in value:
            yield from beats_in(item)
