"""What Legendry has put to the players, as Decisions."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.chair.chair import Offers, Posed, chair_of, offers_of
from legendry.rules.chair.playing import AnswerStory, GoOn, TryApproach
from legendry.rules.decisions import Decision, Option
from legendry.rules.state import View
from legendry.words import _


def _ways_to_act(offers: Offers, hero: str) -> Iterator[Option]:
    for one in (one for one in offers.approaches if hero in one.heroes):
        yield Option(str(one.attempt), TryApproach(character=hero, approach=one.id))
    yield from (Option(str(way.label), GoOn(way=way.id)) for way in offers.ways)


def _answers(posed: Posed) -> Iterator[Option]:
    answer = partial(AnswerStory, character=posed.of, question=posed.id)
    yield from (Option(str(example), answer(text=example)) for example in posed.examples)
    yield Option(_("Skip the question"), answer(), waives=True)


def chair_decisions(view: View) -> Iterator[Decision]:
    """The story's question, which play does not wait for, and the spotlit hero's turn."""
    offers = offers_of(view) if chair_of(view) else Offers()
    if (posed := offers.asking) and view.has(posed.of):
        answers = partial(_answers, posed)
        yield Decision("story-asks", posed.id, posed.of, str(posed.text), answers, optional=True)
    if (offers.approaches or offers.ways) and view.has(hero := offers.spotlight):
        acts = partial(_ways_to_act, offers, hero)
        yield Decision("spotlight", offers.id, hero, _("What do you do?"), acts)
