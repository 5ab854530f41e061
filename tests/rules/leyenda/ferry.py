"""A small legend for Legendry to run, and ways to play it with dice that are chosen."""

from functools import cache

from legendry.rules.chair.chair import offers_of
from legendry.rules.chair.playing import GoOn, TryApproach
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.rolling import RollTest
from legendry.rules.packs.reading import read_whole
from tests.support.alone import run_by_legendry
from tests.support.hearing import heard_by

PACK = """
adventures:
  - name: The Last Ferry
    game: leyenda
    community: Reedside
    premise: Who gets a place in the boat?
    principles: [Nobody is left on the bank, The ferry is always paid]
    backgrounds:
      - name: Rower
        origins: [Born in a boat, Washed ashore]
        traits: [I never tire, The river knows me]
        drives: [To see the far bank, To own the ferry]
        bonds: [You pulled me out]
    heroes:
      - name: Ada
        id: ada
        background: Rower
        dice: {consensus: d8, practice: d10, ritual: d4, violence: d6}
      - name: Bo
        id: bo
        background: Rower
        dice: {consensus: d4, practice: d6, ritual: d8, violence: d10}
    people: [{name: Marl, important: yes, about: An old ferryman.}]
    clocks: [{name: The flood, steps: 8, running: yes}]
    interlude:
      chorus: [{read: What do people say of the crossing?, examples: [That it was madness]}]
    afterwards: {moments: The boat is a henhouse now.}
    scenes:
      - name: The bank
        read: The water is rising, and Marl has shipped his oars.
        here: [Marl]
        stalls: A roof floats past.
        ends_act: yes
        chorus: [{read: Who is weeping on the bank?, examples: [The miller]}]
        leads_to: [Midstream]
        approaches:
          - try: Beg Marl for a place
            target: Marl
            class: influence
            difficulty: 6
            ability: consensus
            success: {read: Marl moves over., upholds: Nobody is left on the bank}
            failure: Marl spits.
            negative: He keeps your coat.
            legendary_success: He gives you the tiller.
            legendary_failure: He cuts the rope.
            try_again: You offer him your boots.
          - try: Wade out to the boat
            class: avoid
            difficulty: 6
            ability: ritual
            success: You reach it.
            failure: {read: The current takes your legs., strike: yes}
      - name: Midstream
        read: The boat is too heavy.
        leads_to: [Across]
        approaches:
          - try: Throw the toll box overboard
            then: {read: It sinks., breaks: The ferry is always paid}
    endings:
      - {name: Across, read: The keel meets mud., answers: [Everyone who asks]}
"""


@cache
def adventure(pack=PACK):
    return read_whole(pack).adventures[0]


def ferry(*only, pack=PACK, **options):
    return run_by_legendry("leyenda", adventure=adventure(pack), only=only, **options)


def id_of(table, name):
    return next(pc.id for pc in party(table.state) if str(pc.name) == name)


def take(table, words, name="Ada"):
    offer = next(one for one in offers_of(table.state).approaches if words in str(one.attempt))
    table.submit("host", TryApproach(character=id_of(table, name), approach=offer.id))


def roll(table, *dice, name="Ada"):
    table.submit("host", RollTest(character=id_of(table, name), dice=dice))


def pick(table, label):
    """Take the first open option whose label starts with this."""
    options = [one for each in table.game.decisions(table.view()) for one in each.options]
    table.submit("host", next(one for one in options if one.label.startswith(label)).command)


def go_on(table):
    table.submit("host", GoOn(way=offers_of(table.state).ways[0].id))


def story(table):
    return "\n".join(heard_by(table, "display"))
