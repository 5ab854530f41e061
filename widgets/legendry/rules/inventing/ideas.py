"""Ready answers to the three questions. Any place goes with any trouble and any person."""

from collections.abc import Sequence
from typing import NamedTuple

from legendry.words import Text, _, later


class Answers(NamedTuple):
    where: str = ""
    wrong: str = ""
    who: str = ""


class Setting(NamedTuple):
    name: Text
    line: Text


class Trouble(NamedTuple):
    title: Text
    line: Text
    clock: Text
    """What happens if nobody stops it."""


class Person(NamedTuple):
    name: Text
    wants: Text

    @property
    def line(self) -> str:
        want = str(self.wants)
        return _("{name} wants {want}.", name=self.name, want=want[:1].lower() + want[1:])


SETTINGS = (
    Setting(later("A ferry town"), later("A ferry town, on the last night of the lantern fair.")),
    Setting(later("A mountain monastery"), later("A mountain monastery, snowed in since autumn.")),
    Setting(
        later("A desert market"), later("A desert market, which opens only when the moon is full.")
    ),
    Setting(later("A fishing village"), later("A fishing village, on the morning of a wedding.")),
    Setting(later("A forest inn"), later("A forest inn, with every bed taken and a storm coming.")),
    Setting(later("A royal palace"), later("A royal palace, the day before a child is crowned.")),
    Setting(later("A great ship"), later("A great ship, forty days from any shore.")),
    Setting(
        later("A town in a cave"), later("A town in a cave, lit by mushrooms and proud of it.")
    ),
    Setting(
        later("A ruined temple"),
        later("A ruined temple, where a circus has stopped for the winter."),
    ),
    Setting(later("A small island"), later("A small island, where everyone is somebody's cousin.")),
    Setting(
        later("An old library"),
        later("An old library, so big that families live between the shelves."),
    ),
    Setting(
        later("A farming valley"), later("A farming valley, in the middle of the harvest feast.")
    ),
)
TROUBLES = (
    Trouble(
        later("What Was Lost Comes Back"),
        later("Everything that was ever lost is coming back, one thing at a time."),
        later("The worst thing comes back"),
    ),
    Trouble(
        later("The Runaway Shadows"),
        later("People's shadows have begun to slip away at night."),
        later("The last shadow leaves"),
    ),
    Trouble(
        later("The Late Sunrise"),
        later("The sun should have risen three hours ago."),
        later("The lamps burn out"),
    ),
    Trouble(
        later("Nothing but the Truth"),
        later("Since yesterday nobody can tell a lie, and it is going badly."),
        later("Old friends fall out"),
    ),
    Trouble(
        later("The Egg"),
        later("An egg as big as a cart has turned up, and something is looking for it."),
        later("The egg hatches"),
    ),
    Trouble(
        later("The Hundred-Year Debt"),
        later("A bill has come for a debt that is a hundred years old. It is due tomorrow."),
        later("The collectors arrive"),
    ),
    Trouble(
        later("The Long Sleep"),
        later("One by one, people are falling asleep, and cannot be woken."),
        later("Everyone sleeps"),
    ),
    Trouble(
        later("The Thief of Names"),
        later("Someone is stealing names, and nobody remembers those who are robbed."),
        later("The last name is taken"),
    ),
    Trouble(
        later("The Cold Hearths"),
        later("Every fire has gone out, and none will light again."),
        later("The cold gets in"),
    ),
    Trouble(
        later("The Wrong Culprit"),
        later("The greatest treasure here is gone, and the wrong person has been locked up."),
        later("The sentence is passed"),
    ),
    Trouble(
        later("The New Door"),
        later("There is a door that was not there yesterday, and someone is knocking."),
        later("The door opens"),
    ),
    Trouble(
        later("The Same Day Twice"),
        later("Today has happened before, and each time it ends a little worse."),
        later("The day ends again"),
    ),
)
PEOPLE = (
    Person(later("The ferrywoman"), later("To keep her part in it a secret")),
    Person(later("The runaway prince"), later("To put it right all by himself")),
    Person(later("The old cook"), later("To get her grandson safely away")),
    Person(later("The smiling merchant"), later("To get rich before it is over")),
    Person(later("The captain of the guard"), later("Someone to blame by nightfall")),
    Person(later("The girl of nine"), later("One grown-up to believe what she saw")),
    Person(later("The talking fox"), later("A fair price for what he knows")),
    Person(later("The polite ghost"), later("To finish one last errand")),
    Person(later("The retired bandit"), later("A chance to be the hero for once")),
    Person(later("The nervous inventor"), later("To try out a machine that might help")),
    Person(later("The storyteller"), later("To see how it ends, whatever it costs")),
    Person(later("The healer's apprentice"), later("To find his missing teacher")),
)
IDEAS = len(SETTINGS) * len(TROUBLES) * len(PEOPLE)


def idea(number: int) -> Answers:
    """One of all the combinations, in the language being spoken. The first is the example.

    No answer is the same for two numbers in a row.
    """
    laps, setting = divmod(number, len(SETTINGS))
    trouble = (number + laps) % len(TROUBLES)
    person = (number + laps * 2 + laps // len(TROUBLES)) % len(PEOPLE)
    return Answers(str(SETTINGS[setting].line), str(TROUBLES[trouble].line), PEOPLE[person].line)


def with_another_idea(answers: Answers, number: int) -> Answers:
    """The answers with that idea in place of any that are empty or ours. Typed words stay."""
    tables: tuple[Sequence[Setting | Trouble | Person], ...] = SETTINGS, TROUBLES, PEOPLE
    return Answers(
        *(
            new if old.strip() in ("", *(str(one.line) for one in table)) else old
            for old, new, table in zip(answers, idea(number), tables, strict=True)
        )
    )
