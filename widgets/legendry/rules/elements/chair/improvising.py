"""What Legendry says of a roll that the story has no words for.

It takes a price from what is in the scene, and asks the player for the rest.
"""

import re
from collections.abc import Generator, Iterator
from typing import NamedTuple

from legendry.rules.adventure.staging import Deed, Staged
from legendry.rules.commands import Turn
from legendry.rules.elements.chair.observing import untold
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.moves.owed import Owed, Settled, SettledInTalk, owed_for
from legendry.rules.elements.moves.suggesting import suggested
from legendry.rules.elements.rolls import BREAK_OATH, HELP, Roll, move_of, roll_landed_at
from legendry.rules.elements.world.tags import PlaceTag, example_tag, possible_bearers
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.rules.state import State, View
from legendry.rules.telling import Telling
from legendry.rules.world.clocks import TickClock, running_clocks
from legendry.rules.world.ideas import offering
from legendry.words import Text, later, phrased

HANDS = 3
"""How many hands of suggestions are looked through for one that suits."""
_LAST_SENTENCE = re.compile(r"(?<=[.:]) [^.:]+\?$")


class PriceNamed(ReadAloud):
    """A suggested price, told without the question that ends it, which its player is asked."""

    def tell(self, view: View) -> Telling:
        statement = _LAST_SENTENCE.sub("", str(self.text))
        return ReadAloud(text=re.sub(":$", ".", statement)).tell(view)


class Question(NamedTuple):
    text: Text
    examples: tuple[Text, ...] = ()


class Hit(NamedTuple):
    line: Text
    question: Text
    example: Text


ANY_HIT = Hit(
    later("{name} pulls it off."),
    later("How does {name} do it?"),
    later("With more luck than I will ever admit."),
)
HITS = {
    "observe-carefully": Hit(
        "",
        later("What small thing does {name} notice, that anyone else would miss?"),
        later("Something has been moved, and put back in a hurry."),
    ),
    "move-with-intention": Hit(
        later("{name} sees an opening, and takes it."),
        later("Where does {name} end up?"),
        later("Just where nobody thought to look."),
    ),
    "speak-honorably": Hit(
        later("{name} finds the right words."),
        later("What does {name} say that makes the difference?"),
        later("The plain truth, even the part that shames me."),
    ),
    "meditate": Hit(
        later("{name} grows still, and things become clear."),
        later("What helps {name} to think?"),
        later("Counting my breaths, as I was taught."),
    ),
    "act-dishonorably": Hit(
        later("Nobody doubts that {name} means it."),
        later("What does {name} threaten to do?"),
        later("To tell everyone what I have seen."),
    ),
    "commit-open-violence": Hit(
        later("{name} strikes first."),
        later("How does {name} land the blow?"),
        later("Low and fast, from the blind side."),
    ),
    "stand-fast": Hit(
        later("{name} does not give way."),
        later("What keeps {name} going?"),
        later("The thought of who is counting on me."),
    ),
    BREAK_OATH: Hit(
        later("The Oath is broken, and {name} must live with that."),
        later("Why was it worth it to {name}?"),
        later("Keeping it would have hurt someone more."),
    ),
}


def about(state: State, hero: str, text: Text) -> Text:
    return phrased(text, name=state.get(Character, hero).name)


def _pay(turn: Turn, owed: Owed, *, in_words_alone: bool) -> Generator[Event, None, Question]:
    """Carry out one of the suggested prices, and give its words, which end in a question.

    A miss moves the clock as it is, so no suggestion is taken that would move it again.
    """
    hands = (one for skipped in range(HANDS) for one in suggested(turn.state, owed, skipped))
    price = next(
        (
            one
            for one in hands
            if not (one.command and in_words_alone)
            and not (one.idea.does == "advance" and owed.rule == "miss")
        ),
        None,
    )
    if price is None:
        return Question(owed.phrased(turn.state))
    yield PriceNamed(text=price.text)
    yield from price.command.decide(turn) if price.command else ()
    yield offering([price.text], owed.entry, in_secret=True)
    return Question(price.text)


def _lose_time(turn: Turn) -> Iterator[Event]:
    for clock in running_clocks(turn.state)[:1]:
        yield from TickClock(clock=clock.id).decide(turn)


def _answer_miss(turn: Turn, staged: Staged, owed: Owed) -> Generator[Event, None, Question]:
    """Bring a price, the scene's next complication and the clock. A missed Help has only the
    price, since the roll that it helps is still to come."""
    roll, scene = roll_landed_at(turn.state, owed.entry), staged.scene
    if roll is None or roll.plan.move == HELP:
        return (yield from _pay(turn, owed, in_words_alone=False))
    stalls = untold(staged, scene.stalls if scene else ())[:1]
    question = yield from _pay(turn, owed, in_words_alone=bool(stalls))
    if stalls:
        yield from staged.tell(turn, stalls, Deed(roll.id, roll.entry, roll.character, "miss", ""))
    if not any(staged.is_unfinished("clock", one.clock) for one in stalls):
        yield from _lose_time(turn)
    return question


def answer_owed(turn: Turn, staged: Staged, owed: Owed) -> Generator[Event, None, Question | None]:
    """Settle one thing that a result asks of the MC. Gives what to ask its player, if anything."""
    effect, scene = owed.effect, staged.scene
    if effect.answers:  # The first is what the roller hoped for, and they have rolled a success.
        yield SettledInTalk(owed=owed, answer=effect.answers[0])
        return None
    for bearer in possible_bearers(turn.state, owed)[:1] if effect.kind == "tag" else ():
        text = example_tag(turn.state, owed, bearer.id)
        yield from PlaceTag(owed=owed.id, bearer=bearer.id, text=text).decide(turn)
        return None
    yield Settled(owed=owed.id)
    if effect.kind == "trouble" and owed.rule == "miss":
        return (yield from _answer_miss(turn, staged, owed))
    if effect.kind == "trouble":
        return (yield from _pay(turn, owed, in_words_alone=False))
    found = untold(staged, scene.close_look) if scene and owed.rule == "meditate" else []
    if found:
        yield from staged.tell(turn, found, Deed(owed.id, owed.entry, owed.roller, "partial", ""))
    elif owed.question(turn.state).endswith("?"):
        return Question(owed.phrased(turn.state), (effect.example,) if effect.example else ())
    else:
        yield ReadAloud(text=owed.phrased(turn.state))
    return None


def tell_hit(state: State, roll: Roll) -> Iterator[Event]:
    """Say that it worked, unless a price or the answers to its questions say so."""
    has_price = any(owed.effect.kind == "trouble" for owed in owed_for(state, roll.entry))
    if not has_price and (line := HITS.get(roll.plan.move, ANY_HIT).line):
        yield ReadAloud(text=about(state, roll.character, line))


def how_it_happened(state: State, roll: Roll) -> Question | None:
    """What to ask of a hit, unless one of its own cards asks already.

    A playbook's own question is its player's to answer.
    """
    if any(not owed.effect.passing for owed in owed_for(state, roll.entry)):
        return None
    hit, move = HITS.get(roll.plan.move, ANY_HIT), move_of(state, roll.plan)
    chosen = (one.text for one in move.options if one.id in roll.chosen and not one.effects)
    asked = [text for text in chosen if str(text).endswith("?")]
    if asked and hit is ANY_HIT:
        return Question(asked[0])
    return Question(about(state, roll.character, hit.question), (hit.example,))
