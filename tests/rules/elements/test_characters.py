"""What happens to characters between rolls."""

import pytest

from legendry import Refusal, Table
from legendry.rules.elements.heroes.chakras import Claim
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.counters import Counter
from legendry.rules.elements.heroes.known_moves import known_moves
from legendry.rules.elements.world.cast import npcs_here
from legendry.rules.elements.world.tags import Tag, Threat
from tests.rules.elements.evening import Evening
from tests.support.hearing import heard_by


@pytest.fixture
def play():
    return Evening.begin()


def test_a_tag_takes_the_mildest_free_slot_and_a_fourth_asks_if_they_are_out(play):
    for text in "abcd":
        play.tag("Mei", text)
    assert [owed.rule for owed in play.owed()] == ["death", "death"]
    play.do("ClearTag", tag=play.tag_id("a"))
    play.tag("Mei", "e")
    assert play.tags("Mei") == [("b", "moderate"), ("c", "severe"), ("d", "severe"), ("e", "mild")]
    assert play["Mei"].playing


def test_fortune_is_offered_only_while_there_is_some(play):
    play.tag("Pell", "Cut", spend=True)
    play.do("PlaceTag", bearer="Pell", text="Cut")
    assert (play.state.all(Threat), play.tags("Pell")) == ([], [("Cut", "mild")])
    entry = play.tag("Pell", "CUT")
    assert "had that Tag already" in entry.events[0].tell(play.table.view())


def test_fortune_refills_once_and_a_raised_maximum_waits_for_it(play):
    play.do("GainChi", character="Pell", amount=5)
    play.do("Improve", character="Pell", improvement="fortune")
    with pytest.raises(Refusal, match="started already"):
        play.do("StartSession")
    assert (play["Pell"].fortune, play["Pell"].max_fortune) == (1, 2)
    play.do("EndSession")
    play.do("StartSession")
    assert play["Pell"].fortune == 2


def test_death_needs_the_players_consent(play):
    with pytest.raises(Refusal, match="someone else at the table"):
        play.do("ConsentToDeath", "seat-mc", character="Mei", consent=True)
    with pytest.raises(Refusal, match="only if their player agrees"):
        play.do("ConsentToDeath", character="Mei")
    play.do("ConsentToDeath", "Mei", character="Mei", consent=True)
    with pytest.raises(Refusal, match="not in play"):
        play.roll("Mei", "meditate")


@pytest.mark.parametrize(
    ("by", "to", "ending", "chi", "respected"),
    [
        ("Doran", "Pell", "FulfilOath", (0, 1, 0, 0), True),
        ("Mei", "Doran", "FulfilOath", (1, 0, 0, 0), True),
        ("Doran", "Pell", "ReleaseOath", (0, 0, 0, 0), False),
        ("Ferrywoman", "Pell", "FulfilOath", (0, 0, 0, 0), False),
    ],
)
def test_how_an_oath_ends(play, by, to, ending, chi, respected):
    oath = play.do("SwearOath", by=by, to=to, text="Come back").events[0].oath
    play.do(ending, oath=oath.id)
    assert (play.chi, play.respects(to, by), play.state.has(oath.id)) == (chi, respected, False)


def test_nobody_swears_to_themselves(play):
    with pytest.raises(Refusal, match="someone else"):
        play.do("SwearOath", by="Mei", to="Mei", text="Be good")


@pytest.mark.parametrize(("granted", "chi"), [(True, 1), (False, 0)])
def test_a_players_chakra_claim_waits_for_the_mc(play, granted, chi):
    play.do("ClaimChakra", "Mei", character="Mei", chakra="temper")
    assert play["Mei"].chi == 0
    play.do("JudgeClaim", claim=play.state.all(Claim)[0].id, granted=granted)
    assert play["Mei"].chi == chi


def test_improvements_are_applied_and_marked_and_wait_for_an_open_roll():
    play = Evening(Table.quick_start("elements"))
    play.do("GainChi", character="Borro", amount=20)
    play.do("Improve", character="Borro", improvement="move", move="banked-coals")
    play.do(
        "Improve", character="Borro", improvement="second-move", move="ask-the-sky", anyway=True
    )
    play.do("Improve", character="Borro", improvement="other", text="A kiln of my own")
    moves = known_moves(play.state, "pc-borro")
    assert [str(known.source) for known in moves] == [
        "Kiln Keeper",
        "Kiln Keeper",
        "Kiln Keeper",
        "Storm Listener",
    ]
    assert [str(counter.name) for counter in play.state.all(Counter)] == ["Coals"]
    assert (play["Borro"].chi, play["Borro"].gains) == (5, ("A kiln of my own",))
    with pytest.raises(Refusal, match="taken already"):
        play.do("Improve", character="Borro", improvement="move", move="fired-hard")
    play.roll("Borro", "meditate")
    with pytest.raises(Refusal, match="your roll first"):
        play.do("Improve", character="Borro", improvement="fortune")


def test_a_sub_playbook_cannot_stand_alone(play):
    with pytest.raises(Refusal, match="cannot stand alone"):
        play.do("BeginCharacter", playbook="storm-listener")


def test_a_character_needs_two_chakras_and_can_be_set_aside(play):
    before = play.state
    play.do("BeginCharacter", playbook="go-between")
    id = play.state.all(Character)[-1].id
    with pytest.raises(Refusal, match="2 different Chakras"):
        play.do("ChooseChakras", character=id, chakras=["vain", "vain"])
    play.do("StepBack", character=id)
    assert play.state == before


def test_places_keep_their_tags_and_their_people(play):
    first = play._ids({"place": "here"})["place"]
    play.tag("here", "Flooded")
    play.do("AddPlace", name="Shrine", hidden=True)
    play.do("MoveScene", place="Shrine")
    assert (play.tags("here"), npcs_here(play.state), play["Shrine"].hidden) == ([], [], False)
    play.do("MoveScene", place=first)
    assert (play.tags("here"), len(npcs_here(play.state))) == ([("Flooded", None)], 2)


def test_revealing_an_npc_shows_them_as_they_stand_and_not_what_befell_them(play):
    def log():
        return heard_by(play.table, "Mei", 9)

    play.do("AddNpc", name="Spy", hidden=True)
    play.tag("Spy", "Nervous")
    assert not [sentence for sentence in log() if "Spy" in sentence or "Nervous" in sentence]
    refusals = []
    for target in ("Spy", "npc-that-never-was"):
        with pytest.raises(Refusal) as refusal:
            play.do("RollMove", "Mei", character="Mei", plan={"move": "meditate", "target": target})
        refusals.append(str(refusal.value))
    assert refusals[0] == refusals[1]
    play.do("Reveal", thing="Spy")
    assert [sentence for sentence in log() if "Spy" in sentence] == ["Revealed: Spy"]
    assert "Nervous" in [tag.text for tag in play.table.view("Mei").all(Tag)]
