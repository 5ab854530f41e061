"""Looking a rule up without leaving the game."""

from legendry.ui.panel import Panel


class RulesDrawer(Panel):
    template = "drawer.html"
