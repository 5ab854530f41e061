"""One Test: a group against a difficulty, what each advantage adds, and two PCs opposed."""

from fractions import Fraction

from legendry.lab.leyenda import settings
from legendry.lab.leyenda.settings import DICE, DIFFICULTIES, die_label, success_series
from legendry.lab.questions import Answer, Bar, Question, Series, Setting, with_complement
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.tests.odds import Hand, contest_chances, success_chance
from legendry.rules.leyenda.tests.wording import difficulty_name
from legendry.words import _, percent

EVEN = Fraction(1, 2)


def even_chance(die: int, first: int, second: int, third: int, trait: bool, charm: bool) -> Answer:
    hands = (Hand(die, trait, charm), *(Hand(size) for size in (first, second, third) if size))

    def chance(difficulty: int) -> Fraction:
        return success_chance(hands, difficulty)

    def from_even(difficulty: int) -> Fraction:
        return abs(chance(difficulty) - EVEN)

    named = min(DIFFICULTIES, key=from_even)
    beyond_any_die = max(DICE) + RULES.number("charm", "bonus") + 1
    nearest = min([named, *range(1, beyond_any_die + 1)], key=from_even)
    words = {"difficulty": difficulty_name(named), "chance": percent(chance(named))}
    if nearest == named:
        sentence = _("{difficulty} comes nearest to an even chance, at {chance}.", **words)
    else:
        sentence = _(
            "Of the usual difficulties, {difficulty} comes nearest to an even chance, at "
            "{chance}. Set it at {number} for {nearer}.",
            number=nearest,
            nearer=percent(chance(nearest)),
            **words,
        )
    shown = sorted({*DIFFICULTIES, nearest})
    bars = [
        Bar(difficulty_name(one), with_complement(chance(one)), one == nearest) for one in shown
    ]
    return Answer(sentence, success_series(), bars)


def advantages(die: int, difficulty: int, helper: int) -> Answer:
    def chance(*hands: Hand) -> Fraction:
        return success_chance(hands, difficulty)

    alone, trait = chance(Hand(die)), chance(Hand(die, trait=True))
    charm, helped = chance(Hand(die, charm=True)), chance(Hand(die), Hand(helper))
    sentence = _(
        "Alone, a {die} succeeds {alone} of the time. That becomes {trait} with the Legendary "
        "Trait, {charm} with Insights, and {helped} with a friend's {helper}.",
        die=die_label(die),
        alone=percent(alone),
        trait=percent(trait),
        charm=percent(charm),
        helper=die_label(helper),
        helped=percent(helped),
    )
    bars = [
        Bar(_("Alone"), with_complement(alone)),
        Bar(RULES.name("legendary-trait"), with_complement(trait)),
        Bar(settings.charm_label(), with_complement(charm)),
        Bar(_("A friend with a {die}", die=die_label(helper)), with_complement(helped)),
        Bar(_("All three"), with_complement(chance(Hand(die, True, True), Hand(helper)))),
    ]
    return Answer(sentence, success_series(), bars)


def opposed(
    die: int, rival: int, trait: bool, charm: bool, rival_trait: bool, rival_charm: bool
) -> Answer:
    contests = {
        size: contest_chances((Hand(die, trait, charm),), (Hand(size, rival_trait, rival_charm),))
        for size in DICE
    }
    sentence = _(
        "Against a {rival}, the {die} wins {win} of the time, ties {tie} and loses {lose}.",
        rival=die_label(rival),
        die=die_label(die),
        **{end: percent(chance) for end, chance in contests[rival]._asdict().items()},
    )
    series = [Series(_("Wins"), "good"), Series(_("Ties"), "mixed"), Series(_("Loses"), "bad")]
    bars = [
        Bar(_("Against a {die}", die=die_label(size)), contest, size == rival)
        for size, contest in contests.items()
    ]
    return Answer(sentence, series, bars)


def questions() -> list[Question]:
    return [
        Question(
            "even-chance",
            _("Which difficulty gives this group an even chance?"),
            [
                settings.die(),
                settings.helper("first", _("First helper"), DICE[-2]),
                settings.helper("second", _("Second helper")),
                settings.helper("third", _("Third helper")),
                settings.trait(),
                settings.charm(),
            ],
            even_chance,
            _("A Partial Success counts. The Trait and the Insights belong to the first die."),
        ),
        Question(
            "advantages",
            _("What helps most: the Trait, Insights or a friend?"),
            [
                settings.die(),
                settings.difficulty(),
                settings.die("helper", _("The friend's die"), DICE[-1]),
            ],
            advantages,
        ),
        Question(
            "opposed",
            _("Who wins an Opposed Test?"),
            [
                settings.die(),
                settings.die("rival", _("The rival's die"), DICE[-2]),
                settings.trait(),
                settings.charm(),
                Setting("rival_trait", _("The rival's Legendary Trait helps"), False),
                Setting("rival_charm", _("The rival spends Insights"), False),
            ],
            opposed,
            _("Each side keeps its best-ranked die."),
        ),
    ]
