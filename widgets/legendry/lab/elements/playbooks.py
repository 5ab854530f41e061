"""How the playbooks compare, those from packs included."""

from collections.abc import Sequence
from functools import partial

from babel.numbers import format_decimal

from legendry.lab.elements.moves import best_first, tier_series
from legendry.lab.questions import Answer, Bar, Question, Setting
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.comparing import (
    Build,
    MoveOdds,
    Odds,
    builds,
    comparable,
    verdict,
)
from legendry.rules.elements.heroes.playbooks import Playbook
from legendry.rules.shelf import Item
from legendry.words import _, language_spoken, percent, signed

OWN, BEST, BASIC = range(3)


def _gives(odds: Odds) -> str:
    amount = format_decimal(float(odds.gives), "0.0", locale=language_spoken())
    return _("gives {amount} a roll", amount=amount)


def _build(book: Playbook, array: int) -> Build:
    """The playbook with that stat array, or with its last if it has fewer."""
    return builds(book)[: array + 1][-1]


def side_by_side(books: Sequence[Playbook], moves: int, array: int) -> Answer:
    bars = []
    for book in books:
        build = _build(book, array)
        best = build.best.odds if build.best else None
        if odds := {OWN: build.own_mean, BEST: best, BASIC: build.basic_mean}[moves]:
            note = f"{RULES.name('fortune')} {build.fortune} · {_gives(odds)}"
            bars.append(Bar(str(book.name), best_first(odds.tiers), note=note))
    return Answer(verdict(books), tier_series(), bars)


def move_by_move(books: Sequence[Playbook], playbook: int, array: int) -> Answer:
    build = _build(books[playbook], array)

    def bar(one: MoveOdds) -> Bar:
        stat = RULES.name(one.move.stat) if one.move.stat else _("No stat")
        note = f"{stat} {signed(one.modifier)} · {_gives(one.odds)}"
        return Bar(RULES.say(one.move.name), best_first(one.odds.tiers), one == build.best, note)

    sentence = _(
        "On average, the basic moves work {basic} of the time.",
        basic=percent(build.basic_mean.works),
    )
    if build.best and build.own_mean:
        own = _(
            "The playbook's own moves work {own} of the time, and the best of them {best}.",
            own=percent(build.own_mean.works),
            best=percent(build.best.odds.works),
        )
        sentence = f"{sentence} {own}"
    return Answer(sentence, tier_series(), [*map(bar, (*build.own, *build.basic))])


def questions(packed: Sequence[Item]) -> list[Question]:
    books = comparable(packed)
    arrays = range(max(len(book.stats) for book in books))
    array = Setting(
        "array", RULES.name("stats"), 0, {n: _("Set {number}", number=n + 1) for n in arrays}
    )
    which = {
        OWN: _("Its own moves, on average"),
        BEST: _("Its best move"),
        BASIC: _("The basic moves, on average"),
    }
    names = {n: str(book.name) for n, book in enumerate(books)}
    return [
        Question(
            "playbooks",
            _("Is one playbook better than the rest?"),
            [Setting("moves", _("Moves"), OWN, which), array],
            partial(side_by_side, books),
            _(
                "What a roll gives is a rough count: 1 for a success, 1 more for each gain, and 1 "
                "less for each cost. Moves that are told aloud are not weighed."
            ),
        ),
        Question(
            "playbook-moves",
            _("How does a playbook roll?"),
            [Setting("playbook", _("Playbook"), 0, names), array],
            partial(move_by_move, books),
        ),
    ]
