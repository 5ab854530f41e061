import json
from collections.abc import Mapping
from fractions import Fraction

import click

from legendry.cli import main, options


@main.group()
def odds() -> None:
    """Exact chances, from the functions that resolve real rolls."""


def _show(chances: Mapping[str, Fraction], labels: Mapping[str, str], as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({key: str(chance) for key, chance in chances.items()}))
        return
    width = max(map(len, labels.values()))
    for key, chance in chances.items():
        click.echo(f"{labels[key]:<{width}}  {float(chance):>6.1%}  {chance}")


@odds.command()
@click.option("--modifier", type=int, required=True, help="The stat plus any bonuses.")
@click.option("--upgrades", type=click.IntRange(0, 2), default=0, help="Tiers to be climbed.")
@options.as_json
def elements(modifier: int, upgrades: int, as_json: bool) -> None:
    """The chance of each tier of a move."""
    from legendry.rules.elements.odds import chances
    from legendry.rules.elements.outcomes import tier_label

    tiers = chances(modifier, upgrades)
    labels: dict[str, str] = {tier: tier_label(tier) for tier in tiers}
    _show({str(tier): chance for tier, chance in tiers.items()}, labels, as_json)


def _sides(dice: tuple[str, ...]) -> list[int]:
    from legendry.rules.leyenda.book import ABILITY_DICE

    known = {f"d{sides}": sides for sides in sorted(ABILITY_DICE)}
    for die in dice:
        if die.lower() not in known:
            raise click.UsageError(f"An Ability die is one of {', '.join(known)}, not {die}.")
    return [known[die.lower()] for die in dice]


@odds.command()
@click.option("--die", "dice", multiple=True, required=True, help="Such as d6. Several cooperate.")
@click.option("--difficulty", type=click.IntRange(min=1), help="The number to reach.")
@click.option("--trait", is_flag=True, help="The first die's Legendary Trait helps.")
@click.option("--insight", is_flag=True, help="The first die has the Insights for its bonus.")
@click.option("--against", multiple=True, help="A rival's die, in place of a difficulty.")
@click.option("--against-trait", is_flag=True, help="The first rival's Legendary Trait helps.")
@options.as_json
def leyenda(
    dice: tuple[str, ...],
    difficulty: int | None,
    trait: bool,
    insight: bool,
    against: tuple[str, ...],
    against_trait: bool,
    as_json: bool,
) -> None:
    """The chance of success in a Test, or of each end if Opposed."""
    from legendry.rules.leyenda.odds import Hand, contest_chances, success_chance

    if (difficulty is None) == (not against):
        raise click.UsageError("Give either --difficulty or --against.")
    if against_trait and not against:
        raise click.UsageError("--against-trait needs --against.")
    first, *helpers = _sides(dice)
    hands = (Hand(first, trait, insight), *map(Hand, helpers))
    if difficulty is not None:
        chances = {"success": success_chance(hands, difficulty)}
    else:
        first, *helpers = _sides(against)
        rivals = (Hand(first, against_trait), *map(Hand, helpers))
        chances = contest_chances(hands, rivals)._asdict()
    _show(chances, {key: key.capitalize() for key in chances}, as_json)
