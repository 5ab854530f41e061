"""`legendry odds elements`."""

import click

from legendry.cli import options
from legendry.cli.chances import show_chances


@click.command()
@click.option("--modifier", type=int, required=True, help="The stat plus any bonuses.")
@click.option("--upgrades", type=click.IntRange(0, 2), default=0, help="Tiers to be climbed.")
@options.as_json
def elements(modifier: int, upgrades: int, as_json: bool) -> None:
    """The chance of each tier of a move."""
    from legendry.rules.elements.odds import chances
    from legendry.rules.elements.outcomes import tier_label

    tiers = chances(modifier, upgrades)
    labels: dict[str, str] = {tier: tier_label(tier) for tier in tiers}
    show_chances({str(tier): chance for tier, chance in tiers.items()}, labels, as_json)


PART = elements
