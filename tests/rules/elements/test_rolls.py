"""Rolling, upgrading, Helping and choosing."""

import pytest

from legendry import Refusal
from legendry.rules.decisions import waiting_for
from legendry.rules.elements.heroes.known_moves import known_moves
from legendry.rules.elements.outcomes import options_for
from legendry.rules.elements.rolls import Bonus, Roll
from legendry.table import Entangled, Undo
from tests.rules.elements.evening import Evening


def armed(**house_rules):
    """Pell holds 2 Chi and the Magistrate's Respect, and there are Tags to use."""
    play = Evening.begin(**house_rules)
    play.do("GainChi", character="Pell", amount=2)
    for bearer, text in [
        ("here", "Fog"),
        ("Magistrate", "Tired"),
        ("Ferrywoman", "Sad"),
        ("Pell", "Wet"),
    ]:
        play.tag(bearer, text)
    return play


@pytest.fixture
def play():
    return armed()


def declared(play, character, move, **plan):
    play.do("DeclareMove", character=character, plan={"move": move, **plan})
    return play.state.all(Roll)[-1].id


def test_chi_and_respect_together_lift_a_miss_to_the_top_and_it_still_earns_chi(play):
    play.roll("Pell", "speak-honorably", 1, 1, target="Magistrate")
    play.on_last("GiveChi", tag=play.tag_id("Tired"))
    play.on_last("SpendRespect")
    assert (play.last.total, play.last.tier, play.chi) == (3, "full", (0, 0, 1, 1))
    play.on_last("Keep")
    assert play.chi == (0, 0, 2, 1)
    assert play.tags("Magistrate") == [("Tired", None)]


def test_house_rules_can_allow_one_upgrade_and_withhold_its_chi():
    play = armed(two_upgrades="one", chi_after_upgrade="lost")
    play.roll("Pell", "speak-honorably", 1, 1, target="Magistrate")
    play.on_last("SpendRespect")
    with pytest.raises(Refusal, match="only once"):
        play.on_last("GiveChi", tag=play.tag_id("Tired"))
    play.on_last("Keep")
    assert play["Pell"].chi == 2


def test_changing_a_house_rule_does_not_rewrite_history(play):
    play.roll("Pell", "speak-honorably", 1, 1, target="Magistrate")
    play.on_last("SpendRespect")
    play.on_last("Keep")
    play.do("SetHouseRule", rule="chi-after-upgrade", setting="lost")
    play.table.submit("host", Undo(entry=play.last.entry - 1))
    assert play["Pell"].chi == 3


@pytest.mark.parametrize(
    ("who", "target", "dice", "tag", "reason"),
    [
        ("Pell", "Magistrate", (6, 6), "Tired", "already the best result"),
        ("Pell", "Magistrate", (1, 1), "Wet", "Name a Tag"),
        ("Pell", "Magistrate", (1, 1), "Sad", "Name a Tag"),
        ("Pell", None, (1, 1), "Tired", "Name a Tag"),
        ("Mei", "Magistrate", (1, 1), "Tired", "Mei has 0"),
    ],
)
def test_when_chi_cannot_upgrade(play, who, target, dice, tag, reason):
    play.roll(who, "act-dishonorably", *dice, target=target)
    with pytest.raises(Refusal, match=reason):
        play.on_last("GiveChi", tag=play.tag_id(tag))


def test_chi_upgrades_once_and_not_with_a_tag_newer_than_the_dice(play):
    play.roll("Pell", "stand-fast", 1, 1)
    play.tag("here", "Afterthought")
    with pytest.raises(Refusal, match="Name a Tag"):
        play.on_last("GiveChi", tag=play.tag_id("Afterthought"))
    play.on_last("GiveChi", tag=play.tag_id("Fog"))
    with pytest.raises(Refusal, match="already"):
        play.on_last("GiveChi", tag=play.tag_id("Fog"))
    assert play.chi == (0, 0, 1, 1)


def test_a_players_respect_adds_to_persuasion_and_cannot_be_spent(play):
    assert play.roll("Mei", "speak-honorably", 1, 1, target="Doran").total == 4
    with pytest.raises(Refusal, match="against one of the MC"):
        play.on_last("SpendRespect")
    assert play.roll("Pell", "speak-honorably", 1, 1, target="Magistrate").total == 3


@pytest.mark.parametrize("kind", ["move", "help", "oath", "custom"])
def test_chi_upgrades_every_kind_of_roll(play, kind):
    play.do("WriteMove", character="Pell", name="Vanish", stat="keen", full="Gone", partial="Seen")
    plan = {
        "move": {"move": "meditate"},
        "help": {"move": "help", "target": "Mei"},
        "oath": {"move": "break-oath", "oath": play.oath("Pell")},
        "custom": {"move": known_moves(play.state, play["Pell"].id)[0].id},
    }[kind]
    play.roll("Pell", plan.pop("move"), 1, 1, **plan)
    play.on_last("GiveChi", tag=play.tag_id("Fog"))
    assert play.last.tier == "partial"


def test_breaking_an_oath_uses_up_their_respect_before_it_can_upgrade(play):
    play.do("SetRespect", giver="Mei", receiver="Pell")
    assert play.roll("Pell", "break-oath", 3, 3, oath=play.oath("Pell")).total == 8
    with pytest.raises(Refusal, match="does not have the Respect"):
        play.on_last("SpendRespect")
    play.choose("word-spreads")
    play.do("ForfeitRespect", "Pell", owed=play.owed("lose-respect")[0].id, giver="Mei")
    assert not play.respects("Mei", "Pell")


def test_a_waiting_bonus_outlasts_a_cancelled_roll_and_a_session_and_is_used_once(play):
    play.roll("Mei", "move-with-intention", 3, 3)
    play.choose("bonus")
    play.do("CancelRoll", roll=declared(play, "Mei", "meditate"))
    play.do("EndSession")
    play.do("StartSession")
    assert play.roll("Mei", "speak-honorably", 3, 3, target="Pell").total == 7
    assert play.roll("Mei", "stand-fast", 3, 3).total == 6


@pytest.mark.parametrize(
    ("dice", "bonus", "owed", "chi"), [((5, 5), 2, 0, 0), ((4, 4), 2, 1, 0), ((1, 1), 0, 1, 1)]
)
def test_help_after_the_dice(play, dice, bonus, owed, chi):
    helped = play.roll("Mei", "stand-fast", 3, 3).id
    play.roll("Doran", "help", *dice, helps=helped)
    with pytest.raises(Refusal, match="Doran's Help has to be settled"):
        play.do("Keep", roll=helped)
    play.on_last("Keep")
    assert play.state.thing(helped).total == 6 + bonus
    assert (len(play.owed("trouble")), play["Doran"].chi) == (owed, chi)


def test_two_helpers_add_the_bonus_once_and_each_tries_once(play):
    helped = declared(play, "Mei", "stand-fast")
    for helper in ("Doran", "Pell"):
        play.roll(helper, "help", 6, 6, helps=helped)
        play.on_last("Keep")
    with pytest.raises(Refusal, match="one try"):
        play.roll("Pell", "help", 6, 6, helps=helped)
    assert play.roll("Mei", "stand-fast", 3, 3).total == 8


def test_when_help_is_refused():
    play = armed(help_timing="before")
    helped = play.roll("Mei", "stand-fast", 3, 3).id
    for helper, plan, reason in [
        ("Doran", {"helps": helped}, "before the dice"),
        ("Mei", {"helps": helped}, "yourself"),
        ("Mei", {"target": "Magistrate"}, "another player's character"),
    ]:
        with pytest.raises(Refusal, match=reason):
            play.roll(helper, "help", 6, 6, **plan)


def test_help_comes_before_an_upgrade(play):
    helped = play.roll("Pell", "stand-fast", 1, 1).id
    play.on_last("GiveChi", tag=play.tag_id("Fog"))
    with pytest.raises(Refusal, match="before an upgrade"):
        play.roll("Mei", "help", 6, 6, helps=helped)


@pytest.mark.parametrize(
    ("move", "target", "dice", "options", "owed"),
    [
        (
            "observe-carefully",
            None,
            (6, 6),
            ["next", "danger", "control"],
            [*["answer"] * 3, "tag"],
        ),
        ("move-with-intention", "Doran", (6, 6), ["safe", "pinned"], ["note", "stand-fast"]),
        ("move-with-intention", None, (3, 3), ["environment"], ["tag"]),
        ("speak-honorably", "Magistrate", (6, 6), [], ["promise"]),
        ("speak-honorably", "Magistrate", (3, 3), [], ["trouble"]),
        ("speak-honorably", "Pell", (6, 6), [], ["promise", "stand-fast"]),
        ("speak-honorably", "Pell", (4, 4), ["press"], ["stand-fast"]),
        ("meditate", None, (4, 4), [], ["detail"]),
        ("act-dishonorably", "Magistrate", (6, 6), [], ["note"]),
        ("commit-open-violence", "Magistrate", (6, 6), [], ["tag"]),
        ("commit-open-violence", "Magistrate", (4, 4), ["no-tag"], []),
        ("commit-open-violence", "Magistrate", (4, 4), ["exposed"], ["trouble", "tag"]),
        ("stand-fast", None, (6, 6), [], []),
        ("stand-fast", None, (4, 4), [], ["trouble"]),
    ],
)
def test_each_move_is_carried_through(play, move, target, dice, options, owed):
    play.roll("Mei", move, *dice, target=target)
    play.choose(*options) if options else play.on_last("Keep")
    assert play.last.phase == "finished"
    assert [one.effect.kind for one in play.owed()] == owed


def test_an_option_is_taken_once_and_the_extra_one_only_against_a_player(play):
    play.roll("Mei", "move-with-intention", 6, 6, target="Magistrate")
    play.choose("bonus")
    assert [o.id for o in options_for(play.state, play.last)] == ["environment", "tag", "safe"]
    with pytest.raises(Refusal, match="cannot be chosen"):
        play.choose("bonus")


def test_a_threatened_player_picks_their_own_response(play):
    roll = play.roll("Doran", "act-dishonorably", 3, 3, target="Mei").id
    play.do("Keep", "Doran", roll=roll)
    with pytest.raises(Refusal, match="someone else at the table"):
        play.do("Choose", "Doran", roll=roll, option="flee")
    play.do("Choose", "Mei", roll=roll, option="counter")
    assert play.last.chosen == ("counter",)


def test_a_promise_to_an_npc_can_be_an_oath_and_buys_the_tag(play):
    play.roll("Doran", "speak-honorably", 6, 6, target="Magistrate")
    play.on_last("Keep")
    play.do("Promise", owed=play.owed()[0].id, text="A song", as_oath=True)
    assert play.state.thing(play.oath("Doran")).to == play["Magistrate"].id
    assert [owed.effect.kind for owed in play.owed()] == ["tag"]


def test_an_owed_stand_fast_stays_through_other_rolls_until_it_is_made(play):
    play.roll("Mei", "speak-honorably", 4, 4, target="Pell")
    play.choose("press")
    play.roll("Mei", "meditate", 6, 6)
    play.roll("Pell", "stand-fast", 6, 6)
    [owed] = play.owed("stand-fast")
    play.roll("Pell", "stand-fast", 6, 6, owed=owed.id)
    assert not play.owed("stand-fast")


def test_the_next_roll_leaves_the_last_one_open(play):
    missed = play.roll("Mei", "stand-fast", 1, 1)
    play.roll("Mei", "stand-fast", 6, 6)
    assert (play.state.thing(missed.id).phase, play["Mei"].chi) == ("open", 0)
    play.do("Keep", roll=missed.id)
    assert play["Mei"].chi == 1
    play.table.submit("host", Undo(entry=missed.entry))
    assert (play["Mei"].chi, play.last.total) == (0, 12)


def test_amending_keeps_the_dice_and_the_help(play):
    helped = play.roll("Mei", "stand-fast", 2, 3).id
    play.roll("Doran", "help", 6, 6, helps=helped)
    play.on_last("Keep")
    play.do("Amend", roll=helped, plan={"move": "move-with-intention", "target": "Magistrate"})
    assert (play.state.thing(helped).dice, play.state.thing(helped).total) == ((2, 3), 9)


@pytest.mark.parametrize(
    ("dice", "reason"), [((7, 1), "1 to 6, not 7"), ((0, 3), "not 0"), ((3,), "all 2 dice")]
)
def test_typed_dice_must_be_possible(play, dice, reason):
    with pytest.raises(Refusal, match=reason):
        play.roll("Mei", "meditate", *dice)


def test_undoing_a_roll_returns_all_that_it_used_and_leaves_what_others_did(play):
    play.roll("Pell", "move-with-intention", 4, 4)
    play.choose("bonus")
    roll = play.roll("Pell", "speak-honorably", 1, 1, target="Magistrate")
    play.on_last("GiveChi", tag=play.tag_id("Fog"))
    play.on_last("SpendRespect")
    play.on_last("Keep")
    play.roll("Mei", "stand-fast", 1, 1)
    play.on_last("Keep")
    play.table.submit("Pell", Undo(entry=play.do("GainChi", "Pell", character="Pell").number))
    play.table.submit("host", Undo(entry=roll.entry))
    assert play.chi == (1, 0, 2, 0)
    assert play.respects("Magistrate", "Pell")
    assert len(play.state.all(Bonus)) == 1


def test_undo_names_the_later_action_that_spent_what_this_one_earned(play):
    miss = play.roll("Mei", "stand-fast", 1, 1)
    play.on_last("Keep")
    play.roll("Mei", "meditate", 1, 1)
    play.on_last("GiveChi", tag=play.tag_id("Fog"))
    with pytest.raises(Entangled, match="Mei uses “Fog” and pays Chi") as refusal:
        play.table.submit("host", Undo(entry=miss.entry))
    play.table.submit("host", refusal.value.together)
    assert (play.chi, play.last.tier) == ((0, 0, 2, 0), "miss")


def test_undoing_the_dice_of_a_declared_roll_leaves_the_next_roll_alone(play):
    declared(play, "Mei", "meditate")
    first = play.roll("Mei", "meditate", 6, 6)
    second = play.roll("Mei", "stand-fast", 5, 5)
    play.table.submit("host", Undo(entry=first.entry))
    assert (play.state.thing(first.id).phase, play.last) == ("declared", second)


def test_a_threatened_players_answer_is_recorded(play):
    play.roll("Doran", "act-dishonorably", 6, 6, target="Mei")
    play.on_last("Keep")
    assert waiting_for(play.table.game.decisions(play.table.view())) == {play["Mei"].id}
    entry = play.do("Settle", "Mei", owed=play.owed("note")[0].id, answer=0)
    assert entry.events[0].tell(play.table.view()) == "Mei will give in"
