"""Every typed text is a marker of its own, which must not be lost or reach the wrong seat."""

import re
from dataclasses import dataclass, field

from legendry.rules.state import GM

MARKER = re.compile(r"Mk\d+a")
SECRET_BOXES = ("Secret", "What is really going on")


@dataclass
class Marker:
    words: str
    tab: object
    box: str
    seats: set | None = None
    """Those whom it is for, if it is not for everyone."""
    overheard: bool = True
    """Whoever sees secrets may see it too."""
    handed_back: bool = False
    came_later: list = field(default_factory=list)
    """The newcomers who arrived after it was whispered or noted, whatever seat they took."""
    sent_to: set = field(default_factory=set)
    """The tabs that have rightly been sent it."""

    def address(self, hearer):
        self.seats = {self.tab.seat, hearer} - {GM, "host"} if hearer else None

    def is_for(self, tab):
        if tab.person in self.came_later:
            return False
        return self.seats is None or tab.seat in self.seats or (self.overheard and tab.sees_secrets)


class Markers(dict):
    def new(self, tab, box):
        """Its first half. The second, which is one more letter, may be typed much later."""
        marker = Marker(f"Mk{len(self)}a", tab, box["name"])
        if box["audience"]:
            marker.address(box["audience"])
        elif box["name"].startswith(SECRET_BOXES):
            marker.seats = set()
        elif box["name"] == "Private notes":
            marker.seats, marker.overheard = {tab.seat}, False
        self[marker.words] = marker
        return marker

    def within(self, text):
        return [self[found] for found in MARKER.findall(text) if found in self]

    def check_sent(self, tab, text):
        leaked = [marker for marker in self.within(text) if not marker.is_for(tab)]
        assert not leaked, f"Leaked to {tab}: {leaked}"
        for marker in self.within(text):
            marker.sent_to.add(tab)

    def check_shown(self, tab):
        """A person's own words may be in their own boxes, whomever they are for.

        A draft holds its whole box. So a former Director is handed back their addition to a secret
        together with what they had rightly been sent of it.
        """
        shown = self.within(tab.use("shown"))
        own_boxes = {marker.box for marker in shown if marker.tab is tab}
        leaked = [
            marker
            for marker in shown
            if marker.tab is not tab and not marker.is_for(tab)
            if not (
                marker.box.startswith(SECRET_BOXES)
                and marker.box in own_boxes
                and tab in marker.sent_to
            )
        ]
        assert not leaked, f"Shown to {tab}: {leaked}"

    def keep_from(self, newcomer, stored):
        for marker in self.within(stored):
            if marker.seats is not None and not marker.box.startswith(SECRET_BOXES):
                marker.came_later.append(newcomer)

    def hand_back(self, text):
        for marker in self.within(text):
            marker.handed_back |= marker.words in text

    def unaccounted(self, tab, stored):
        own = (marker for marker in self.values() if marker.tab is tab)
        return [one for one in own if not one.handed_back and one.words not in stored]
