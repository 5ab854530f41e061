"""Firefox and WebKit as Debian packs them, which Playwright cannot drive.

    apt-get install firefox-esr webkit2gtk-driver xvfb xauth dbus-x11

The `other_browser` fixture runs a test once in each.
"""

import json
import os
import shutil
import signal
import subprocess
from base64 import b64decode
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.sync.client import connect

from tests.support.jupyter import answers, free_port, until

PACKAGES = ("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth", "dbus-x11")
ENTER = "\ue007"

MIDDLE_OF = """(selector, name) => {
  const nameOf = (one) => (one.getAttribute("aria-label") ?? one.labels?.[0]?.textContent ?? one.textContent).trim();
  const usable = (one) => one.getClientRects().length && !one.matches(":disabled, [aria-disabled=true]");
  const control = [...document.querySelectorAll(selector)].find((one) => usable(one) && nameOf(one).startsWith(name));
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return control.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""  # noqa: E501


class ScriptError(Exception):
    pass


class Browser:
    """One tab, worked by real clicks and keys. Each kind of browser supplies the first four."""

    def goto(self, address):
        raise NotImplementedError

    def screenshot(self):
        """As PNG."""
        raise NotImplementedError

    def _result_of(self, expression):
        raise NotImplementedError

    def _perform(self, actions):
        raise NotImplementedError

    def evaluate(self, function, *args):
        """Call a JavaScript function, which may be async. Arguments and result are as in JSON."""
        call = f"({function})(...{json.dumps(args)})"
        return json.loads(self._result_of(f"(async () => JSON.stringify(await {call} ?? null))()"))

    def wait_for(self, function, *args, seconds=60):
        def outcome():
            with suppress(ScriptError):  # The page may be on its way to another.
                return self.evaluate(function, *args)

        return until(outcome, seconds)

    def wait_for_text(self, words, selector="body"):
        shows = "(words, selector) => document.querySelector(selector)?.innerText.includes(words)"
        self.wait_for(shows, words, selector)

    def click(self, selector, name=""):
        x, y = self.wait_for(MIDDLE_OF, selector, name)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        steps += [{"type": "pointerMove", "x": 0, "y": 0}]  # So that the next is no double click.
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def tap(self, *names):
        for name in names:
            self.click("button", name)
            self.wait_for("() => !document.querySelector('[data-busy]')")

    def type(self, field, text):
        """Into the field whose name starts so. The text may hold `ENTER`."""
        self.click("input, textarea", field)
        steps = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        self._perform([{"type": "key", "id": "keyboard", "actions": steps}])


class Firefox(Browser):
    """Over WebDriver BiDi, which needs no driver."""

    def __init__(self, socket, width, height):
        self._socket, self._ids = socket, count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        viewport = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def _ask(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(120))).get("id") != id:
            continue
        if answer["type"] == "error" or answer["result"].get("type") == "exception":
            raise ScriptError(answer)
        return answer["result"]

    def goto(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="interactive")

    def screenshot(self):
        return b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])

    def _result_of(self, expression):
        where = {"target": {"context": self._tab}, "awaitPromise": True}
        return self._ask("script.evaluate", expression=expression, **where)["result"]["value"]

    def _perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)


class WebKit(Browser):
    """Over WebDriver. Its window will not go below about 450 px wide."""

    def __init__(self, port, width, height):
        self._address = f"http://127.0.0.1:{port}/session"
        program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        self._address += "/" + self._ask("", capabilities={"alwaysMatch": options})["sessionId"]
        self._ask("/window/rect", width=width, height=height)

    def _ask(self, path, **body):
        request = Request(self._address + path, json.dumps(body).encode() if body else None)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            raise ScriptError(error.read()) from None

    def goto(self, address):
        self._ask("/url", url=address)

    def screenshot(self):
        return b64decode(self._ask("/screenshot"))

    def _result_of(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._ask("/actions", actions=actions)


@contextmanager
def _running(command, port, home):
    """It has a home and a process group of its own, and leaves nothing behind."""
    home.mkdir(parents=True, exist_ok=True)
    process = subprocess.Popen(
        command,
        env={**os.environ, "HOME": str(home), "TMPDIR": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        until(lambda: answers(port))
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(30)


@contextmanager
def firefox(home, width=390, height=664):
    port, profile = free_port(), home / "profile"
    profile.mkdir(parents=True, exist_ok=True)
    # With no names to look up, it cannot call on its maker.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = ["firefox-esr", "--headless", "--no-remote", "--profile", profile]
    with (
        _running([*command, f"--remote-debugging-port={port}"], port, home),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket,
    ):
        yield Firefox(socket, width, height)


@contextmanager
def webkit(home, width=450, height=760):
    port = free_port()
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    with _running([*screen, "dbus-run-session", "WebKitWebDriver", f"--port={port}"], port, home):
        yield WebKit(port, width, height)


BROWSERS = {"firefox": (firefox, "firefox-esr"), "webkit": (webkit, "WebKitWebDriver")}


@pytest.fixture(params=BROWSERS)
def other_browser(request, tmp_path):
    start, program = BROWSERS[request.param]
    if not shutil.which(program):
        pytest.skip(f"It needs Debian's {' '.join(PACKAGES)}")
    with start(tmp_path / request.param) as browser:
        yield browser
