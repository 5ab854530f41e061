"""One person's browser tab and its page in Python, joined by a link that the test moves by hand."""

import json
from collections import deque
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from legendry.ui.carriers.assets import styles
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.page import Page
from legendry.ui.shared.visit import Visit
from tests.support.bundling import bundled

ORIGIN = "http://127.0.0.1:1"


def serve_in(context, rewrite=str):
    """Every address is answered from here, with the real styles and the real browser's code."""
    carrier = bundled(Path(__file__).with_name("carrier.js"))
    html = (
        "<!DOCTYPE html><meta charset=utf-8>"
        """<meta http-equiv=Content-Security-Policy content="img-src data:; font-src 'none'">"""
        f"<style>{styles()}</style><div class=legendry-view></div>"
        f"<script type=module>{rewrite(carrier)}</script>"
    )
    context.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))


class Tab:
    def __init__(self, context, venue, address, seat, person, watch):
        """`watch` is given the tab and each message that Python sends to it."""
        self.venue, self.seat, self.person, self._watch = venue, seat, person, watch
        self._address = f"{ORIGIN}/?{urlencode(address)}"
        self.window, self.errors = context.new_page(), []
        self.window.on("pageerror", lambda error: self.errors.append(error.stack))
        self.typing = None
        """The marker that is half typed."""
        self.load()

    def __repr__(self):
        return self.seat

    def load(self):
        """Whatever was on its way in either direction is lost, as it is in a reload."""
        self.typing, self._up, self._down = None, deque(), deque()
        self.window.goto(self._address)
        visit = Visit(self.venue, dict(parse_qsl(urlsplit(self._address).query)), whole_page=True)
        self.page = Page(visit, DashboardScreen, self._send)
        self.use("greet")
        self.catch_up()

    def _send(self, message, _data):
        self._watch(self, json.dumps(message))
        self._down.append(message)

    @property
    def sees_secrets(self):
        sitting = getattr(self.page.root.screen, "sitting", None)
        return bool(sitting and sitting.runs_the_game)

    def use(self, hand, given=None):
        result, sent = self.window.evaluate("([hand, given]) => use(hand, given)", [hand, given])
        self._up += sent
        assert not self.errors, self.errors
        return result

    def reach_python(self):
        while self._up:
            self.page.receive(self._up.popleft())

    def reach_the_browser(self):
        self.page.refresh()
        messages, self._down = list(self._down), deque()
        if messages:
            self.use("hear", messages)

    def catch_up(self):
        """Until nothing is on its way."""
        for _round in range(20):
            self.reach_python()
            self.reach_the_browser()
            if not self._up:
                return
        raise AssertionError(f"{self} never stops sending {self._up}")

    def tap(self, screen, action, **args):
        self.use("tap", {"screen": screen, "action": action, "args": args})
        self.catch_up()
