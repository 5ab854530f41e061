"""Looking a rule up without leaving the game."""

from legendry.rules.lookup.details import details
from legendry.rules.lookup.search import search_among
from legendry.rules.rulebook import RuleEntry
from legendry.rules.shelf import Passage, shelf
from legendry.ui.panel import Panel
from legendry.ui.taps import action
from legendry.words import Typed

MOST_RESULTS = 8


class RulesDrawer(Panel):
    """The table's rules by topic, or those that answer a question."""

    template = "drawer.html"
    _question = ""

    def summary(self) -> str:
        return self._question or str(self.table.game.cover.name)

    def context(self) -> dict[str, object]:
        game, items = self.table.game, [thing.item for thing in shelf(self.view)]
        found = None
        if self._question.strip():
            passages = (passage for item in items for passage in item.passages())
            entries: list[RuleEntry | Passage] = [*game.rules, *passages]
            found = search_among(game, entries, self._question)
        return {
            **super().context(),
            "question": self._question,
            "found": found and found[:MOST_RESULTS],
            "packed": items,
            "details": details,
        }

    @action
    def look_up(self, question: Typed) -> None:
        self._question = question
