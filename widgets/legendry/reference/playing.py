"""Links from the rules into `play/`, for a site that has it."""

from dataclasses import dataclass
from urllib.parse import urlencode

from legendry.lessons.course import course_of
from legendry.reference.theme import folder_of
from legendry.words import SOURCE_LANGUAGE, language_spoken


@dataclass(frozen=True)
class PlayLinks:
    """Links from one page. MkDocs knows nothing of `play/`, so they are final addresses."""

    page: str

    def to(self, **query: str) -> str:
        """A link to `play/`. In the source language, it lets the browser pick a language."""
        folder = f"{folder_of(language_spoken())}{self.page.removesuffix('.md')}/"
        top = "../" * folder.removesuffix("index/").count("/")
        if language_spoken() != SOURCE_LANGUAGE:
            query["lang"] = language_spoken()
        return f"{top}play/?{urlencode(query)}".removesuffix("?")

    def lesson_on(self, game: str, rule: str) -> str:
        """A link to the first lesson that teaches a rule, or nothing if none does."""
        lesson = next((one for one in course_of(game).lessons if rule in one.rules), None)
        return self.to(learn=game, lesson=lesson.id) if lesson else ""
