"""Legendry as the MC: what it answers, when, and what it leaves to the players."""

from random import Random

import pytest

from legendry import Refusal, Table
from legendry.rules.adventure.script import Finale
from legendry.rules.chair.chair import offers_of
from legendry.rules.chair.playing import GoOn, LetLegendryRun, TryApproach
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.chair.terms import chance_of, terms_of
from legendry.rules.elements.heroes.chakras import ClaimChakra
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.known_moves import KnownMove, moves_to_roll
from legendry.rules.elements.heroes.using import UseMove
from legendry.rules.elements.moves.amending import Amend
from legendry.rules.elements.moves.owed import Owed, Settle
from legendry.rules.elements.moves.promises import Promise
from legendry.rules.elements.outcomes import Choose, Keep
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan, Roll
from legendry.rules.elements.ties.oaths import Oath, SwearOath
from legendry.rules.elements.ties.respect import respects
from legendry.rules.elements.upgrades import GiveChi
from legendry.rules.elements.world.cast import Npc
from legendry.rules.elements.world.plots import Plot
from legendry.rules.elements.world.tags import Tag, Threat
from legendry.rules.packs.reading import read_whole
from legendry.rules.state import GM
from legendry.rules.world.clocks import Clock
from legendry.table import Undo
from legendry.words import speaking
from tests.support.alone import run_by_legendry
from tests.support.hearing import heard_by
from tests.support.screen import seated

FERRY = read_whole("""
adventures:
  - name: The Night Ferry
    game: elements
    pitch: One boat, and a tide that is turning.
    heroes:
      - {name: Ana, playbook: Kite Courier}
      - name: Bo
        playbook: Kite Courier
        moves: [Courier's Seal, Words on the Wind, Seen From Above]
    people: [{name: Odo, about: A ferryman.}]
    clocks: [{name: The tide turns, steps: 6, running: true}]
    plots: [{name: The smugglers land, steps: 3}]
    scenes:
      - name: The jetty
        read: Odo will not row tonight.
        here: [Odo]
        close_look: The oars are wet.
        observe: {danger: The third plank is rotten.}
        stalls: A lantern goes out across the water.
        approaches:
          - try: Ask him kindly
            move: Speak Honorably
            target: Odo
            full: He takes up the oars.
            partial: He rows, and grumbles.
            miss: He turns his back.
          - try: Swear to bring his son home
            move: Speak Honorably
            target: Odo
            full: {read: He holds you to it., oath: {to: Odo, text: I will bring your son home.}}
            miss: He has heard that before.
          - try: Frighten him
            move: Act Dishonorably
            target: Odo
            full: He scrambles aboard.
            partial: He wants double.
            miss: He laughs.
          - try: Leap for the boat
            move: Move With Intention
            full: You land like a cat.
            partial: {read: You land in the bilge., tag: Soaked}
            miss: {read: You land in the sea., place_tag: Slippery planks}
        leads_to: [The far shore]
      - name: The far shore
        read: A boy waits on the sand.
        approaches:
          - {try: Take the boy aboard, then: {read: He is safe., keeps_oath: Odo}}
        leads_to: [Home]
    endings:
      - {name: Home, read: {read: The tide carries you back., tag: Worn out}}
""").adventures[0]
MISS, PARTIAL, FULL = 4, 8, 10


class Game:
    """A table in the ferry's first scene, whose next roll can be given a total."""

    def __init__(self, *, alone=True, seed=0):
        only = (FERRY.heroes[0].id,) if alone else ()
        self.table = run_by_legendry("elements", adventure=FERRY, only=only, seed=seed)
        self.heroes = [hero.id for hero in party(self.table.state)]
        self.ana, self.odo = self.heroes[0], self.table.state.one(Npc).id

    def send(self, command):
        self.table.submit_all("host", [command], and_foregone=True)

    def load(self, total, hero, move):
        stat = moves_to_roll(self.table.state, hero)[move].stat
        total -= self.table.state.get(Character, hero).stats[stat] if stat else 0
        faces = [total // 2, total - total // 2]
        self.table.dice = lambda sides: faces.pop()

    def attempt(self, words, total=None):
        offer = next(one for one in self.offers.approaches if words in str(one.attempt))
        if total:
            self.load(total, self.ana, offer.rolled)
        self.send(TryApproach(character=self.ana, approach=offer.id))

    def roll(self, move, total, hero=None, **plan):
        self.load(total, hero or self.ana, move)
        self.send(RollMove(character=hero or self.ana, plan=Plan(move=move, **plan)))

    def go_on(self):
        self.send(GoOn(way=self.offers.ways[0].id))

    def all(self, kind):
        return [*self.table.state.all(kind)]

    @property
    def offers(self):
        return offers_of(self.table.state)

    @property
    def last(self):
        return self.all(Roll)[-1]

    @property
    def story(self):
        return " ".join(heard_by(self.table, "display"))

    @property
    def open(self):
        return [*self.table.game.decisions(self.table.view())]


def test_an_offer_has_its_move_and_its_chance():
    game = Game()
    view, leap = game.table.view(), game.offers.approaches[-1]
    fluid = view.get(Character, game.ana).stats["fluid"]
    hits = sum(a + b + fluid >= 7 for a in range(1, 7) for b in range(1, 7))
    assert terms_of(view, game.ana, leap) == "Move With Intention"
    assert chance_of(view, game.ana, leap) * 36 == hits
    assert chance_of(view, game.ana, leap.but(is_rolled=False)) is None


def test_a_result_waits_for_the_promise_that_buys_it():
    game = Game()
    game.attempt("kindly", FULL)
    assert "takes up the oars" not in game.story
    game.send(Promise(owed=game.all(Owed)[0].id, text="A new sail"))
    assert "takes up the oars" in game.story


def test_with_no_promise_there_is_no_deal_and_the_approach_stays_open():
    game = Game()
    game.attempt("kindly", FULL)
    game.send(Settle(owed=game.all(Owed)[0].id))
    assert "no deal" in game.story
    assert "takes up the oars" not in game.story
    assert len(game.offers.approaches) == len(FERRY.scenes[0].approaches)


def test_a_written_oath_is_the_promise_and_a_later_passage_keeps_it():
    game = Game()
    game.attempt("Swear", FULL)
    assert [(one.by, one.to) for one in game.all(Oath)] == [(game.ana, game.odo)]
    assert not game.all(Owed)
    game.go_on()
    game.attempt("boy")
    assert not game.all(Oath)
    assert respects(game.table.state, game.odo, game.ana)
    assert game.table.state.get(Character, game.ana).chi == 1


@pytest.mark.parametrize(
    ("words", "total", "told"),
    [
        ("kindly", PARTIAL, "grumbles"),
        ("kindly", MISS, "turns his back"),
        ("Frighten", FULL, "scrambles"),
        ("Frighten", PARTIAL, "wants double"),
    ],
)
def test_a_written_result_answers_all_that_is_left_to_the_mc(words, total, told):
    game = Game()
    game.attempt(words, total)
    assert told in heard_by(game.table, "display")[-1]
    assert [one.kind for one in game.open] == ["spotlight"]
    assert "chooses" not in game.story


def test_a_result_waits_for_its_choice_and_nobody_is_offered_a_foe_who_is_not_there():
    game = Game()
    game.attempt("Leap", PARTIAL)
    assert "bilge" not in game.story
    assert not (game.offers.approaches or game.offers.ways)
    assert not [one for one in game.open[0].options if "opponent" in one.label]
    game.send(Choose(roll=game.last.id, option="bonus"))
    assert [str(one.text) for one in game.all(Threat)] == ["Soaked"]


def test_getting_clear_escapes_the_written_tag():
    game = Game()
    game.attempt("Leap", PARTIAL)
    game.send(Choose(roll=game.last.id, option="safe"))
    assert "bilge" in game.story
    assert not game.all(Threat)


def test_chi_changes_the_result_that_is_read_and_then_moves_a_plot():
    game = Game()
    game.attempt("Leap", MISS)
    game.attempt("kindly", MISS)
    assert "turns his back" not in game.story
    game.send(GiveChi(roll=game.last.id, tag=game.all(Tag)[0].id))
    assert "grumbles" in game.story
    assert "turns his back" not in game.story
    assert (campaign(game.table.state).chi, game.all(Plot)[0].progress) == (0, 1)
    assert "smugglers" not in game.story


def test_questions_get_the_scenes_answer_then_its_close_look_then_what_is_in_sight():
    game = Game()
    game.roll("observe-carefully", FULL)
    for option, told in (("danger", "third plank"), ("control", "oars are wet")):
        game.send(Choose(roll=game.last.id, option=option))
        assert told in heard_by(game.table, "display")[-1]
    game.send(Choose(roll=game.last.id, option="next"))
    assert "drawing nearer: “The tide turns”" in game.story


def test_an_unwritten_miss_has_a_price_a_complication_and_one_step_of_the_clock():
    game = Game()
    game.roll("stand-fast", MISS)
    price = str(game.offers.asking.text)
    assert price.endswith("?")
    assert price.split(". ")[0] in game.story
    assert price not in game.story
    assert "lantern goes out" in game.story
    assert game.all(Clock)[0].progress == 1
    assert game.offers.ways


def test_an_unwritten_hit_asks_how_with_a_ready_answer():
    game = Game()
    game.roll("stand-fast", FULL)
    assert str(game.offers.asking.text) == "What keeps Ana going?"
    assert game.offers.asking.examples
    assert game.all(Clock)[0].progress == 0


def test_a_move_that_is_told_aloud_is_answered():
    game = Game(alone=False)
    known = next(one for one in game.all(KnownMove) if not (one.move.rolled or one.move.counter))
    game.send(UseMove(known=known.id))
    assert str(known.move.name) in str(game.offers.asking.text)
    assert game.offers.ways


def test_one_undo_takes_back_a_roll_with_its_choices_and_its_result():
    game = Game()
    before = game.table.state
    game.attempt("kindly", FULL)
    first = game.last.entry
    game.send(Promise(owed=game.all(Owed)[0].id, text="A new sail"))
    game.send(Undo(entry=first))
    assert game.table.state.things == before.things


def test_a_chakra_pays_once_in_a_scene():
    game = Game()
    for _ in range(2):
        game.send(ClaimChakra(character=game.ana, chakra="Reckless"))
    assert game.table.state.get(Character, game.ana).chi == 1
    assert "once in a scene" in game.story


def test_in_a_group_a_friend_can_help_before_the_dice_and_not_after_the_result():
    game = Game(alone=False)
    game.attempt("Frighten")
    helped = game.last
    assert helped.phase == "declared"
    game.roll("help", MISS, game.heroes[1], helps=helped.id)
    assert game.offers.asking.of == game.heroes[1]
    assert game.all(Clock)[0].progress == 0
    game.roll("act-dishonorably", MISS, target=game.odo)
    assert "He laughs" in game.story
    for late in (
        RollMove(character=game.heroes[1], plan=Plan(move="help", helps=helped.id)),
        Amend(roll=helped.id, plan=helped.plan.but(extra=3)),
    ):
        with pytest.raises(Refusal, match=r"kept already|has answered"):
            game.send(late)


def test_an_open_card_holds_nobody_in_a_scene_and_the_ending_leaves_nothing_open():
    game = Game(alone=False)
    game.roll("stand-fast", FULL)
    game.attempt("Leap")
    game.roll("observe-carefully", FULL, game.heroes[1])
    game.go_on()
    assert [one.kind for one in game.open] == ["spotlight"]
    game.attempt("boy")
    game.go_on()
    assert game.all(Finale)
    assert not campaign(game.table.state).in_session
    assert not [one for one in game.open if not one.optional]
    assert "the MC" not in seated(game.table, "Ana").text()


def test_it_answers_a_roll_that_was_waiting_but_not_one_that_a_person_answered():
    table = Table.empty("elements")
    table.submit("host", table.game.take_story(adventure=FERRY, with_heroes=True))
    table.submit("host", table.game.commands["BeginPlay"]())
    for hero in party(table.state):
        table.submit(
            "host", RollMove(character=hero.id, plan=Plan(move="meditate", extra=-3), dice=(1, 1))
        )
        table.submit("host", Keep(roll=table.state.all(Roll)[-1].id))
    table.submit("host", Settle(owed=table.state.all(Owed)[0].id))
    entry = table.submit("host", LetLegendryRun())
    assert not table.state.all(Owed)
    assert table.state.one(Clock).progress == 1
    assert offers_of(table.state).asking.of == party(table.state)[1].id
    assert entry.cause is None


def any_act(game, random):
    """A roll of any move, a move told aloud, or any answer to anything that is open."""
    state, hero = game.table.state, random.choice(game.heroes)
    cards = [one for one in game.open if one.kind != "spotlight"]
    if cards and random.random() < 0.8:
        return random.choice(random.choice(cards).options).command
    told = [one for one in state.all(KnownMove) if not one.move.rolled]
    oaths = [one.id for one in state.all(Oath) if one.by == hero]
    if told and random.random() < 0.1:
        return UseMove(known=random.choice(told).id)
    if oaths and random.random() < 0.3:
        return RollMove(character=hero, plan=Plan(move="break-oath", oath=oaths[0]))
    move, target = random.choice([*moves_to_roll(state, hero)]), [None, game.odo, *game.heroes]
    return RollMove(character=hero, plan=Plan(move=move, target=random.choice(target)))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_whatever_is_tried_nothing_is_left_for_the_mc(seed):
    game, random = Game(alone=seed % 3 == 1, seed=seed), Random(seed)
    for _tap in range(80):
        command = any_act(game, random)
        if not game.table.why_not("host", command):
            game.send(command)
        assert not [one for one in game.open if one.of == GM]
    assert campaign(game.table.state).rolls > 10
    for language in ("en", "es"):
        with speaking(language):
            assert "{" not in game.story


@pytest.mark.parametrize("swears", [True, False])
def test_a_passage_keeps_the_story_s_own_oath_and_no_other_promise(swears):
    game = Game()
    game.send(SwearOath(by=game.ana, to=game.odo, text="I will mend your roof."))
    game.attempt("Swear", FULL if swears else MISS)
    game.go_on()
    game.attempt("boy")
    assert [one.text for one in game.all(Oath)] == ["I will mend your roof."]
    assert ("kept an Oath" in game.story) == swears
