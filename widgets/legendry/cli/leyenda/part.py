"""`legendry odds leyenda`."""

import click

from legendry.cli import options
from legendry.cli.chances import show_chances


def _sides(dice: tuple[str, ...]) -> list[int]:
    from legendry.rules.leyenda.book import ABILITY_DICE

    known = {f"d{sides}": sides for sides in sorted(ABILITY_DICE)}
    for die in dice:
        if die.lower() not in known:
            raise click.UsageError(f"An Ability die is one of {', '.join(known)}, not {die}.")
    return [known[die.lower()] for die in dice]


@click.command()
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
    from legendry.rules.leyenda.tests.odds import Hand, contest_chances, success_chance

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
    show_chances(chances, {key: key.capitalize() for key in chances}, as_json)


PART = leyenda
