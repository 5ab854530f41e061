"""Write the site's search data: an index of each game's rules, of the help, and of the rest."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from html import escape, unescape
from pathlib import Path

from legendry.reference.contents import Contents, Place
from legendry.reference.manual import manual_pages
from legendry.reference.pages import render
from legendry.rules.lookup.confidence import subjects_of
from legendry.rules.lookup.details import details
from legendry.rules.lookup.documents import Document
from legendry.rules.lookup.help import PAGE, help_answers
from legendry.rules.lookup.indexing import build_index
from legendry.rules.lookup.language import file_for_language
from legendry.rules.lookup.packing import packed
from legendry.rules.lookup.questions import with_questions
from legendry.rules.lookup.ranking import TUNING
from legendry.rules.lookup.shipped import help_index, index_of
from legendry.rules.rulebook import RuleEntry
from legendry.words import _, language_spoken

QUESTIONS = Path(__file__).parent / "questions"
OPENING_WORDS = 25


def _result(contents: Contents, entry: RuleEntry) -> dict[str, str]:
    """An entry as a search result, with the fields that the theme expects, each in HTML."""
    rules = contents.rules
    text = render("answer.html", rules=rules, entry=entry, more=details(rules, entry))
    return {
        "location": contents.section(entry.id),
        "title": escape(rules.name(entry.id)),
        "text": " ".join(text.split()),
    }


def _plain(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", " ", html))


def _indexed_text(html: str, for_developers: bool) -> str:
    """A section's words. Pages for developers give only an opening, to keep the index small."""
    words = _plain(html).split()
    return " ".join(words[:OPENING_WORDS] if for_developers else words)


def _other_sections(built: Path, docs: Path, games: Sequence[Contents]) -> list[Document]:
    """Every section that the theme lists, except the rules and help, which are indexed apart."""
    listed = json.loads((built / "search/search_index.json").read_bytes())["docs"]
    entries = {contents.place(entry.id).address for contents in games for entry in contents.rules}
    developers = tuple(Place(page).address for page in manual_pages(docs, "developers"))
    return [
        Document(
            id=one["location"],
            name=_plain(one["title"]),
            text=_indexed_text(one["text"], one["location"].startswith(developers)),
        )
        for one in listed
        if one["location"] not in entries and not one["location"].startswith(f"{PAGE}#")
    ]


def write_search(built: Path, docs: Path, games: Sequence[Contents]) -> None:
    """Add the search data to a finished build of `docs`, in the current language."""
    language = language_spoken()
    others = _other_sections(built, docs, games)
    sections = with_questions(others, file_for_language(QUESTIONS, language))
    search = {
        "tuning": asdict(TUNING),
        "games": {
            contents.game.id: {
                "name": escape(str(contents.guide.short_name)),
                "index": packed(index_of(contents.game, language)),
                "results": {entry.id: _result(contents, entry) for entry in contents.rules},
            }
            for contents in games
        },
        "pages": packed(build_index(sections, language)),
        "advice": [one.id for one in sections if one.questions and "#" in one.id],
        "help": {
            "index": packed(help_index(language)),
            "page": PAGE,
            "name": escape(_("About Legendry")),
            "games": {id: one.game for id, one in help_answers().items() if one.game},
        },
        "subjects": {
            name: ",".join(sorted(words)) for name, words in vars(subjects_of(language)).items()
        },
        "manual": escape(_("Manual")),
    }
    text = json.dumps(search, ensure_ascii=False, separators=(",", ":"))
    (built / "search/answers.json").write_text(text, "utf-8")
