"""Checks that a Decision ends only when it is answered, waived or undone, and can be answered."""

from importlib import import_module

from legendry.rules.refusal import Unconfirmed
from legendry.rules.state import HOST
from legendry.table import Undo
from legendry.table.entries import strings_in


def open_at(game, state):
    return {one.key: one for one in game.decisions(state.seen_by(HOST))}


def _names(command, id):
    return id in strings_in(command.model_dump())


def answers(command, decision):
    """It is of the same kind as one of the options, and names whatever that option names."""
    return any(
        type(option.command) is type(command)
        and (_names(command, decision.about) or not _names(option.command, decision.about))
        for option in decision.options
    )


def vanished(game, before, request, after):
    """The Decisions that one request closed without answering them.

    Going ahead `anyway` waives what its sender was asked about. A game's `settles` says which
    other commands rightly close a Decision, as amending a roll does with the old result's.
    """
    if isinstance(request, Undo) or getattr(request, "anyway", False):
        return []
    invariants = import_module(f"tests.rules.{game.id}.invariants")
    settles = getattr(invariants, "settles", lambda *_: False)
    still_open = open_at(game, after)
    return [
        decision
        for key, decision in open_at(game, before).items()
        if key not in still_open
        and not (answers(request, decision) or settles(before, request, decision))
    ]


def unanswerable(table):
    """The open Decisions of which the rules would accept no option."""

    def accepted(option):
        return isinstance(table.why_not(HOST.id, option.command), Unconfirmed | None)

    decisions = open_at(table.game, table.state).values()
    return [one for one in decisions if not any(map(accepted, one.options))]
