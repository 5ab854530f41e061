"""The scenes and endings that follow an invented opening. They fit any three answers."""

from legendry.rules.adventure.scenes import Ask, Beat, Ending, Page, Scene, Way
from legendry.words import Text, later, phrased

PERSON, CLOCK = "invented-person", "invented-clock"
TRAIL, CHOICE, FACING = "invented-trail", "invented-choice", "invented-facing"
PUT_RIGHT, AT_A_PRICE, OUT_OF_TIME = "invented-put-right", "invented-price", "invented-out-of-time"


def _ask(id: str, read: Text, *examples: Text) -> Ask:
    return Ask(id=f"invented-{id}", read=read, examples=examples)


def _beat(id: str, read: Text, clock: str = "") -> Beat:
    return Beat(id=f"invented-{id}", read=read, clock=clock)


def _trail() -> Scene:
    return Scene(
        id=TRAIL,
        name=later("The trail"),
        advice=later("When they set out to find where the trouble comes from."),
        aim=later("Let the players say where the trail leads, and put one thing in their way."),
        read=(_beat("trail-opens", later("The trouble has left a trail, and you follow it.")),),
        asks=(
            _ask(
                "trail-where",
                later("Where does the trail lead?"),
                later("Down, where nobody goes"),
                later("To a place that we thought was safe"),
            ),
            _ask(
                "trail-what",
                later("What do you find there that shows how this began?"),
                later("Something broken, and badly mended"),
                later("A warning that nobody read"),
            ),
        ),
        stalls=(
            _beat("trail-blocked", later("The way ahead is blocked. How do you get past?")),
            _beat(
                "trail-cold", later("The trail splits in two, and time is slipping away."), CLOCK
            ),
        ),
        leads_to=(Way(to=CHOICE), Way(to=FACING)),
    )


def _choice(name: Text) -> Scene:
    offer = later(
        "Word comes from {name}: “I know how to end this. First help me get what I want,"
        " or go on alone.”"
    )
    return Scene(
        id=CHOICE,
        name=later("A hard choice"),
        advice=later("When they have learned something, and need help."),
        aim=later(
            "Say what this person wants, and let the heroes choose. Either answer costs something."
        ),
        here=(PERSON,),
        read=(
            _beat("choice-opens", later("Someone has got here before you, and is waiting.")),
            _beat("choice-offer", phrased(offer, name=name)),
        ),
        asks=(
            _ask(
                "choice-where",
                later("Where does this meeting happen?"),
                later("Somewhere narrow, with no way round"),
                later("In front of everyone"),
            ),
            _ask(
                "choice-what",
                later("What do you see here that makes it hard to say yes?"),
                later("Someone who would be hurt by it"),
                later("Proof of a lie"),
            ),
        ),
        stalls=(
            _beat(
                "choice-truth",
                later("“I will tell you why it matters so much to me. Then decide.”"),
            ),
            _beat(
                "choice-waits",
                later("While you talk, the trouble spreads. Is it yes, or no?"),
                CLOCK,
            ),
        ),
        leads_to=(Way(to=FACING),),
    )


def _facing() -> Scene:
    return Scene(
        id=FACING,
        name=later("The heart of the trouble"),
        advice=later("When they are ready to face it."),
        aim=later("Give each hero one thing to do, and then pick the ending that fits."),
        read=(
            _beat("facing-opens", later("This is where it all comes from. It can be ended here.")),
        ),
        asks=(
            _ask(
                "facing-where",
                later("What is this place like?"),
                later("Huge, dark and very quiet"),
                later("Smaller and sadder than we expected"),
            ),
            _ask(
                "facing-what",
                later("Who or what is behind it all?"),
                later("Someone who meant to help"),
                later("Something old that was woken"),
                later("A promise that was broken"),
            ),
        ),
        stalls=(
            _beat(
                "facing-chance",
                later("You see a way to end it, but one of you must give something up."),
            ),
            _beat(
                "facing-worse",
                later("The trouble turns on what you love most. What do you do?"),
                CLOCK,
            ),
        ),
        leads_to=(Way(to=PUT_RIGHT), Way(to=AT_A_PRICE)),
    )


def later_scenes(name: Text) -> tuple[Scene, ...]:
    """The scenes after the first, given the name of the person who wants something."""
    return _trail(), _choice(name), _facing()


ENDINGS = (
    Ending(
        id=PUT_RIGHT,
        name=later("Put right"),
        advice=later("If their plan worked."),
        unless=(f"clock:{CLOCK}",),
        read=(_beat("put-right-told", later("The trouble is over, and it was you who ended it.")),),
    ),
    Ending(
        id=AT_A_PRICE,
        name=later("At a price"),
        advice=later("If it only half worked, or they gave something up."),
        read=(_beat("price-told", later("The trouble is over, but something is gone for good.")),),
    ),
    Ending(
        id=OUT_OF_TIME,
        name=later("Time ran out"),
        advice=later("If the clock is full, and no last chance is left."),
        when=(f"clock:{CLOCK}",),
        read=(
            _beat(
                "out-of-time-told",
                later("It is too late to stop it. Life goes on, but not as before."),
            ),
        ),
    ),
)


def _how_it_looks(ending: str, read: Text, *examples: Text) -> Ask:
    id = f"{ending}-looks"
    return Ask(
        id=id, read=read, examples=examples, when=(f"told:{ending}",), unless=(f"told:{id}",)
    )


AFTERWARDS = Page(
    asks=(
        _how_it_looks(
            PUT_RIGHT,
            later("How does it look, now that all is well?"),
            later("Everyone comes out to celebrate"),
            later("An ordinary day, at last"),
        ),
        _how_it_looks(
            AT_A_PRICE,
            later("What was lost, and how does the place look without it?"),
            later("A friend has gone, and it is quieter"),
            later("We must build it all again"),
        ),
        _how_it_looks(
            OUT_OF_TIME,
            later("How does the place look now, and what did you save?"),
            later("It is empty, but we got everyone out"),
            later("It is strange, but it is still home"),
        ),
    )
)
"""One question for each ending, which is asked once that ending has been told."""
