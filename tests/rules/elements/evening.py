"""A table with known characters, and short ways to play at it."""

from legendry import Table
from legendry.rules.elements.book import STATS
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.ties.oaths import oaths_of
from legendry.rules.elements.ties.respect import respects
from legendry.rules.elements.world.tags import Tag, Threat, tags_on

CAST = {
    "Mei": ((1, -1, 0, 1, 2), 2),
    "Doran": ((-1, 2, 1, 0, 1), 2),
    "Pell": ((1, -1, 0, 2, 0), 1),
}


class Evening:
    """Wherever a command takes an id, a name will do."""

    def __init__(self, table):
        self.table = table

    @classmethod
    def begin(cls, **house_rules):
        self = cls(Table.empty("elements"))
        for rule, setting in house_rules.items():
            self.do("SetHouseRule", rule=rule.replace("_", "-"), setting=setting)
        for name, (stats, fortune) in CAST.items():
            self.do("BeginCharacter", playbook="warrior")
            own = {"character": self.state.all(Character)[-1].id}
            self.do("ChooseLook", name=name, **own)
            self.do("ChooseChakras", chakras=["temper", "loyalty"], **own)
            self.do("ChooseGear", **own)
            self.do(
                "ChooseStats", stats=dict(zip(STATS, stats, strict=True)), fortune=fortune, **own
            )
            self.do("ChooseMoves", **own)
        self.do("AddNpc", name="Ferrywoman")
        self.do("AddNpc", name="Magistrate")
        for _ in range(3):
            self.do("NextRound")
        self.do("AnswerBackstory", character="Mei", tie=0, other="Ferrywoman", text="Free her son")
        self.do("AnswerBackstory", character="Doran", tie=1, other="Mei")
        self.do("AnswerBackstory", character="Pell", tie=0, other="Magistrate", text="Serve")
        self.do("AnswerBackstory", character="Pell", tie=2, other="Magistrate")
        self.do("NextRound", anyway=True)
        return self

    @property
    def state(self):
        return self.table.state

    def __getitem__(self, name):
        return next(thing for thing in self.state if str(getattr(thing, "name", "")) == name)

    def _ids(self, fields):
        named = {str(thing.name): thing.id for thing in self.state if getattr(thing, "name", "")}
        named["here"] = campaign(self.state).place
        return {
            key: self._ids(value)
            if isinstance(value, dict)
            else named.get(value, value)
            if isinstance(value, str) and key not in ("name", "text", "value", "new_npc")
            else value
            for key, value in fields.items()
        }

    def do(self, kind, seat="host", **fields):
        command = self.table.game.commands[kind].model_validate(self._ids(fields))
        return self.table.submit(seat, command)

    def roll(self, character, move, *dice, new_npc="", coming="stand-fast", **plan):
        plan = {"move": move, **plan}
        self.do(
            "RollMove", character=character, plan=plan, dice=dice, new_npc=new_npc, coming=coming
        )
        return self.last

    @property
    def last(self):
        return max((roll for roll in self.state.all(Roll) if roll.dice), key=lambda r: r.entry)

    def on_last(self, kind, **fields):
        return self.do(kind, roll=self.last.id, **fields)

    def choose(self, *options):
        for option in options:
            self.on_last("Choose", option=option)

    def owed(self, kind=None):
        return [owed for owed in self.state.all(Owed) if kind in (None, owed.effect.kind)]

    def tag(self, bearer, text, spend=False, **fields):
        """Place a Tag, answering the offer of Fortune if there is one."""
        entry = self.do("PlaceTag", bearer=bearer, text=text, **fields)
        for threat in self.state.all(Threat):
            self.do("MeetThreat", threat=threat.id, spend=spend)
        return entry

    def tag_id(self, text):
        return next(tag.id for tag in self.state.all(Tag) if tag.text == text)

    def tags(self, name):
        bearer = self._ids({"bearer": name})["bearer"]
        return [(tag.text, tag.severity) for tag in tags_on(self.state, bearer)]

    def oath(self, name):
        return oaths_of(self.state, self[name].id)[0].id

    def respects(self, giver, receiver):
        return respects(self.state, self[giver].id, self[receiver].id)

    @property
    def chi(self):
        """Mei's, Doran's, Pell's and the MC's."""
        return (*(self[name].chi for name in CAST), campaign(self.state).chi)
