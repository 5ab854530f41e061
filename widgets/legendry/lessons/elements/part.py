"""Questions on Legend of the Elements, each answered by making the roll on a table of its own."""

from random import Random

from legendry.lessons.quiz import Question, Quizmaster
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.elements.moves.shape import TIERS, BasicMove
from legendry.rules.elements.odds import dice
from legendry.rules.elements.outcomes import Keep
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan, Roll
from legendry.rules.elements.upgrades import GiveChi, usable_tags
from legendry.rules.state import HOST
from legendry.table import Table
from legendry.words import _, listed, signed


def _rolled(random: Random) -> tuple[Table, Roll]:
    table = Table.quick_start("elements")
    move = random.choice([move for move in RULES.all(BasicMove) if move.listed and move.stat])
    faces = tuple(random.randint(1, sides) for sides in dice())
    character = random.choice(party(table.state)).id
    table.submit(HOST.id, RollMove(character=character, plan=Plan(move=move.id), dice=faces))
    return table, table.state.one(Roll)


def _situation(table: Table, roll: Roll) -> str:
    [stat] = roll.modifiers
    return _(
        "{name} rolls {move} with {stat} {amount}, and the dice show {faces}.",
        name=table.state.name(roll.character),
        move=RULES.name(roll.plan.move),
        stat=RULES.name(stat.of),
        amount=signed(stat.amount),
        faces=listed(roll.dice),
    )


def _total(roll: Roll) -> str:
    return _(
        "The total is {total}, which counts as {tier}.",
        total=roll.total,
        tier=RULES.name(roll.rolled_tier),
    )


def _tiers() -> dict[str, str]:
    return {
        "miss": _("It goes wrong, and the MC says how"),
        "partial": _("It works in part, or at a price"),
        "full": _("It works as well as it can"),
    }


def which_tier(random: Random) -> Question:
    table, roll = _rolled(random)
    return Question(_situation(table, roll), _tiers(), roll.tier, _total(roll))


def any_chi(random: Random) -> Question:
    table, roll = _rolled(random)
    keeping = _("The player keeps that result.")
    situation = f"{_situation(table, roll)} {keeping}"
    table.submit(HOST.id, Keep(roll=roll.id))
    earned = table.state.get(Character, roll.character).chi
    answers = {"chi": _("The character earns Chi"), "none": _("The character earns no Chi")}
    why = f"{_total(roll)} {RULES.say(RULES['chi'].text)}"
    return Question(situation, answers, "chi" if earned else "none", why)


def upgraded(random: Random) -> Question:
    table, roll = _rolled(random)
    while roll.tier == TIERS[-1]:
        table, roll = _rolled(random)
    tag = random.choice(usable_tags(table.state, roll))
    cost = RULES.number("tag-upgrade", "cost")
    table.submit(HOST.id, GainChi(character=roll.character, amount=cost))
    table.submit(HOST.id, GiveChi(roll=roll.id, tag=tag.id))
    tier = table.state.get(Roll, roll.id).tier
    paying = _(
        "The move used the Tag “{tag}”, and the player gives the MC {cost} Chi.",
        tag=tag.text,
        cost=cost,
    )
    lifted = _("The Chi lifts it to {tier}.", tier=RULES.name(tier))
    situation = f"{_situation(table, roll)} {paying}"
    return Question(situation, _tiers(), tier, f"{_total(roll)} {lifted}")


PART = Quizmaster((which_tier, any_chi, upgraded))
