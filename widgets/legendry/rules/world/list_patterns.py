"""The patterns by which a pasted list is understood, built from each language's `list_words/`.

Every language's words are tried, since a list need not be in the language of the screen.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from legendry.rules.model import Model

BREAK = r"(?<!\d)[:\uff1a]|[:\uff1a](?!\d)| (?:[-–]+|/+) |[—|]"
"""The punctuation between the parts of a typed line. The colon in a time of day is not one."""


class ListWords(Model):
    """One language's file. Each item is a regular expression."""

    names: tuple[str, ...]
    """Headings for the column of names."""
    plural_endings: tuple[str, ...] = ()
    before_a_name: tuple[str, ...] = ()
    between_names: tuple[str, ...] = ()
    """What may join two of `names` in one heading."""
    about: tuple[str, ...]
    secrets: tuple[str, ...]
    before_a_secret: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    """Abbreviations of three letters or more, whose full stop does not end a name."""


class ListPatterns(NamedTuple):
    name_heading: str
    about_heading: str
    secret_heading: str
    unused_heading: str
    markup: str
    """What to strip: code fences, titles, bullets, numbering and bold marks."""
    end_of_name: str


@cache
def list_patterns() -> ListPatterns:
    files = sorted((Path(__file__).parent / "list_words").glob("*.yaml"))
    languages = [dict(ListWords.shipped(file)) for file in files]
    words = {
        field: [word for language in languages for word in language[field]]
        for field in ListWords.model_fields
    }
    either = {field: f"(?:{'|'.join(items)})" for field, items in words.items()}
    name = f"{either['names']}{either['plural_endings']}?"
    no_title = "".join(f"(?<!{title})" for title in words["titles"])
    return ListPatterns(
        name_heading=f"({either['before_a_name']} )?{name}( ({either['between_names']} )?{name})?",
        about_heading=either["about"],
        secret_heading=f"({either['before_a_secret']} )?{either['secrets']}",
        unused_heading=either["unused"],
        markup=rf"(?im)^(```.*|#+ [\w ]+|{name}:?)$|^[ \t]*([-*+•◦▪·–—]\s|\d+[.)] )|\*\*",
        end_of_name=rf"{BREAK}|[,;/]|(?<=.)(?=[(\[])|(?<=\w\w\w){no_title}\. ",
    )
