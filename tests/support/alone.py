"""Tables that Legendry runs, and a seeded player who answers whatever they ask."""

from random import Random

from legendry import Table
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


def _next_command(table, random):
    """An answer to the first Decision that play waits for or, one time in three, to any."""
    every = list(table.game.decisions(table.view()))
    assert not [one for one in every if one.of == GM and not one.optional], every
    open = [one for one in every if one.of != GM and one.options]
    due = [one for one in open if not one.optional]
    assert due, f"Nothing says what comes next: {every}"
    options = (random.choice(open) if random.random() < 1 / 3 else due[0]).options
    return random.choice(options).command


def play_to_the_end(table, seed=0, most=400):
    """Answer Decisions at random until the story is over. It fails if Legendry leaves one of its
    own open, or offers something that is then refused."""
    random = Random(seed)
    for _tap in range(most):
        if table.game.running.is_over(table.state):
            return table
        command = _next_command(table, random)
        try:
            table.submit_all("host", [command], and_foregone=True)
        except Unconfirmed:
            table.submit_all("host", [command.but(anyway=True)], and_foregone=True)
    raise AssertionError("The story has not ended.")
