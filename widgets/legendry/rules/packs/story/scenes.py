"""Scenes and their passages as a person writes them. The docstrings here are the JSON Schema's."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from legendry.rules.adventure.scenes import (
    Approach,
    Ask,
    Beat,
    Ending,
    Page,
    Question,
    Scene,
    Vow,
    Way,
)
from legendry.rules.packs.field_types import Flag, Id, Many, Mistakes, whole_number
from legendry.rules.packs.story.drawings import PackScenery
from legendry.rules.packs.story.wording import Line, Wording
from legendry.rules.packs.story.written import (
    KEYED,
    AClass,
    AClock,
    ACondition,
    ADestination,
    AFact,
    AHandout,
    AMove,
    AnAbility,
    Anyone,
    APattern,
    APerson,
    APicture,
    APlace,
    APlot,
    APrinciple,
    ObserveKey,
    Several,
    Titled,
    Written,
)
from legendry.words import _


class PackConditional(Written):
    when: Many[ACondition] = ()
    """It applies only if all of these are so: a fact, a person who is known, a scene reached."""
    unless: Many[ACondition] = ()
    """It applies only if none of these is so."""


class PackTold(PackConditional):
    id: Id = ""
    """Optional. A condition can then ask whether this has been told."""


class PackOath(Written):
    makes = Vow

    id: Id = ""
    to: Anyone
    """The person or the ready-made hero that it is sworn to."""
    text: Line


class PackPassage(PackTold):
    """Something to read out, and what happens with it."""

    makes = Beat
    shorthand_key: ClassVar[str] = "read"

    read: Wording = ""
    """{hero} stands for the hero's name, and an ask's id in braces for its answer."""
    by: APerson | None = None
    """The person who says it, if the narrator does not."""
    advice: Wording = ""
    """For whoever runs the game: when to use it, or how."""
    brings: Many[APerson] = ()
    """People who enter, and are revealed."""
    hands_out: AHandout | None = None
    clock: AClock | None = None
    """A clock to start, or else to advance."""
    plot: APlot | None = None
    """A Plot to advance."""
    remember: Many[AFact] = ()
    """Facts, in your own words, that `when` and `unless` can ask about later."""
    tag: Wording = ""
    """A Tag that threatens the hero."""
    place_tag: Wording = ""
    """A Tag for the place."""
    strike: Flag = False
    """A Strike threatens the Ability that the hero used."""
    respect: APerson | None = None
    """A person who comes to Respect the hero."""
    oath: PackOath | None = None
    """An Oath that the hero swears."""
    keeps_oath: APerson | None = None
    """A person to whom the hero's Oath is now fulfilled, if they have one."""
    upholds: APrinciple | None = None
    breaks: APrinciple | None = None
    to: ADestination | None = None
    """The scene or the ending that it leads on to."""

    def mistakes(self) -> Mistakes:
        if not any(value for key, value in self if key not in PackTold.model_fields):
            yield (), _("Something must be written here.")


Passages = Several[PackPassage]


class PackTimeUp(PackPassage):
    """What happens when a clock or a Plot is full. Bare text names a scene or an ending."""

    shorthand_key: ClassVar[str] = "to"
    text_key: ClassVar[str] = "read"


class PackAsk(PackPassage):
    """A question for the players, whose answer becomes true."""

    makes = Ask

    examples: Several[Line] = ()
    """Ready answers, so that nothing has to be typed."""
    adds: Literal["", "person", "place"] = ""
    """What the answer names, which then joins the Cast."""
    at_once: Flag = False
    """Legendry asks it as the scene opens, and not after an approach."""


class PackPrices(Written):
    positive: Passages = ()
    """The words for a Positive Consequence."""
    negative: Passages = ()
    """The words for a Negative Consequence."""
    legendary_success: Passages = ()
    legendary_failure: Passages = ()
    try_again: Passages = ()


class PackApproach(PackPrices, PackTold):
    """Something that a hero may try. With only `then`, it needs no roll."""

    makes = Approach
    key_aliases: ClassVar[dict[str, str]] = {"success": "full", "failure": "miss"}

    attempt: Line = Field(alias="try")
    """What the hero tries."""
    target: APerson | None = None
    move: AMove | None = None
    """The move to roll: a basic move, or one from Legendry's playbooks or from this pack's."""
    intent_class: AClass | None = Field(None, alias="class")
    difficulty: Annotated[int, whole_number(1, 99)] | None = None
    ability: AnAbility | None = None
    """The Ability that suits it best."""
    full: Passages = ()
    """What comes of a success."""
    partial: Passages = ()
    """What comes of a success at a price. If it is left out, the success is told."""
    miss: Passages = ()
    """What comes of a failure."""
    then: Passages = ()
    """Told after any result."""

    def mistakes(self) -> Mistakes:
        names_a_roll = self.move or self.intent_class or self.ability or self.difficulty
        if not (names_a_roll or self.full or self.partial or self.miss):
            if not self.then:
                yield (), _("Say what comes of this, under “success” and “failure”, or “then”.")
            return
        if not self.full:
            yield (), _("This is rolled for, so it needs a “success” (or “full”).")
        if not self.miss:
            yield (), _("This is rolled for, so it needs a “failure” (or “miss”).")


class PackWay(PackConditional):
    """A way on from a scene."""

    makes = Way
    shorthand_key: ClassVar[str] = "to"

    to: ADestination


class PackQuestion(PackTold):
    """A yes-or-no question that the scene answers truly."""

    makes = Question

    ask: Line
    answer: Passages

    def mistakes(self) -> Mistakes:
        if not self.answer:
            yield ("answer",), _("Something must be written here.")


class PackPage(Written):
    """What the guide offers in one part of the story."""

    makes: ClassVar[type[Page]] = Page

    aim: Wording = ""
    """What this part of the evening is for."""
    moments: Passages = ()
    """Passages for whoever runs the game to read out, each when its advice says."""
    asks: Several[PackAsk] = ()
    chorus: Several[PackAsk] = ()
    """Questions for the Chorus."""
    stalls: Passages = ()
    """Things that can happen, one at a time, when the players are stuck."""


class PackDestination(PackConditional, Titled):
    read: Passages = ()
    """What is read out on arriving."""
    way_in: Wording = ""
    """The label of the way that leads here, if not its name."""
    advice: Wording = ""
    """For whoever runs the game: when to come here."""
    art: PackScenery | None = None
    picture: APicture | None = None
    """The name of one of this pack's pictures."""


class PackEnding(PackDestination):
    makes = Ending

    answers: Several[Line] = ()
    """Ready answers to the Premise that suit this ending."""
    pattern: APattern | None = None
    """The Pattern that the Epilogue suggests after this ending."""
    last_scenes: Several[Line] = ()
    """Ready last scenes for the Epilogue. In each, {hero} is the hero's name."""


class PackScene(PackPrices, PackPage, PackDestination):
    """It needs only a name, and something to read or a place."""

    makes = Scene

    place: APlace | None = None
    """One of the adventure's places. Without one, the scene is a place of its own."""
    here: Many[APerson] = ()
    """The people who are there when it opens."""
    secret: Wording = ""
    close_look: Passages = ()
    """What someone who looks closely finds."""
    observe: Annotated[dict[ObserveKey, Passages], KEYED] = Field(default_factory=dict)
    """The answers to Observe Carefully's questions, by each question's id."""
    questions: Several[PackQuestion] = ()
    approaches: Several[PackApproach] = ()
    leads_to: Many[PackWay] = ()
    ends_act: Flag = False
    """An Interlude follows it, in a game that has Acts."""

    def mistakes(self) -> Mistakes:
        if not (self.read or self.place):
            yield (), _("A scene needs something to “read”, or a “place”.")
