"""The components that need no more than a template."""

from legendry.ui.packs import PackControls
from legendry.ui.panel import Panel


class ElementsPanel(Panel):
    for_game = "elements"


class Gathering(ElementsPanel, PackControls):
    """All that comes before play: setting up, making characters, introductions and the recap."""

    template = "gathering.html"


class Scene(ElementsPanel):
    """The place, who is there, their Tags, and the established truths."""

    template = "scene.html"


class McScreen(ElementsPanel, PackControls):
    """The party at a glance, the cast, places, Plots and the table's settings."""

    template = "mc.html"
