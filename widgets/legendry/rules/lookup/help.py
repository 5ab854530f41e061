"""Short answers about using Legendry, read from `using/answers.yaml`."""

from functools import cache
from pathlib import Path

from legendry.rules.model import Model
from legendry.words import Text

FOLDER = Path(__file__).parent / "using"
PAGE = "manual/questions/"
"""The address of the site's page that holds every answer."""


class HelpAnswer(Model):
    id: str
    """Its anchor on the site. No rule of any game has the same id."""
    question: Text
    text: Text
    page: str = ""
    """The address, from the top of the site, of a page that says more."""
    game: str = ""
    """The only game that it applies to, if it does not apply to all."""

    @property
    def address(self) -> str:
        return f"{PAGE}#{self.id}"


class HelpTopic(Model):
    id: str
    name: Text
    answers: tuple[HelpAnswer, ...]


class _File(Model):
    topics: tuple[HelpTopic, ...]


@cache
def help_topics() -> tuple[HelpTopic, ...]:
    return _File.shipped(FOLDER / "answers.yaml").topics


@cache
def help_answers() -> dict[str, HelpAnswer]:
    """Every answer by its id, in the order of the topics."""
    return {answer.id: answer for topic in help_topics() for answer in topic.answers}
