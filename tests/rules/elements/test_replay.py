from legendry.rules.elements.outcomes import chooser_of, options_for, picks_left
from legendry.rules.elements.world.plots import Plot
from legendry.rules.elements.world.truths import Truth
from legendry.table import Undo
from tests.rules.elements.evening import CAST, Evening
from tests.support.hearing import heard_by


def test_an_evening_of_awkward_cases():
    play = Evening.begin()

    assert play.roll("Pell", "observe-carefully", 4, 3).total == 9
    assert picks_left(play.state, play.last) == 1
    play.choose("advantage")
    play.tag("here", "Rotten sluice", owed=play.owed("tag")[0].id)
    assert play.tags("here") == [("Rotten sluice", None)]
    assert play.chi == (0, 0, 0, 0)

    roll = play.roll("Mei", "speak-honorably", 2, 2, new_npc="Guard")
    assert (roll.total, roll.tier) == (5, "miss")
    play.on_last("Keep")
    assert play.chi == (1, 0, 0, 0)

    play.roll("Pell", "speak-honorably", 3, 2, target="Magistrate")
    play.on_last("SpendRespect")
    play.on_last("Keep")
    assert (play.last.total, play.last.tier) == (6, "partial")
    assert not play.respects("Magistrate", "Pell")
    assert play.chi == (1, 0, 1, 0)

    play.do("ClaimChakra", character="Doran", chakra="temper", trouble="Mei is arrested")
    assert play.chi == (1, 1, 1, 0)

    assert play.roll("Doran", "act-dishonorably", 3, 3, target="Guard").total == 8
    assert chooser_of(play.state, play.last) is None
    play.choose("flee")

    assert play.roll("Mei", "move-with-intention", 5, 4, new_npc="Captain").total == 11
    play.choose("bonus", "tag")
    play.tag("Captain", "Off balance", owed=play.owed("tag")[0].id)

    help = play.roll("Mei", "help", 2, 2, target="Doran", coming="commit-open-violence")
    assert [(m.source, m.amount) for m in help.modifiers] == [("respect", 2), ("bonus", 1)]
    assert help.total == 7
    play.on_last("Keep")
    trouble = play.owed("trouble")[-1]
    assert trouble.roller == play["Mei"].id
    assert play.chi == (1, 1, 1, 0)

    play.roll("Doran", "commit-open-violence", 1, 2, target="Captain")
    play.on_last("GiveChi", tag=play.tag_id("Off balance"))
    play.on_last("Keep")
    assert (play.last.total, play.last.tier) == (7, "full")
    assert play.chi == (1, 0, 1, 1)

    play.tag("Mei", "Exposed", owed=trouble.id, spend=True)
    assert (play["Mei"].fortune, play.tags("Mei")) == (1, [])

    assert play.roll("Mei", "stand-fast", 1, 3).total == 4
    play.on_last("Keep")
    mistake = play.tag("Pell", "Winded")
    assert play.chi == (2, 0, 1, 1)

    for text in ("Cut", "Limping", "Broken arm"):
        play.tag("Doran", text)
    play.tag("Doran", "Out cold", spend=True)
    dorans = [("Cut", "mild"), ("Limping", "moderate"), ("Broken arm", "severe")]
    assert (play.tags("Doran"), play["Doran"].fortune) == (dorans, 1)

    play.table.submit("host", Undo(entry=mistake.number))
    play.tag("Mei", "Winded")
    assert [play.tags(name) for name in CAST] == [[("Winded", "mild")], dorans, []]
    assert play.chi == (2, 0, 1, 1)

    roll = play.roll("Mei", "speak-honorably", 5, 5, target="Pell")
    assert (roll.total, roll.modifiers) == (10, ())
    play.on_last("Keep")
    play.do("Promise", "Pell", owed=play.owed("promise")[0].id, text="I will come")
    assert play.chi == (2, 0, 2, 1)

    assert play.roll("Pell", "break-oath", 4, 4, oath=play.oath("Pell")).total == 8
    assert [option.id for option in options_for(play.state, play.last)] == [
        "they-know",
        "swear-again",
    ]
    play.choose("swear-again")
    play.do("SwearOath", owed=play.owed("oath")[0].id, by="Pell", to="Magistrate", text="Amends")
    assert play.state.thing(play.oath("Pell")).text == "Amends"

    play.do("FulfilOath", oath=play.oath("Mei"))
    assert play.respects("Ferrywoman", "Mei")
    assert play.chi == (3, 0, 2, 1)

    assert play.roll("Pell", "meditate", 6, 4).total == 11
    play.on_last("Keep")
    play.do("EstablishTruth", "Pell", owed=play.owed("detail")[0].id, text="The sluice was cut")
    assert [truth.text for truth in play.state.all(Truth)] == ["The sluice was cut"]

    play.do("HatchPlot", name="Drown the town")
    play.do("SpendPool", plot="Drown the town")
    seen = play.table.view("Mei")
    assert not seen.all(Plot)
    assert heard_by(play.table, "Mei", 2) == ["The MC spends 1 Chi"]
    assert play.chi == (3, 0, 2, 0)

    play.do("ClaimChakra", character="Mei", chakra="loyalty")
    play.roll("Mei", "observe-carefully", 2, 1)
    play.on_last("Keep")
    play.do("Improve", character="Mei", improvement="stat", stat="solid")
    assert play["Mei"].stats["solid"] == 1
    assert play.chi == (0, 0, 2, 0)

    play.do("EndSession")
    play.do("StartSession")
    assert [play[name].fortune for name in CAST] == [2, 2, 1]
    assert play.tags("Doran") == dorans
    assert play.chi == (0, 0, 2, 0)
