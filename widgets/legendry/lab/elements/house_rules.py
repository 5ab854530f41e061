"""What each house rule changes."""

from fractions import Fraction

from legendry.lab.elements.moves import best_first, respect_setting, stat_setting, tier_series
from legendry.lab.elements.odds import help_would_matter, helper_chances
from legendry.lab.questions import (
    Answer,
    Question,
    Series,
    bar_per_choice,
    on_house_rule,
    with_complement,
)
from legendry.rules.elements.book import RULES
from legendry.rules.elements.odds import chances
from legendry.words import _, percent


def help_timing(stat: int, respected: bool) -> Answer:
    own, needed = helper_chances(respected), help_would_matter(stat)
    risk = 1 - own["full"]

    def fate(rolls: Fraction) -> tuple[Fraction, ...]:
        return rolls * own["full"], rolls * own["partial"], rolls * own["miss"], 1 - rolls

    sentence = _(
        "The roller's odds are the same either way. A friend who can wait for the dice is needed "
        "on {needed} of rolls, and so meets trouble or a miss {after} of the time instead of "
        "{before}.",
        needed=percent(needed),
        after=percent(needed * risk),
        before=percent(risk),
    )
    fates = {"until-kept": fate(needed), "before": fate(Fraction(1))}
    series = [*tier_series(), Series(_("No need to Help"), "rest")]
    return Answer(sentence, series, bar_per_choice(RULES, "help-timing", fates))


def two_upgrades(stat: int) -> Answer:
    both, one = chances(stat, 2), chances(stat, 1)
    sentence = _(
        "A player with both to spend reaches {tier} on {both} of rolls if they combine, and on "
        "{one} if they do not.",
        tier=RULES.name("full"),
        both=percent(both["full"]),
        one=percent(one["full"]),
    )
    tiers = {"both": best_first(both), "one": best_first(one)}
    return Answer(sentence, tier_series(), bar_per_choice(RULES, "two-upgrades", tiers))


def chi_after_upgrade(stat: int) -> Answer:
    kept, lost = chances(stat)["miss"], chances(stat, 1)["miss"]
    sentence = _(
        "A player who upgrades every miss earns Chi on {kept} of rolls if the miss still pays, "
        "and on {lost} if it does not.",
        kept=percent(kept),
        lost=percent(lost),
    )
    series = [Series(_("Earns Chi"), "good"), Series(_("Earns none"), "rest")]
    earned = {"kept": with_complement(kept), "lost": with_complement(lost)}
    return Answer(sentence, series, bar_per_choice(RULES, "chi-after-upgrade", earned))


def questions() -> list[Question]:
    stat = stat_setting()
    return [
        on_house_rule(
            RULES,
            "help-timing",
            [stat, respect_setting()],
            help_timing,
            _("The bars are the friend's roll, made after the dice only if it could lift a tier."),
        ),
        on_house_rule(RULES, "two-upgrades", [stat], two_upgrades),
        on_house_rule(RULES, "chi-after-upgrade", [stat], chi_after_upgrade),
    ]
