"""Links from the rules into `play/`, for a site that has it."""

from dataclasses import dataclass
from urllib.parse import urlencode

from legendry.lessons.course import course_of
from legendry.reference.theme import folder_of
from legendry.words import language_spoken


@dataclass(frozen=True)
class PlayLinks:
    """As seen from one Markdown page. MkDocs knows nothing of `play/`, so each is written whole."""

    page: str

    def to(self, **query: str) -> str:
        """In the language being spoken. English leaves it to the browser."""
        folder = f"{folder_of(language_spoken())}{self.page.removesuffix('.md')}/"
        top = "../" * folder.removesuffix("index/").count("/")
        if language_spoken() != "en":
            query["lang"] = language_spoken()
        return f"{top}play/?{urlencode(query)}".removesuffix("?")

    def lesson_on(self, game: str, rule: str) -> str:
        """The first that teaches it, if any does."""
        lesson = next((one for one in course_of(game).lessons if rule in one.rules), None)
        return self.to(learn=game, lesson=lesson.id) if lesson else ""
