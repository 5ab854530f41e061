"""Tables that Legendry runs, and a seeded player who answers whatever they ask."""

from random import Random

from legendry import Table
from legendry.rules.adventure.script import Finale
from legendry.rules.chair.playing import LetLegendryRun
from legendry.rules.refusal import Unconfirmed
from legendry.rules.state import GM


def run_by_legendry(game, story="", adventure=None, *, only=(), seed=0, **options):
    """A table in its story's first scene, with the story's heroes, or `only` those."""
    table = Table.empty(game, seed=seed, **options)
    table.submit("host", table.game.take_story(story=story, adventure=adventure))
    table.submit("host", table.game.seat_heroes(only=only))
    table.submit("host", table.game.commands["BeginPlay"]())
    table.submit("host", LetLegendryRun(alone=len(only) == 1))
    return table


def play_to_the_end(table, seed=0, most=400):
    """Answer the most pressing Decision at random until an ending is reached."""
    random = Random(seed)
    for _tap in range(most):
        if table.state.all(Finale):
            return table
        decision = next(one for one in table.game.decisions(table.view()) if one.of != GM)
        command = random.choice(decision.options).command
        doubted = isinstance(table.why_not("host", command), Unconfirmed)
        table.submit_all(
            "host", [command.but(anyway=True) if doubted else command], and_foregone=True
        )
    raise AssertionError("The story has not ended.")
