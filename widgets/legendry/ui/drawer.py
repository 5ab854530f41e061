"""Looking a rule up without leaving the game."""

from legendry.rules.search import details, search
from legendry.ui.component import action
from legendry.ui.panel import Panel
from legendry.words import Typed

MOST_RESULTS = 8


class RulesDrawer(Panel):
    """The table's rules by topic, or those that answer a question."""

    template = "drawer.html"
    _question = ""

    def summary(self) -> str:
        return self._question or str(self.table.game.cover.name)

    def context(self) -> dict[str, object]:
        found = search(self.table.game, self._question) if self._question.strip() else None
        return {
            **super().context(),
            "question": self._question,
            "found": found and found[:MOST_RESULTS],
            "details": details,
        }

    @action
    def look_up(self, question: Typed) -> None:
        self._question = question
