"""What a stat, Help, Chi and Respect are worth on a move."""

from fractions import Fraction

from legendry.lab.elements.odds import Tiers, helped_chances, helper_chances
from legendry.lab.questions import Answer, Bar, Question, Series, Setting
from legendry.rules.elements.book import RULES
from legendry.rules.elements.odds import chances
from legendry.rules.elements.outcomes import tier_label
from legendry.words import _, ngettext, percent, signed

MOST_HELPERS = 3


def stats() -> range:
    reach = RULES.number("stat-range", "reach")
    return range(-reach, reach + 1)


def stat_setting() -> Setting:
    return Setting("stat", _("Stat"), 1, {stat: signed(stat) for stat in stats()}, slides=True)


def respect_setting() -> Setting:
    return Setting("respected", _("The roller Respects whoever Helps"), False)


def tier_series() -> list[Series]:
    return [
        Series(tier_label("full"), "good"),
        Series(tier_label("partial"), "mixed"),
        Series(tier_label("miss"), "bad"),
    ]


def best_first(tiers: Tiers) -> tuple[Fraction, ...]:
    return tiers["full"], tiers["partial"], tiers["miss"]


def _works(tiers: Tiers) -> str:
    return percent(1 - tiers["miss"])


def stat_worth(stat: int) -> Answer:
    now, raised = chances(stat), chances(stat + 1)
    sentence = _(
        "At {stat}, a move works {works} of the time, and at no cost {full} of the time. "
        "One more point makes that {then_works} and {then_full}.",
        stat=signed(stat),
        works=_works(now),
        full=percent(now["full"]),
        then_works=_works(raised),
        then_full=percent(raised["full"]),
    )
    bars = [Bar(signed(one), best_first(chances(one)), one == stat) for one in stats()]
    return Answer(sentence, tier_series(), bars)


def help_worth(stat: int, helpers: int, respected: bool) -> Answer:
    own = helper_chances(respected)
    sentence = _(
        "Help takes the chance that the move works from {alone} to {helped}. Whoever Helps "
        "lands in trouble {trouble} of the time, and misses {miss} of the time.",
        alone=_works(chances(stat)),
        helped=_works(helped_chances(stat, helpers, respected)),
        trouble=percent(own["partial"]),
        miss=percent(own["miss"]),
    )
    bars = [
        Bar(
            _friends(count) if count else _("Alone"),
            best_first(helped_chances(stat, count, respected)),
            count == helpers,
        )
        for count in range(MOST_HELPERS + 1)
    ]
    return Answer(sentence, tier_series(), bars)


def _friends(count: int) -> str:
    return ngettext("{count} friend", "{count} friends", count)


def upgrade_worth(stat: int) -> Answer:
    plain, upgraded = chances(stat), chances(stat, 1)
    sentence = _(
        "With Chi and a Tag, or an NPC's Respect, the move works {works} of the time, and at no "
        "cost {full} of the time instead of {plain}. There is a tier to buy on {spent} of rolls.",
        works=_works(upgraded),
        full=percent(upgraded["full"]),
        plain=percent(plain["full"]),
        spent=percent(1 - plain["full"]),
    )
    bars = [
        Bar(_("Nothing to spend"), best_first(plain)),
        Bar(_("One more point of the stat"), best_first(chances(stat + 1))),
        Bar(_("Chi or Respect"), best_first(upgraded), picked=True),
        Bar(_("Chi and Respect"), best_first(chances(stat, 2))),
    ]
    return Answer(sentence, tier_series(), bars)


def questions() -> list[Question]:
    friends = {count: _friends(count) for count in range(1, MOST_HELPERS + 1)}
    return [
        Question("stat", _("What is a point of a stat worth?"), [stat_setting()], stat_worth),
        Question(
            "help",
            _("Is Help worth the risk?"),
            [
                stat_setting(),
                Setting("helpers", _("Who tries to Help"), 1, friends, slides=True),
                respect_setting(),
            ],
            help_worth,
            _("However many friends succeed, the bonus is added once."),
        ),
        Question(
            "upgrades",
            _("What do Chi and Respect buy?"),
            [stat_setting()],
            upgrade_worth,
            _("The player upgrades whenever there is a higher tier."),
        ),
    ]
