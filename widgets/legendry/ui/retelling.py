"""The chronicle on the page."""

from legendry.ui.log import Log


class Retelling(Log):
    pass
