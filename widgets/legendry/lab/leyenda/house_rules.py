"""What each house rule changes."""

from fractions import Fraction

from legendry.lab.leyenda import settings
from legendry.lab.leyenda.odds import best_order, chain
from legendry.lab.questions import (
    Answer,
    Question,
    Series,
    bar_per_choice,
    on_house_rule,
    with_complement,
)
from legendry.rules.leyenda.book import ABILITY_DICE, RULES
from legendry.rules.leyenda.tests.odds import Hand, success_chance
from legendry.words import _, percent


def charm_on_legendary(die: int, difficulty: int) -> Answer:
    hands = (Hand(die, trait=True, charm=True),)
    only, either = success_chance(hands, difficulty), success_chance(hands, difficulty, True)
    if only == either:
        sentence = _("Here it changes nothing: {chance} either way.", chance=percent(only))
    else:
        sentence = _(
            "Letting the Charm raise the Legendary Die takes the chance from {only} to {either}.",
            only=percent(only),
            either=percent(either),
        )
    chances = {"ability-only": with_complement(only), "either-die": with_complement(either)}
    bars = bar_per_choice(RULES, "charm-on-legendary", chances)
    return Answer(sentence, settings.success_series(), bars)


def charm_timing(die: int, difficulty: int, trait: bool) -> Answer:
    plain, charmed = (success_chance((Hand(die, trait, on),), difficulty) for on in (False, True))
    sentence = _(
        "The Test succeeds {chance} of the time either way. A Player who sees the dice first "
        "spends the Insights {needed} of the time; staked blind, they are wasted {wasted} of the "
        "time.",
        chance=percent(charmed),
        needed=percent(charmed - plain),
        wasted=percent(1 - charmed + plain),
    )
    series = [
        Series(_("Succeeds and keeps the Insights"), "good"),
        Series(_("Succeeds and spends them"), "mixed"),
        Series(_("Fails"), "bad"),
    ]
    ends = {
        "seen": (plain, charmed - plain, 1 - charmed),
        "blind": (Fraction(0), *with_complement(charmed)),
    }
    return Answer(sentence, series, bar_per_choice(RULES, "charm-timing", ends))


def recovery(die: int, difficulty: int, trait: bool) -> Answer:
    def in_the_end(dice: list[int]) -> Fraction:
        return chain(best_order(dice, difficulty, trait), difficulty, trait)[-1]

    left = list(ABILITY_DICE)
    healed = in_the_end(left)
    left.remove(die)
    unable = in_the_end(left)
    sentence = _(
        "A PC who ends an Act Unable in the {die} can win a Try Again chain in the next {unable} "
        "of the time if nothing heals, and {healed} of the time if even one Strike does.",
        die=settings.die_label(die),
        unable=percent(unable),
        healed=percent(healed),
    )
    chances = {
        "story": with_complement(unable),
        "one": with_complement(healed),
        "all": with_complement(healed),
    }
    return Answer(sentence, settings.success_series(), bar_per_choice(RULES, "recovery", chances))


def questions() -> list[Question]:
    test = [settings.die(), settings.difficulty()]
    within_reach = settings.difficulty(settings.DIFFICULTIES[1])
    closed = settings.die("die", _("The Ability that is closed"), max(ABILITY_DICE))
    return [
        on_house_rule(
            RULES,
            "charm-on-legendary",
            test,
            charm_on_legendary,
            _("The PC has the Insights, and the Legendary Trait helps."),
        ),
        on_house_rule(
            RULES, "charm-timing", [settings.die(), within_reach, settings.trait()], charm_timing
        ),
        on_house_rule(
            RULES,
            "recovery",
            [closed, settings.difficulty(), settings.trait()],
            recovery,
            _("The dice are taken in the best order, starting with no Insights."),
        ),
    ]
