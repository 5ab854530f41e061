"""Long tables, played by the rules, with every move and its consequences."""

from contextlib import suppress
from random import Random

from legendry import Refusal, Table
from legendry.rules.elements.characters import party
from legendry.rules.elements.known_moves import moves_to_roll
from legendry.rules.elements.outcomes import Choose, Keep, must_choose, options_for
from legendry.rules.elements.owed import Owed, Settle
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import HELP, Plan, Roll
from legendry.rules.elements.sessions import EndSession, StartSession
from legendry.rules.elements.tags import ClearTag, PlaceTag, Tag
from legendry.rules.elements.truths import EstablishTruth
from legendry.table import Undo
from legendry.table.saves import export_save

AN_EVENING = 200


def _next(state, random):
    for roll in state.all(Roll):
        if roll.phase != "finished" and must_choose(state, roll):
            return Choose(roll=roll.id, option=random.choice(options_for(state, roll)).id)
        if roll.phase != "finished":
            return Keep(roll=roll.id)
    for owed in state.all(Owed):
        if owed.effect.kind == "tag":
            return PlaceTag(owed=owed.id, bearer="npc-captain", text=f"Rattled {owed.entry}")
        if owed.effect.kind == "detail" and random.random() < 0.3:
            return EstablishTruth(owed=owed.id, text=f"Something became true at {owed.entry}.")
        return Settle(owed=owed.id)
    if len(state.all(Tag)) > 6:
        return ClearTag(tag=state.all(Tag)[0].id)
    pc = random.choice(party(state)).id
    move = random.choice([move for move in moves_to_roll(state, pc) if move != HELP])
    return RollMove(character=pc, plan=Plan(move=move, target="npc-captain", doing="I try it."))


def save_of(actions, file):
    table, random = Table.quick_start("elements", seed=actions), Random(actions)
    while table.history.newest < actions:
        if table.history.newest % AN_EVENING == 0:
            with suppress(Refusal):  # Its last start may have been undone.
                table.submit("host", EndSession())
            table.submit("host", StartSession())
        with suppress(Refusal):
            table.submit("host", Undo() if random.random() < 0.02 else _next(table.state, random))
    export_save(table, file)
    return file
