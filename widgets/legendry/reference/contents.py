"""Where each of a game's entries is printed. Addresses are made of ids, so they never move."""

import posixpath
from dataclasses import dataclass

from legendry.reference.guide import reference_of
from legendry.rules.game import load_game
from legendry.rules.lookup.folding import folded
from legendry.rules.rulebook import RuleEntry, Topic
from legendry.words import _

Nav = list["str | dict[str, str | Nav]"]


@dataclass(frozen=True)
class Place:
    page: str
    """The Markdown file, from the top of the site."""
    anchor: str = ""

    def _anchored(self, path: str) -> str:
        return f"{path}#{self.anchor}" if self.anchor else path

    def seen_from(self, page: str) -> str:
        return self._anchored(posixpath.relpath(self.page, posixpath.dirname(page) or "."))

    @property
    def address(self) -> str:
        """The address in the built site, from its top."""
        return self._anchored(self.page.removesuffix(".md").removesuffix("/index") + "/")


def url(page: str, target: str) -> str:
    """The final address of a page or file from `page`, for HTML that MkDocs leaves alone."""
    here = Place(page).address if page != "index.md" else "."
    if target.endswith(".md"):
        return posixpath.relpath(Place(target).address, here) + "/"
    return posixpath.relpath(target, here)


class Contents:
    def __init__(self, game: str) -> None:
        self.game = load_game(game)
        self.rules = self.game.rules
        self.reference = reference_of(game)
        self.guide = self.reference.guide
        self.gallery = self.reference.gallery
        self.cards = self.gallery.cards() if self.gallery else ()
        self._topics = {entry.id: topic for topic in self.rules.topics for entry in topic.entries}
        examples, charts = self.reference.examples, self.reference.charts
        self._worked = {id for id in examples if charts(self.rules[id])}

    def page(self, *parts: str) -> str:
        return "/".join((self.game.id, *parts)) + ".md"

    def card_page(self, id: str = "index") -> str:
        """The page of a card in the gallery, or by default the gallery's own."""
        assert self.gallery
        return self.page(self.gallery.id, id)

    def has_page(self, entry: RuleEntry) -> bool:
        """Whether a rule has its own page, as those with a worked example and odds do."""
        return entry.id in self._worked

    def host_of(self, entry: RuleEntry) -> RuleEntry | None:
        """The game rule under which a ruling or house rule is printed."""
        hosts = (self.rules[id] for id in entry.related if entry.standing != "game rule")
        return next((host for host in hosts if host.standing == "game rule"), None)

    def chapter(self, topic: Topic[RuleEntry]) -> list[RuleEntry]:
        return [entry for entry in topic.entries if not self.host_of(entry)]

    def place(self, id: str) -> Place:
        if id not in self.rules:
            return Place(self.page("glossary"), id)
        entry = self.rules[id]
        if host := self.host_of(entry):
            return Place(self.place(host.id).page, id)
        topic = self._topics[id].id
        if self.has_page(entry):
            return Place(self.page(topic, id))
        return Place(self.page(topic, "index"), id)

    def section(self, id: str) -> str:
        """An entry's address, with an anchor even where it has the page to itself."""
        return Place(self.place(id).page, id).address

    def terms(self) -> dict[str, str]:
        """The id of each thing that the glossary defines, by its name."""
        entries = (entry for entry in self.rules if entry.standing == "game rule")
        names = {self.rules.name(e.id): e.id for e in entries if e.id not in self.guide.not_terms}
        return {**{str(term.name): term.id for term in self.guide.terms}, **names}

    def glossary(self) -> list[tuple[str, str]]:
        """The terms in alphabetical order, where an accent makes no difference."""
        return sorted(self.terms().items(), key=lambda term: folded(term[0]))

    def _topic_nav(self, topic: Topic[RuleEntry]) -> Nav:
        index = self.page(topic.id, "index")
        own = [self.place(entry.id).page for entry in topic.entries if self.has_page(entry)]
        return [index, *own]

    def _gallery_nav(self) -> Nav:
        if not self.gallery:
            return []
        cards = (self.card_page(card.id) for card in self.cards)
        return [{self.gallery.name(): [self.card_page(), *cards]}]

    def nav(self) -> Nav:
        rules: Nav = [{str(topic.name): self._topic_nav(topic)} for topic in self.rules.topics]
        first = ["index", *(article.id for article in self.guide.articles), "lessons"]
        roles = (self.page("roles", role.id) for role in self.guide.roles)
        return [
            {str(self.guide.how_it_plays.name): [self.page(name) for name in first]},
            {_("Your role"): [*roles, *self._gallery_nav()]},
            {_("The rules"): rules},
            {_("Look it up"): [self.page(name) for name in ("glossary", "rulings", "sheet")]},
        ]
