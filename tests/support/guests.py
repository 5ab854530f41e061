"""A guest with no browser, on a real socket. It has all the words of `Screen`."""

import json
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from lxml import html
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from legendry.ui.carriers.framing import framed, unframed
from tests.support.screen import Screen
from tests.support.serving import key_in

PATIENCE_SECONDS = 60


@contextmanager
def socket_to(link, path="socket", **options):
    """The socket that the page at this link opens, once it has sent its key."""
    page = urlsplit(link)
    table = urlencode({"table": parse_qs(page.query).get("table", [""])[0]})
    address = f"{page.scheme.replace('http', 'ws')}://{page.netloc}{page.path}{path}?{table}"
    with connect(address, proxy=None, ping_interval=None, close_timeout=1, **options) as socket:
        socket.send(json.dumps({"key": key_in(link)}))
        yield socket


def closing_code(link, path="socket"):
    """The code with which the server turns that link's socket away."""
    with socket_to(link, path) as socket, pytest.raises(ConnectionClosed) as closed:
        socket.recv(PATIENCE_SECONDS)
    return closed.value.rcvd.code


def _follow(parent, steps):
    old, children = list(parent), []
    for step in steps:
        if isinstance(step, str):
            children += html.fragments_fromstring(step)
        elif isinstance(step, list):
            children += old[step[0] : sum(step)]
        else:
            children.append(kept := old[step["at"]])
            if "shell" in step:
                kept.attrib.clear()
                kept.attrib.update(html.fragment_fromstring(step["shell"]).attrib)
            _follow(kept, step["steps"])
    parent[:] = children


class Remote(Screen):
    def __init__(self, link, memory=None):
        self.sent, self.data, self._parsed = [], None, (None, None)
        self._open, self.page = ExitStack(), self
        self.socket = self._open.enter_context(socket_to(link, max_queue=None))
        self.link, self.facts, self._root = link, {}, html.Element("div")
        self.socket.send(json.dumps({"hello": {"zone": "UTC", "memory": memory}}))
        while not self.hear().get("greeted"):
            continue

    @property
    def html(self):
        return html.tostring(self._root[0], encoding="unicode")

    def hear(self, seconds=PATIENCE_SECONDS):
        """Take in the next message, as the browser's code would."""
        message, data = unframed(self.socket.recv(seconds))
        self._hear(message, data)
        self.facts |= message.get("facts", {})
        if "html" in message or ("change" in message and len(self._root)):
            _follow(self._root, message.get("change") or [message["html"]])
        return message

    def refresh(self):
        with suppress(TimeoutError):
            while True:
                self.hear(0)

    def receive(self, message, piece=b""):
        self.socket.send(framed(message, piece or None))
        while self.hear().get("answer", {}).get("id") != message["id"]:
            continue

    def sees(self, words, there=True):
        """Wait until these words are on the page, or have left it."""
        while (words in self.text()) != there:
            self.hear()
        return self

    def close(self):
        self._open.close()
