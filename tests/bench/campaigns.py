"""Tables of any age, played by the rules."""

from contextlib import suppress
from importlib import import_module
from random import Random

from legendry import Refusal, Table
from legendry.table import Undo
from legendry.table.saves import export_save


def player_of(game):
    return import_module(f"tests.bench.{game}")


def set_up_a_roll(table):
    """As the host: settle whatever is owed, and put the next roll in front of the roller."""
    player, random = player_of(table.game.id), Random(0)
    table.refresh()
    while owed := player.owed_next(table.state, random):
        table.submit("host", owed)
    for command in player.before_a_roll(table.state):
        table.submit("host", command)


def save_of(actions, file, game="elements"):
    """Every age stops at the same kind of moment: a result on show, and nothing owed."""
    player = player_of(game)
    table, random = Table.quick_start(game, seed=actions), Random(actions)
    while True:
        owed = player.owed_next(table.state, random)
        if not owed and table.history.newest >= actions and player.ready_to_roll(table.state):
            export_save(table, file)
            return file
        command = owed or player.something_new(table.state, random)
        with suppress(Refusal):
            table.submit("host", Undo() if random.random() < 0.02 else command)
