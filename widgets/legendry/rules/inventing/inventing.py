"""The adventure that three answers make."""

from legendry.rules.adventure.adventure import Adventure, Countdown, Someone, WrittenPrinciple
from legendry.rules.adventure.scenes import Beat, Page
from legendry.rules.inventing.backgrounds import BACKGROUNDS
from legendry.rules.inventing.endings import AFTERWARDS, endings
from legendry.rules.inventing.heroes import HEROES
from legendry.rules.inventing.ideas import (
    PEOPLE,
    SETTINGS,
    TROUBLES,
    Answers,
    Person,
    Setting,
    Trouble,
    idea,
)
from legendry.rules.inventing.phrases import capitalised, head_of, name_and_want
from legendry.rules.inventing.pieces import CARE, CLOCK, NO_FEAR, OUT_OF_TIME, PERSON, WORD, Teller
from legendry.rules.inventing.skeleton import scenes
from legendry.words import (
    LONGEST_TEXT,
    Text,
    is_blank,
    later,
    on_one_line,
    phrased,
    shortened,
)

INVENTED = "invented"
"""The id of every invented adventure."""
CLOCK_STEPS = 7
PRINCIPLES = (
    WrittenPrinciple(id=CARE, name=later("Nobody is left behind")),
    WrittenPrinciple(id=WORD, name=later("A promise is kept")),
    WrittenPrinciple(id=NO_FEAR, name=later("We do not get our way by fear")),
)


def _sentence(line: str) -> str:
    return capitalised(line) + "." * line[-1:].isalnum()


def _setting(line: str) -> Setting:
    ours = next((one for one in SETTINGS if str(one.line) == line), None)
    return ours or Setting(
        head_of(line) or later("Where it all starts"),
        _sentence(line) or later("It is an ordinary day, in a place that you all know well."),
    )


def _trouble(line: str) -> Trouble:
    ours = next((one for one in TROUBLES if str(one.line) == line), None)
    return ours or Trouble(
        head_of(line),
        _sentence(line) or later("Something is wrong here, and nobody will say what."),
        later("The trouble grows"),
    )


def _person(line: str) -> Someone:
    ours = next((one for one in PEOPLE if one.line == line), None)
    name, wants = ours or Person(*name_and_want(line))
    return Someone(
        id=PERSON,
        name=name or later("A stranger"),
        wants=wants or later("Help, before it is too late"),
        # The whole answer is kept, since the name and the want may leave some of it out.
        secret="" if ours else _sentence(line),
        important=True,
    )


def _stalls(name: Text) -> tuple[Beat, ...]:
    return (
        Beat(
            id="invented-offer",
            read=phrased(
                later("A message from {name}: “I can help you, but I want something in return.”"),
                name=name,
            ),
            advice=later("The price is what they want. Let the players bargain."),
        ),
        Beat(
            id="invented-closer",
            read=later("A shout goes up, close by. The trouble has just got worse."),
            advice=later("Ask a player what they see when they get there."),
            clock=CLOCK,
        ),
        Beat(
            id="invented-witness",
            read=later("Someone who has been listening turns, and hurries away."),
            advice=later("If they are caught, they know where the trouble began."),
        ),
        Beat(
            id="invented-blame",
            read=later("Someone points at you. “It all began when they turned up!”"),
            advice=later("Let the players answer, and then say who believes them."),
        ),
    )


def _clock(trouble: Trouble) -> Countdown:
    last_chance = Beat(
        id="invented-too-late",
        read=later("Time has run out. What everyone feared is happening, here and now."),
        advice=later("Say what it looks like, and give the heroes one last chance."),
        to=OUT_OF_TIME,
    )
    return Countdown(
        id=CLOCK, name=trouble.clock, steps=CLOCK_STEPS, running=True, when_full=(last_chance,)
    )


def invent(answers: Answers, variation: int = 0) -> Adventure:
    """An adventure for either game, with scenes, endings, a person with a want and a clock.

    An empty answer gets words that fit any story. If all are empty, it is the example's story.
    Other answers, or another `variation`, give other approaches, twists and ready answers.
    """
    # A full stop may be added, and the place and the trouble are shown together.
    longest = LONGEST_TEXT // 2 - 2
    lines = ["" if is_blank(one) else shortened(on_one_line(one), longest) for one in answers]
    where, wrong, who = lines if any(lines) else idea(0)
    setting, trouble, person = _setting(where), _trouble(wrong), _person(who)
    opening = phrased(later("{place} {trouble}"), place=setting.line, trouble=trouble.line)
    tell = Teller(person.name, person.wants, trouble.clock, ascii((*lines, variation)))
    return Adventure(
        id=INVENTED,
        name=trouble.title or (head_of(where) and setting.name) or later("A story of our own"),
        pitch=trouble.line,
        introduction=later("Something has gone wrong here, and you are the ones who will face it."),
        community=setting.name,
        premise=later("What will these people give up to put things right?"),
        principles=PRINCIPLES,
        backgrounds=BACKGROUNDS,
        heroes=HEROES,
        people=(person,),
        clocks=(_clock(trouble),),
        scenes=scenes(tell, opening),
        endings=endings(tell),
        interlude=AFTERWARDS,
        afterwards=AFTERWARDS,
        anywhere=Page(stalls=_stalls(person.name)),
    )
