"""A player of Legend of the Elements, who makes every move and meets its consequences."""

from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.sessions import EndSession, StartSession
from legendry.rules.elements.heroes.characters import party
from legendry.rules.elements.heroes.known_moves import moves_to_roll
from legendry.rules.elements.moves.owed import Owed, Settle
from legendry.rules.elements.outcomes import Choose, Keep, must_choose, options_for
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import HELP, Plan, Roll
from legendry.rules.elements.ties.oaths import SwearOath
from legendry.rules.elements.ties.respect import SetRespect
from legendry.rules.elements.world.cast import AddPeopleOrPlaces, AddPlace, Reveal
from legendry.rules.elements.world.tags import ClearTag, PlaceTag, Tag
from legendry.rules.elements.world.truths import EstablishTruth

ROLLS_AN_EVENING = 60
ROLLER = "Suyin"
TAPS = ["Stand Fast", "Roll"]
"""What the roller presses for one roll."""


def owed_next(state, random):
    """None when nothing is under way."""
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
    return ClearTag(tag=state.all(Tag)[0].id) if len(state.all(Tag)) > 6 else None


def something_new(state, random):
    now = campaign(state)
    if not now.in_session:
        return StartSession()
    if now.rolls >= now.session * ROLLS_AN_EVENING:
        return EndSession()
    pc = random.choice(party(state)).id
    move = random.choice([move for move in moves_to_roll(state, pc) if move != HELP])
    return RollMove(character=pc, plan=Plan(move=move, target="npc-captain", doing="I try it."))


def ready_to_roll(state):
    return campaign(state).in_session and bool(state.all(Roll))


def before_a_roll(state):
    """What the host has to do, once nothing is owed, for the roller to roll again."""
    return []


def people(table, count):
    """As many NPCs, half as many places, and twice as many Oaths, truths and Respects."""
    heroes = [hero.id for hero in party(table.state)]
    for number in range(count):
        listed = AddPeopleOrPlaces(text=f"Innkeeper {number}: tall and wary / owes money")
        npc = table.submit("host", listed).events[0].npc.id
        if number % 2:
            table.submit("host", AddPlace(name=f"Inn {number}", about="By the road"))
        table.submit("host", Reveal(thing=npc))
        for hero in (heroes[number % 4], heroes[(number + 1) % 4]):
            table.submit("host", SwearOath(by=hero, to=npc, text=f"I will pay {number}"))
            table.submit("host", SetRespect(giver=npc, receiver=hero))
            table.submit("host", EstablishTruth(text=f"{hero} was seen at inn {number}"))
