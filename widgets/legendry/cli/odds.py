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
