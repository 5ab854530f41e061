"""`legendry odds elements`."""

from pathlib import Path

import click

from legendry.cli import options
from legendry.cli.chances import show_chances


@click.command()
@click.option("--modifier", type=int, help="The stat plus any bonuses.")
@click.option("--upgrades", type=click.IntRange(0, 2), default=0, help="Tiers to be climbed.")
@click.option("--playbooks", is_flag=True, help="Compare the playbooks instead.")
@options.packs
@options.as_json
def elements(
    modifier: int | None, upgrades: int, playbooks: bool, packs: tuple[Path, ...], as_json: bool
) -> None:
    """A move's chances, or the playbooks compared."""
    from legendry.rules.elements.odds import chances
    from legendry.rules.elements.outcomes import tier_label

    if playbooks == (modifier is not None):
        raise click.UsageError("Give either --modifier or --playbooks.")
    if modifier is None:
        from legendry.cli.elements.playbooks import show_playbooks

        if upgrades:
            raise click.UsageError("--upgrades needs --modifier.")
        show_playbooks(options.items_in(packs).get("elements", ()), as_json)
        return
    if packs:
        raise click.UsageError("--pack needs --playbooks.")
    tiers = chances(modifier, upgrades)
    labels: dict[str, str] = {tier: tier_label(tier) for tier in tiers}
    show_chances({str(tier): chance for tier, chance in tiers.items()}, labels, as_json)


PART = elements
