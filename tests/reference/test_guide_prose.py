"""What the guides say is true: each example of play is played again at the ready-made table."""

import re
from contextlib import closing

from legendry import Table
from legendry.lessons.claims import look_up, resolved
from legendry.lessons.table import scripted_dice
from legendry.reference.guide import reference_of
from legendry.rules.elements.heroes.playbooks import our_pack
from legendry.rules.elements.heroes.showcase import showcase
from legendry.rules.state import HOST


def sections(game, article):
    [found] = (one for one in reference_of(game).guide.articles if one.id == article)
    return {section.id: section for section in found.sections}


class Replay:
    """A ready-made table that throws the dice of the game's example of play, line by line."""

    def __init__(self, game):
        [section] = sections(game, "example-of-play").values()
        self.table = Table.quick_start(game)
        self.lines = section.lines
        self.unrolled = [line for line in self.lines if line.dice]

    def close(self):
        self.table.close()

    def get(self, path):
        return look_up(self.table.state, path)

    def do(self, command, **args):
        args = resolved(self.table.state, args)
        self.table.submit(HOST.id, self.table.game.commands[command].model_validate(args))

    def roll(self, command, **args):
        """Make the script's next roll, and return its line."""
        line, thrown = self.unrolled.pop(0), []
        throw = scripted_dice(iter(line.dice))

        def recorded(sides):
            thrown.append((face := throw(sides), sides))
            return face

        self.table.dice = recorded
        self.do(command, **args)
        assert thrown == line.thrown
        return line

    def move(self, hero, move, **plan):
        line = self.roll("RollMove", character=f"pc-{hero}", plan={"move": move, **plan})
        roll = self.get("Roll")
        assert line.speaker.source.lower() == hero
        assert f"{{{move}.stat}} make {roll.total}. On a {{{roll.tier}}}" in line.note.source

    def test(self, hero, **keep):
        line = self.roll("RollTest", character=f"pc-{hero}")
        if keep:
            self.do("KeepDie", test="$Test.id", character=f"pc-{hero}", **keep)
        test = self.get("Test")
        [side], [outcome] = test.plan.sides, test.outcomes
        number = self.table.game.rules.value
        assert f"{{{side.intent_class}}}, with {{{side.parts[0].ability}}}" in line.text.source
        assert number(re.search(r"{(difficulty\.\w+)}", line.text.source)[1]) == str(
            test.plan.difficulty
        )
        assert f"a {{{outcome}}}" in line.note.source


def test_the_example_of_elements_goes_as_the_engine_says():
    with closing(Replay("elements")) as play:
        play.move("tam", "observe-carefully")
        play.do("Choose", roll="$Roll.id", option="danger")
        play.do("PlaceTag", owed="$Owed.id", bearer="place-market", text="A frightened ox")

        play.move("suyin", "move-with-intention")
        play.do("Keep", roll="$Roll.id")
        fortune = play.get("pc-suyin.fortune")
        play.do("PlaceTag", owed="$Owed.id", bearer="pc-suyin", text="Twisted ankle")
        play.do("MeetThreat", threat="$Threat.id", spend=True)
        assert (play.get("pc-suyin.chi"), play.get("pc-suyin.fortune")) == (1, fortune - 1)

        play.move("borro", "stand-fast")
        play.do("Keep", roll="$Roll.id")
        play.do("PlaceTag", owed="$Owed.id", bearer="pc-borro", text="Sore shoulder")
        play.do("MeetThreat", threat="$Threat.id", spend=False)
        assert play.get("Tag.severity") == "mild"

        play.move("suyin", "speak-honorably", target="npc-captain")
        play.do("GiveChi", roll="$Roll.id", tag="tag-doubt")
        assert (play.get("Roll.tier"), play.get("pc-suyin.chi")) == ("full", 0)
        play.do("Keep", roll="$Roll.id")
        play.do("Promise", owed="$Owed.id", text="The first rain is yours.", as_oath=True)
        assert play.get("Oath.to") == "npc-captain"
        assert not play.unrolled


def test_the_example_of_leyenda_goes_as_the_engine_says():
    with closing(Replay("leyenda")) as play:
        play.test("ysolde")
        assert play.get("pc-ysolde.insights")["influence"] == 1

        play.do("ShapeTest", character="pc-tam", intent="Stop the blow", ability="violence")
        play.do("JudgeTest", character="pc-tam", intent_class="avoid", difficulty=6)
        play.test("tam")

        play.do("ShapeTest", character="pc-wren", intent="Go home", ability="ritual", trait=True)
        play.do("JudgeTest", character="pc-wren", intent_class="influence", difficulty=8)
        play.test("wren", legendary=True)
        assert [owed.kind for owed in play.get("Test.owed")] == ["negative"]
        assert not play.unrolled


def test_the_page_on_shaping_names_each_shaper_with_a_move_that_their_hero_has():
    text = sections("elements", "shaping")["shapers"].text.source
    named = re.findall(r"- (\w+): the (.+) has “(.+)”", text)
    shapers = {
        (str(shown.kind), str(book.name), str(move.name))
        for book in our_pack().playbooks
        if (shown := showcase().get(book.id)) and str(shown.kind).startswith("Shapes")
        for move in book.moves
        if move.id in shown.hero.moves
    }
    claimed = {(f"Shapes {element.lower()}", book, move) for element, book, move in named}
    assert claimed <= shapers
    assert {kind for kind, *_ in claimed} == {kind for kind, *_ in shapers}
