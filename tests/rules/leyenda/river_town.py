"""A table with three known PCs in an open Scene, and a few words for playing at it."""

from legendry import Table
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.scenario.scenarios import Background
from legendry.rules.leyenda.tests.test import declared_by, newest_test

DICE = {"Ana": (8, 6, 10, 4), "Beto": (6, 8, 4, 10), "Cruz": (10, 8, 6, 4)}
ABILITIES = ("consensus", "practice", "ritual", "violence")


class RiverTown:
    """Commands go by their class names, and people and seats by their own names."""

    def __init__(self, **options):
        self.table = Table.empty("leyenda", seed=1, **options)
        self.do("PickScenario", scenario="your-own")
        self.do("Override", thing="story", field="title", value="What the River Is Owed")
        premise = "Can a town keep its word and survive?"
        self.do("Override", thing="legend", field="premise", value=premise)
        self.do("BeginIntroduction")
        for name, dice in DICE.items():
            entry = self.do("BeginCharacter", background=self.state.one(Background).id)
            id = entry.events[0].character.id
            for _line in range(3):
                self.do("ShapeCharacter", character=id, name=name, option=0)
            self.do("ShapeCharacter", character=id, dice=dict(zip(ABILITIES, dice, strict=True)))
            self.do("SetGuidance", character=id, guided=False)
        self.do("BeginAct")
        self.do("OpenScene", name="The council")
        self.do("BringInNpc", name="The priest", important=True)
        self.do("BringInNpc", name="The ferryman")

    @property
    def state(self):
        return self.table.state

    @property
    def legend(self):
        return legend(self.state)

    @property
    def test(self):
        return newest_test(self.state)

    def __getitem__(self, name):
        named = (thing for thing in self.state if str(getattr(thing, "name", "")) == name)
        return next(named)

    def declared(self, name):
        return declared_by(self.state, self[name].id)

    def decisions(self, seat="host"):
        return list(self.table.game.decisions(self.table.view(seat)))

    def open(self, *kinds):
        """Each open Decision of these kinds, as its kind and who answers it."""
        return [
            (one.kind, self.state.name(one.of) if self.state.has(one.of) else one.of)
            for one in self.decisions()
            if one.kind in kinds
        ]

    def do(self, command, /, by="host", **fields):
        for field in {"character", "other_character", "target"} & fields.keys():
            if fields[field] and not self.state.has(fields[field]):
                fields[field] = self[fields[field]].id
        return self.table.submit(by, self.table.game.commands[command](**fields))

    def plan(self, name, intent_class=None, ability=None, difficulty=None, **shape):
        self.do("JudgeTest", character=name, intent_class=intent_class, difficulty=difficulty)
        self.do("ShapeTest", character=name, ability=ability, **shape)

    def join(self, name, other, ability, intent_class=None, **shape):
        """With an Intent Class of their own, they oppose."""
        self.do("JoinTest", character=name, other_character=other, opposing=bool(intent_class))
        self.plan(name, intent_class, ability, **shape)

    def roll(self, name, *dice, by="host"):
        return self.do("RollTest", by, character=name, dice=dice)

    def then(self, command, /, **fields):
        """A command about the newest Test."""
        return self.do(command, test=self.test.id, **fields)

    def keep(self, name, **fields):
        return self.then("KeepDie", character=name, **fields)

    def meet(self, command, /, **fields):
        """Meet the first thing that the newest Test owes."""
        return self.then(command, owed=self.test.owed[0].id, **fields)

    def try_again(self, name, **price):
        self.then("AskToTryAgain", character=name)
        self.meet("NameConsequence", **price)

    def learn(self, name, intent_class, count=2):
        self.do("AdjustInsights", character=name, intent_class=intent_class, change=count)

    def owed(self):
        return [(owed.kind, self.state.name(owed.character)) for owed in self.test.owed]

    def insights(self):
        return self._marks("insights")

    def strikes(self):
        return self._marks("strikes")

    def _marks(self, field):
        marks = {
            pc.name: {key: count for key, count in getattr(pc, field).items() if count}
            for pc in party(self.state)
        }
        return {name: held for name, held in marks.items() if held}
