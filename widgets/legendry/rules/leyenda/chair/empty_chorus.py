"""The Chorus when nobody holds the role: what it says, and who is asked in its place."""

from collections.abc import Iterator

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
IN_ITS_PLACE = later("You now speak as the Chorus, the voice of your people. {question}")
NO_NEWS = later("We have seen what was done, and we talk of little else.")


def _news(staged: StagedHere) -> dict[str, Principle]:
    """The Principles whose fate the Chorus has not spoken of, by the mark that says that it has."""
    every = {f"chorus:{one.id}:{one.regard}": one for one in staged.state.all(Principle)}
    fresh = {mark: one for mark, one in every.items() if not staged.was_told(mark)}
    tested = {mark: one for mark, one in fresh.items() if one.regard != "untested"}
    is_early = legend(staged.state).act == 1 and not staged.ending
    return tested or dict([*fresh.items()][:1] if is_early else [])


def comment(staged: StagedHere) -> Iterator[Event]:
    """Speak of each Principle that has been kept or broken since the last Interlude."""
    now, lines = chorus(staged.state), list[Text]()
    for place, (mark, one) in enumerate(_news(staged).items(), legend(staged.state).act - 1):
        texts = COMMENTS[one.regard]
        name = reworded(one.name, lambda words: words.rstrip(". "))
        lines.append(phrased(texts[place % len(texts)], principle=name))
        yield from staged.mark(mark)
    for text in lines or [NO_NEWS]:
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
        text = phrased(IN_ITS_PLACE, question=text)
        posed = Posed(id=ask.id, text=text, of=hero, examples=ask.examples)
        yield offered(turn.state, asking=posed)
    else:
        yield ask_the_chorus(turn, text)
