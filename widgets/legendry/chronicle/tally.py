"""Who had the spotlight, and how the dice fell beside what chance would give."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from legendry.chronicle.blocks import Block, Figures
from legendry.rules.state import View
from legendry.words import _, listed, percent


@dataclass
class Tally:
    turns: Counter[str] = field(default_factory=Counter)
    thrown: Counter[int] = field(default_factory=Counter)
    """The number of dice thrown, by their number of sides."""
    pips: Counter[int] = field(default_factory=Counter)
    """The sum of the faces that they showed, by their number of sides."""
    results: Counter[str] = field(default_factory=Counter)
    expected: dict[str, Fraction] = field(default_factory=dict)

    def die(self, sides: int, face: int) -> None:
        self.thrown[sides] += 1
        self.pips[sides] += face

    def result(self, result: str, chances: Mapping[str, Fraction]) -> None:
        self.results[result] += 1
        for possible, chance in chances.items():
            self.expected[possible] = self.expected.get(possible, 0) + chance


def spotlight(tally: Tally, view: View, cast: list[str]) -> Iterator[Block | Figures]:
    """The chapter on who had the most turns. Members of `cast` with none are listed too."""
    turns = {id: tally.turns[id] for id in (*cast, *tally.turns) if view.has(id)}
    total = sum(turns.values())
    if not total:
        return
    most, least = max(turns.values()), min(turns.values())
    yield Block("chapter", _("The spotlight"))
    if most == least:
        yield Block("prose", _("The spotlight was shared evenly."))
    else:
        yield Block(
            "prose",
            _(
                "The spotlight fell most on {busiest}, and least on {quietest}.",
                busiest=listed(view.name(id) for id in turns if turns[id] == most),
                quietest=listed(view.name(id) for id in turns if turns[id] == least),
            ),
        )
    yield Figures(
        (_("Character"), _("Times in the spotlight"), _("Part of the total")),
        tuple(
            (view.name(id), str(count), percent(Fraction(count, total)))
            for id, count in Counter(turns).most_common()
        ),
    )


def luck(tally: Tally, names: Mapping[str, str], language: str) -> Iterator[Block | Figures]:
    """The chapter that compares the dice with chance. `names` labels each kind of result."""

    def decimal(number: Fraction) -> str:
        from babel.numbers import format_decimal  # Imported late, so that play starts sooner.

        return format_decimal(float(number), "#,##0.0", locale=language)

    if not tally.thrown:
        return
    yield Block("chapter", _("The dice"))
    yield Block(
        "prose",
        _(
            "Here are the dice as they landed, before anything was spent on them, beside what "
            "chance would give for the same rolls."
        ),
    )
    if tally.results:
        yield Figures(
            (_("Result"), _("At this table"), _("By chance")),
            tuple(
                (name, str(tally.results[result]), decimal(tally.expected[result]))
                for result, name in names.items()
            ),
        )
    yield Figures(
        (_("Die"), _("Throws"), _("Average face"), _("By chance")),
        tuple(
            (
                _("d{sides}", sides=sides),
                str(count),
                decimal(Fraction(tally.pips[sides], count)),
                decimal(Fraction(sides + 1, 2)),
            )
            for sides, count in sorted(tally.thrown.items())
        ),
    )
