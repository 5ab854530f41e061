"""What a game adds to its entries to make a rulebook of them: `reference/<game>/`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from legendry.reference.examples import Example
from legendry.rules.model import Model
from legendry.rules.registry import part_of
from legendry.rules.rulebook import RuleEntry
from legendry.words import Text

Tone = Literal["bad", "mixed", "good"]


class Passage(Model):
    """Our own prose. Like an entry's, its text takes names and numbers through placeholders."""

    id: str
    name: Text
    text: Text = ""


class Stage(Passage):
    """A box in a diagram. With no text of its own, it has that of the entry with its id."""

    tone: Tone | None = None
    branches: tuple["Stage", ...] = ()
    back: Text = ""
    """Words that say when play loops back from this box, and where to."""


class Diagram(Passage):
    stages: tuple[Stage, ...]


class Line(Model):
    """What one person says in a script of play."""

    speaker: Text
    """Someone with a picture in our stories is shown with their face."""
    text: Text
    note: Text = ""
    """The rule at work, explained to the reader beside the line."""
    dice: tuple[int, ...] = ()
    """The faces of the dice that are thrown after these words."""
    sides: tuple[int, ...] = ()
    """How many sides each of those dice has, unless they all have six."""

    @property
    def thrown(self) -> list[tuple[int, int]]:
        """The face and the number of sides of each die."""
        return list(zip(self.dice, self.sides or [6] * len(self.dice), strict=True))

    @model_validator(mode="after")
    def _dice_can_fall_so(self) -> Self:
        if not all(1 <= face <= sides for face, sides in self.thrown):
            raise ValueError("A die shows a face that it does not have.")
        return self


class Section(Passage):
    lines: tuple[Line, ...] = ()
    """A script of play, after the text."""
    rules: tuple[str, ...] = ()
    """Entries to quote after the text."""
    diagram: Diagram | None = None
    example: str | None = None


class Article(Passage):
    sections: tuple[Section, ...]


class Fact(Model):
    """Something to know before choosing a game, such as how many can play."""

    name: Text
    text: Text


class Guide(Model):
    """A game's `guide.yaml`."""

    short_name: Text
    facts: tuple[Fact, ...] = ()
    how_it_plays: Article
    articles: tuple[Article, ...] = ()
    """Further pages under the game's first heading, each at `<game>/<id>/`."""
    roles: tuple[Article, ...]
    terms: tuple[Passage, ...]
    """For the glossary: words that no entry defines or, with no text, other names for an entry."""
    not_terms: tuple[str, ...] = ()
    """Entries whose names are only headings."""
    outcomes: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Results that are entries of their own, to quote on a rule's page. By its id or kind."""
    sheet: tuple[Section, ...]

    def lines(self) -> list[Line]:
        """Every line of every script."""
        articles = (self.how_it_plays, *self.articles, *self.roles)
        return [line for one in articles for section in one.sections for line in section.lines]


class Examples(Model):
    """A game's `examples.yaml`."""

    examples: tuple[Example, ...]


@dataclass(frozen=True)
class Chart:
    caption: str
    rows_are: str
    results: Sequence[tuple[Tone, str]]
    rows: Mapping[str, Sequence[Fraction]]
    split: bool = True
    """Whether each row is one bar, split among the results, and not a bar for each chance."""


@dataclass(frozen=True)
class Card:
    """A kind of hero that has a page of its own in a gallery."""

    id: str
    name: Text
    kind: Text
    pitch: Text
    hero: Text = ""
    """The name of its ready-made hero, if it has one."""
    face: str = ""
    """The art kit's code for that hero."""


@dataclass(frozen=True)
class Gallery:
    """A game's kinds of hero, in the folder `<game>/<id>/`.

    Their pages are `gallery.md.jinja` and `card.md.jinja`, in `reference/<game>/templates/`.
    """

    id: str
    name: Callable[[], str]
    cards: Callable[[], Sequence[Card]]
    context: Callable[[Card], Mapping[str, object]]
    """The names that a card's page can use."""
    sheets: Callable[[Card], Mapping[str, str]]
    """The pages to print for a card, as HTML, by file name."""


@dataclass(frozen=True)
class Reference:
    """A game's guide, examples and charts: `PART` in `reference/<game>/part.py`."""

    guide: Guide
    examples: dict[str, Example]
    """The worked examples, by the id of the entry that each one shows."""
    charts: Callable[[RuleEntry], Sequence[Chart]]
    tones: dict[str, Tone]
    """Whether a result is good, mixed or bad, by the id of the entry that names it."""
    gallery: Gallery | None = None

    @classmethod
    def beside(
        cls,
        module: str,
        charts: Callable[[RuleEntry], Sequence[Chart]],
        tones: dict[str, Tone],
        gallery: Gallery | None = None,
    ) -> "Reference":
        folder = Path(module).parent
        examples = Examples.shipped(folder / "examples.yaml").examples
        by_entry = {example.id: example for example in examples}
        return cls(Guide.shipped(folder / "guide.yaml"), by_entry, charts, tones, gallery)


def reference_of(game: str) -> Reference:
    return part_of(game, "reference", Reference)
