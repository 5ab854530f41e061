"""The Chorus when nobody holds the role: what it says, and who is asked in its place."""

from collections.abc import Generator, Iterator, Sequence

from legendry.rules.adventure.scenes import Page
from legendry.rules.chair.chair import Posed, offered, offers_of
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.leyenda.roles.chorus import ChorusSpoke, chorus, chorus_is_empty
from legendry.rules.leyenda.roles.questions import ask_the_chorus
from legendry.rules.leyenda.scenario.scenarios import Principle
from legendry.words import Text, later, phrased, reworded

COMMENTS = {
    "upheld": (
        later("We say: “{principle}”. It is easy to say. This time we saw it done."),
        later("“{principle}”. So we were taught, and so it was done. We will tell the children."),
    ),
    "bent": (later("We say: “{principle}”. Lately we say it more quietly."),),
    "broken": (
        later("We say: “{principle}”. We saw it broken, and we have not slept well since."),
        later("“{principle}”. So we were taught. It was broken, and some of us ask who was right."),
    ),
    "untested": (
        later("We say: “{principle}”. Nobody has yet had to pay for those words. We are watching."),
    ),
}
IN_SHORT = {
    "upheld": later("“{principle}”. That was kept too."),
    "bent": later("“{principle}”. That was bent too."),
    "broken": later("“{principle}”. That was broken too."),
    "untested": later("“{principle}”. That has yet to be tested."),
}
"""What is said of a Principle once every comment on its fate has been used."""
NO_NEWS = (
    later("We have seen what was done, and we talk of little else."),
    later("We go about our work, and keep one eye on the road."),
    later("The children already play at it, and quarrel over the parts."),
)
IN_ITS_PLACE = later("You now speak as the Chorus, the voice of your people. {question}")
AGAIN_IN_ITS_PLACE = later("As the Chorus: {question}")
_EXPLAINED = "chorus-line:in-its-place"


def _news(staged: StagedHere) -> dict[str, Principle]:
    """The Principles whose fate the Chorus has not spoken of, by the mark that says that it has."""
    every = {f"chorus:{one.id}:{one.regard}": one for one in staged.state.all(Principle)}
    fresh = {mark: one for mark, one in every.items() if not staged.was_told(mark)}
    tested = {mark: one for mark, one in fresh.items() if one.regard != "untested"}
    is_early = legend(staged.state).act == 1 and not staged.ending
    return tested or dict([*fresh.items()][:1] if is_early else [])


def _unsaid(staged: StagedHere, kind: str, texts: Sequence[Text]) -> Generator[Event, None, Text]:
    """Take the first of these lines that the Chorus has never said, or "" if there is none."""
    for place, text in enumerate(texts):
        if not staged.was_told(mark := f"chorus-line:{kind}:{place}"):
            yield from staged.mark(mark)
            return text
    return ""


def _own_words(staged: StagedHere) -> dict[tuple[str, str], Text]:
    """What the story has written for the Chorus, by a Principle's id at the table and its fate."""
    return {
        (staged.id_of("broken", one.id), fate): words
        for one in staged.adventure.principles
        for fate, words in (("upheld", one.upheld), ("broken", one.broken))
        if words
    }


def comment(staged: StagedHere) -> Iterator[Event]:
    """Speak of each Principle that has been kept or broken since the last Interlude.

    No line is said twice in a legend. A Chorus with words of its own is silent if it has no news.
    """
    now, lines, own = chorus(staged.state), list[Text](), _own_words(staged)
    for mark, one in _news(staged).items():
        if words := own.get((one.id, one.regard)):
            lines.append(staged.worded(words))
        else:
            text = yield from _unsaid(staged, one.regard, COMMENTS[one.regard])
            name = reworded(one.name, lambda words: words.rstrip(". "))
            lines.append(phrased(text or IN_SHORT[one.regard], principle=name))
        yield from staged.mark(mark)
    if not (lines or own):
        lines.append((yield from _unsaid(staged, "no-news", NO_NEWS)))
    for text in filter(None, lines):
        yield ChorusSpoke(text=text, variation=now.variation, name=now.name)


def ask_as_the_chorus(
    turn: Turn, staged: StagedHere, page: Page | None, hero: str
) -> Iterator[Event]:
    """Put a page's next question for the Chorus to it or, if it is empty, to a Player."""
    asks = (one for one in staged.applying(page.chorus if page else ()) if one.read)
    fresh = (one for one in asks if not staged.was_told(f"chorus:{one.id}"))
    if not (ask := next(fresh, None)) or offers_of(turn.state).asking or not hero:
        return
    text = staged.worded(ask.read, hero)
    yield from staged.mark(f"chorus:{ask.id}")
    if chorus_is_empty(turn.state):
        is_explained = staged.was_told(_EXPLAINED)
        text = phrased(AGAIN_IN_ITS_PLACE if is_explained else IN_ITS_PLACE, question=text)
        yield from () if is_explained else staged.mark(_EXPLAINED)
        posed = Posed(id=ask.id, text=text, of=hero, examples=ask.examples)
        yield offered(turn.state, asking=posed)
    else:
        yield ask_the_chorus(turn, text)
