"""The ways to answer what a result asks. Where words are needed, they hold an example."""

from collections.abc import Iterator

from legendry.rules.chair.chair import chair_of
from legendry.rules.decisions import Option
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.moves.consequences import suggestions
from legendry.rules.elements.moves.owed import Owed, Settle
from legendry.rules.elements.moves.promises import Promise
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import STAND_FAST, Plan
from legendry.rules.elements.ties.oaths import SwearOath
from legendry.rules.elements.ties.respect import ForfeitRespect, admirers
from legendry.rules.elements.world.cast import people
from legendry.rules.elements.world.tags import PlaceTag, example_tag, possible_bearers
from legendry.rules.elements.world.truths import EstablishTruth
from legendry.rules.state import View
from legendry.words import _, later

ANY_PROMISE = later("I will see this through with you.")
NEAREST = 4
"""How many people are offered, where an answer may name anyone."""


def _tags(view: View, owed: Owed) -> Iterator[Option]:
    for bearer in possible_bearers(view, owed)[:NEAREST]:
        text = example_tag(view, owed, bearer.id)
        label = _("Tag {name}: {tag}", name=view.name(bearer.id), tag=text)
        yield Option(label, PlaceTag(owed=owed.id, bearer=bearer.id, text=text))


def _troubles(view: View, owed: Owed) -> Iterator[Option]:
    if owed.asked(view) is None:
        yield from suggestions(view, owed)
    yield from _tags(view, owed)


def _details(view: View, owed: Owed) -> Iterator[Option]:
    text = owed.effect.example or later("The old treaty was never signed.")
    yield Option(_("Add it as a fact"), EstablishTruth(owed=owed.id, text=text))


def _promises(view: View, owed: Owed) -> Iterator[Option]:
    text = owed.effect.example or ANY_PROMISE
    yield Option(_("Promise"), Promise(owed=owed.id, text=text))
    if view.has(owed.target):
        yield Option(_("Record it as an Oath"), Promise(owed=owed.id, text=text, as_oath=True))


def _oaths(view: View, owed: Owed) -> Iterator[Option]:
    text = owed.effect.example or ANY_PROMISE
    others = (someone.id for someone in people(view, owed.roller) if someone.id != owed.roller)
    for to in sorted(others, key=lambda other: other != owed.target)[:NEAREST]:
        label = _("Swear it to {name}", name=view.name(to))
        yield Option(label, SwearOath(owed=owed.id, by=owed.roller, to=to, text=text))


def _admirers(view: View, owed: Owed) -> Iterator[Option]:
    for giver in admirers(view, owed.roller, besides=owed.target):
        lost = _("The Respect of {name} is lost", name=view.name(giver))
        yield Option(view.name(giver), ForfeitRespect(owed=owed.id, giver=giver), lost)


def _standing_fast(view: View, owed: Owed) -> Iterator[Option]:
    hero = view.find(Character, owed.asked(view))
    if hero and hero.playing:
        plan = Plan(move=STAND_FAST, owed=owed.id)
        yield Option(_("Face it with the dice"), RollMove(character=hero.id, plan=plan))


ANSWERS = {
    "tag": _tags,
    "trouble": _troubles,
    "detail": _details,
    "promise": _promises,
    "oath": _oaths,
    "lose-respect": _admirers,
    "stand-fast": _standing_fast,
}
"""What lists the options for each kind of effect. The other kinds are answered only in talk."""


def _waiver_label(view: View, owed: Owed) -> str:
    if owed.effect.kind == "promise":
        return _("No promise")
    return (
        _("Skip this")
        if owed.effect.kind in ("tag", "detail", "oath") or chair_of(view)
        else _("Done, we said it aloud")
    )


def owed_options(view: View, owed: Owed) -> Iterator[Option]:
    """The ways to answer what a result asks. The last one waives it."""
    if answers := ANSWERS.get(owed.effect.kind):
        yield from answers(view, owed)
    for place, text in enumerate(owed.effect.answers):
        yield Option(owed.worded(view, text), Settle(owed=owed.id, answer=place))
    yield Option(_waiver_label(view, owed), Settle(owed=owed.id), waives=True)
