"""The real table screen, as a coach needs it: put away between lessons and brought out again."""

from legendry.ui.character_panel import CharacterPanel
from legendry.ui.herald import Herald
from legendry.ui.play_screen import OUT_OF_SIGHT, PlayScreen, Tab


class PracticeScreen(PlayScreen):
    def set_aside(self) -> None:
        for panel in (self, *self.panels):
            panel.asleep = True

    def bring_out(self, tab: Tab) -> None:
        """With the first or the seat's own character showing, and no move half picked."""
        self.show_tab(tab)
        sheet, *others = (panel for panel in self.panels if isinstance(panel, CharacterPanel))
        sheet.character = None
        for panel in (sheet, *others):
            panel.refresh()
            panel.character_changed()
        for area, panels in self.areas.items():
            for panel in panels:
                panel.asleep = area in OUT_OF_SIGHT and area != tab
        # Laying the table again is not news.
        self._herald = Herald(self.table, self.seat, self._present)
        self.asleep = False
        self.paint()
