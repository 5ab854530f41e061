"""How far a PC gets who Tries Again until the Abilities run out."""

from legendry.lab.leyenda import settings
from legendry.lab.leyenda.odds import best_order, chain
from legendry.lab.questions import Answer, Bar, Question, Series, Setting, with_complement
from legendry.rules.leyenda.book import ABILITY_DICE, RULES
from legendry.words import _, listed, percent

LARGEST_FIRST, SMALLEST_FIRST, BEST = range(3)


def whole_chain(difficulty: int, order: int, insights: int, trait: bool) -> Answer:
    best = best_order(ABILITY_DICE, difficulty, trait, insights)
    dice = best if order == BEST else sorted(ABILITY_DICE, reverse=order == LARGEST_FIRST)
    so_far, at_best = (chain(one, difficulty, trait, insights) for one in (dice, best))
    words = {"first": percent(so_far[0]), "last": percent(so_far[-1])}
    if at_best[-1] > so_far[-1]:
        sentence = _(
            "The first try succeeds {first} of the time, and the whole chain {last}. Taking the "
            "dice in the order {dice} would make that {best}.",
            dice=listed(map(settings.die_label, best)),
            best=percent(at_best[-1]),
            **words,
        )
    else:
        sentence = _(
            "The first try succeeds {first} of the time, and the whole chain {last}. No other "
            "order of the dice ends better.",
            **words,
        )
    series = [Series(_("Has succeeded by now"), "good"), Series(_("Still failing"), "bad")]
    bars = [
        Bar(
            _("Try {number}: {die}", number=number, die=settings.die_label(size)),
            with_complement(chance),
        )
        for number, (size, chance) in enumerate(zip(dice, so_far, strict=True), start=1)
    ]
    return Answer(sentence, series, bars)


def question() -> Question:
    orders = {
        LARGEST_FIRST: _("Largest first"),
        SMALLEST_FIRST: _("Smallest first"),
        BEST: _("The best order"),
    }
    held = {count: str(count) for count in range(RULES.number("insights", "most") + 1)}
    return Question(
        "try-again",
        _("What if they keep Trying Again?"),
        [
            settings.difficulty(),
            Setting("order", _("Order of the dice"), LARGEST_FIRST, orders),
            Setting("insights", _("Insights at the start"), 0, held, slides=True),
            settings.trait(),
        ],
        whole_chain,
        _(
            "Every try after the first costs a Consequence, and none closes an Ability. A failure "
            "keeps the Ability die, and Insights are spent only when they bring success."
        ),
    )
