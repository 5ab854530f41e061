"""The components that need little more than a template."""

from typing import ClassVar

from legendry.rules.leyenda.legend.legend import legend, standing
from legendry.rules.leyenda.roles.chorus import is_only_chorus
from legendry.rules.leyenda.roles.prompts import chorus_cue
from legendry.ui.packs import PackControls
from legendry.ui.panel import Panel
from legendry.ui.taps import action
from legendry.words import speaking


class LeyendaPanel(Panel):
    for_game = "leyenda"


class Stage(LeyendaPanel, PackControls):
    """Whatever the phase calls for: the Scenario, characters, a Scene, an Interlude, the end."""

    template = "stage.html"

    def summary(self) -> str:
        return standing(self.view)


class ShapeOfPlay(LeyendaPanel):
    """Where the legend stands, with its Premise and Principles."""

    template = "shape.html"

    def summary(self) -> str:
        return f"{standing(self.view)}; {legend(self.view).premise}"


class PromptingPanel(LeyendaPanel):
    """Shows prompts, and others on request until the story moves on."""

    _skipped = 0
    _skipped_at: object = None

    def _now(self) -> object:
        now = legend(self.view)
        return now.phase, now.deed

    @property
    def skipped(self) -> int:
        return self._skipped if self._skipped_at == self._now() else 0

    def context(self) -> dict[str, object]:
        return {**super().context(), "skipped": self.skipped}

    @action
    def another(self) -> None:
        self._skipped, self._skipped_at = self.skipped + 1, self._now()


class ChorusPrompts(PromptingPanel):
    """A question for the Chorus, drawn from this table, and the means to answer it."""

    template = "chorus.html"

    def summary(self) -> str:
        with speaking(self.language):
            return self.table.game.rules.say(chorus_cue(self.view, self.skipped).text) or standing(
                self.view
            )


class PlacedChorusPrompts(ChorusPrompts):
    """The dashboard has two places for the prompts, and a seat sees them in one."""

    template = "chorus_placed.html"
    in_play: ClassVar[bool]

    def context(self) -> dict[str, object]:
        return {**super().context(), "here": is_only_chorus(self.view.seat) == self.in_play}


class ChorusInPlay(PlacedChorusPrompts):
    in_play = True


class ChorusAside(PlacedChorusPrompts):
    in_play = False


class DirectorScreen(PromptingPanel, PackControls):
    """Goals, moves, unused scene prompts, NPCs, the party and the table's settings."""

    template = "director.html"
