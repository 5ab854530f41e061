"""Wording as Markdown, in which a term links to its definition."""

import re
from html import escape

from legendry.reference.contents import Contents
from legendry.words import Text


def markdown(text: object) -> str:
    """Text that Markdown will show as it is."""
    return re.sub(r"([\\`*_\[\]{}])", r"\\\1", escape(str(text), quote=False))


class Prose:
    """Writes one passage as Markdown, linking each term once, except the one it is `about`."""

    def __init__(self, contents: Contents, page: str, about: str = "") -> None:
        self._contents = contents
        self._page = page
        self._linked = {about}
        # A term is known with or without its plural s: "a Tag" leads to Tags.
        self._terms = {name.removesuffix("s"): id for name, id in contents.terms().items()}
        longest_first = "|".join(map(re.escape, sorted(self._terms, key=len, reverse=True)))
        self._term = re.compile(rf"(?<![\w-])({longest_first})s?(?![\w-])")

    def plain(self, text: Text) -> str:
        return markdown(self._contents.rules.say(text))

    def link(self, id: str, label: str = "") -> str:
        label = label or markdown(self._contents.rules.name(id))
        return f"[{label}]({self._contents.place(id).seen_from(self._page)})"

    def _link_once(self, term: re.Match[str]) -> str:
        id = self._terms[term[1]]
        if id in self._linked:
            return term[0]
        self._linked.add(id)
        return self.link(id, term[0])

    def __call__(self, text: Text) -> str:
        return self._term.sub(self._link_once, self.plain(text))
