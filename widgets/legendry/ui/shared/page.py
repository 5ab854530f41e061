"""Joins a visitor's screens to a carrier: it takes the browser's messages, and sends paintings."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import assert_never
from zoneinfo import ZoneInfo

from pydantic import ValidationError

from legendry.look.pictures import file_of, kit_version
from legendry.rules.refusal import Missing, Refusal, refusal_of, too_long
from legendry.table import Table
from legendry.ui.shared.blocks import Block, Blocks, Button, Para, group
from legendry.ui.shared.changes import changes
from legendry.ui.shared.drawing import drawn
from legendry.ui.shared.messages import (
    PAGE_REQUESTS,
    Answer,
    Facts,
    GivePicture,
    GivePiece,
    Hello,
    Memories,
    Message,
    PageRequest,
    Send,
    TakePiece,
)
from legendry.ui.shared.screen import Context, Screen, every, prepare_for_drawing
from legendry.ui.shared.taps import Bytes, Merged, Notice, Reply, Tap
from legendry.ui.shared.transfers import Download
from legendry.ui.shared.visit import Visit
from legendry.words import LONGEST_TEXT, _, speaking

REMEMBERED_TAPS = 100
"""How many answers a page keeps, so that a tap which is sent again is not performed again."""
log = logging.getLogger(__name__)


class Root(Screen):
    """The outermost screen of a page."""

    largest_upload = 0
    """In bytes."""
    table: Table | None = None
    """The table that the page is at, which decides its `Room`."""

    def game(self) -> str:
        """The id of the game whose colours the page takes, if any."""
        return ""

    def stamp(self) -> object:
        """Read what others have done, and return a value that changes when a repaint is due."""
        return None

    def picture(self, name: str) -> tuple[str, bytes]:
        """A picture's media type and bytes. Raises `KeyError` if this visitor has no such one."""
        return file_of(name)

    def memories(self) -> Memories:
        """What the browser keeps across a reload, for each screen by its name."""
        return {screen.name: kept for screen in every(self) if (kept := screen.memory())}

    def recall_all(self, memories: Memories) -> None:
        for screen in every(self):
            screen.recall(memories.get(screen.name, {}))

    def close(self) -> None:
        """Close any files that the screens opened for themselves."""


def _path_to(screen: Screen, name: str) -> list[Screen]:
    """The screen with this name, followed by the screens that contain it, innermost first."""
    paths = ([screen],) if screen.name == name else (_path_to(one, name) for one in screen.parts())
    path = next(filter(None, paths), [])
    return path if not path or screen.name == name else [*path, screen]


def _dispatch(path: list[Screen], tap: Tap) -> Reply:
    """Hand a tap to the innermost screen that has its action."""
    return next((screen for screen in path if screen.takes(tap.action)), path[0]).perform(tap)


class Page:
    """One visitor's screens. It remembers what the browser shows, and sends only what changes."""

    def __init__(self, visit: Visit, make: Callable[[Context], Root], send: Send) -> None:
        self.context = Context(visit, report=lambda done: send({"progress": done}, None))
        self._send = send
        self._answers: dict[str, Answer] = {}
        self._shown: tuple[Block, ...] = ()
        self._language = visit.language
        """The language of the last painting."""
        self._facts: Facts = {}
        self._version = 0
        self._stamp: object = None
        self.is_behind = False
        """Whether the last attempt to look for changes was refused, and so must be repeated."""
        with speaking(visit.language):
            self.root = make(self.context)
            self._repaint()

    @property
    def facts(self) -> Facts:
        return self._facts

    @property
    def html(self) -> str:
        with speaking(self._language):
            return str(drawn(self._shown))

    def whole(self) -> Message:
        """The whole page as last painted, for a browser that has none of it."""
        return {"version": self._version, "html": self.html, "facts": self._facts}

    def speak(self, language: str) -> None:
        """Switch the page to another language."""
        self.context.visit = replace(self.context.visit, language=language)
        self.paint()

    def paint(self) -> None:
        """Draw the screens again, and send whatever differs."""
        with speaking(self.context.visit.language):
            if message := self._repaint():
                self._send(message, None)

    def refresh(self) -> None:
        """Paint if anything has changed elsewhere."""
        with speaking(self.context.visit.language):
            try:
                stamp = self.root.stamp()
            except Refusal:  # The visitor is told why at their next tap.
                self.is_behind = True
                return
        self.is_behind = False
        if stamp != self._stamp:
            self.paint()

    def receive(self, message: object, piece: bytes = b"") -> None:
        """Answer a hello or a tap, and ignore anything else. `piece` is part of an upload."""
        with speaking(self.context.visit.language), suppress(ValidationError):
            if isinstance(message, dict) and "hello" in message:
                self._greet(Hello.model_validate(message["hello"]))
            elif (tap := Tap.model_validate(message)).asks:
                reply = self._attempt(tap, piece)
                data = reply.data if isinstance(reply, Bytes) else None
                self._send({"answer": self._answer(tap, reply)}, data)
            else:
                if tap.id not in self._answers:
                    self._answers[tap.id] = self._answer(tap, self._attempt(tap))
                if len(self._answers) > REMEMBERED_TAPS:
                    del self._answers[next(iter(self._answers))]
                self._send({**self._repaint(), "answer": self._answers[tap.id]}, None)

    def _greet(self, hello: Hello) -> None:
        visit = replace(self.context.visit, origin=hello.origin)
        with suppress(KeyError, ValueError, OSError):
            visit = replace(visit, zone=ZoneInfo(hello.zone))
        self.context.visit = visit
        if hello.memory is not None:
            self.root.recall_all(hello.memory)
        self._repaint()
        self._send({**self.whole(), "greeted": True}, None)

    def _framed(self, blocks: Blocks) -> Block:
        words = {
            "data-working": _("Working…"),
            "data-failed": _("The server did not answer. Please try again."),
            "data-close": _("Close the picture"),
            "data-zoom": _("Zoom in"),
            "data-too-long": too_long(),
            "data-longest": str(LONGEST_TEXT),
            "data-unsent": _("These words of yours have not been sent"),
            "data-copy-them": _("Copy them"),
            "data-discard": _("Throw them away"),
        }
        data = {"lang": self.context.visit.language, "data-game": self.root.game()}
        return group(
            "legendry whole-page" if self.context.visit.whole_page else "legendry",
            blocks,
            group("notices", role="alert", data={"data-own": "notices", **words}),
            group("unsent", data={"data-own": "unsent"}),
            group("unseen", data={"data-own": "news", "aria-live": "polite"}),
            data=data,
        )

    def _addresses(self) -> Facts:
        """Where the browser can fetch art and pictures over HTTP, if it can."""
        path = self.context.visit.venue.files_path or self.context.visit.venue.guest_path
        keyed = self.context.visit.venue.keyed
        return (
            {"art": f"{path}art/{kit_version()}/", "pictures": keyed and f"{path}picture/"}
            if path
            else {}
        )

    def _shown_in(self, language: str) -> tuple[Block, ...]:
        """The blocks that the browser can keep. A change of language leaves it none."""
        return self._shown if language == self._language else ()

    def _repaint(self) -> Message:
        """Draw the screens, and return the message that brings the browser up to date."""
        language = self.context.visit.language
        try:
            with suppress(Refusal):
                self._stamp = self.root.stamp()
            self.root.catch_up()
            prepare_for_drawing(self.root)
            shown, facts = (self._framed(self.root.block()),), self.root.facts()
            facts = {**facts, **self._addresses(), "memory": self.root.memories()}
            steps = changes(old := self._shown_in(language), shown)
        except Exception:
            log.exception("%s could not be painted", type(self.root).__name__)
            shown, facts = (self._framed(_unpaintable()),), {**self._facts, "memory": {}}
            steps = changes(old := self._shown_in(language), shown)
        message: Message = {}
        if shown != old:
            self._version += 1
            message = {"version": self._version, "change": steps}
        if changed := {
            key: facts.get(key)
            for key in {*facts, *self._facts}
            if facts.get(key) != self._facts.get(key)
        }:
            message["facts"] = changed
        if self.context.news:
            message["news"], self.context.news = self.context.news, []
        self._shown, self._language, self._facts = shown, language, facts
        return message

    def _serve(self, request: PageRequest, piece: bytes) -> Reply:
        transfers = self.context.transfers
        match request:
            case GivePiece(token=token):
                return Bytes(transfers.next_piece(token))
            case TakePiece(token=token, offset=offset):
                transfers.add_piece(token, offset, piece, self.root.largest_upload)
                return None
            case GivePicture(name=name):
                try:
                    type, data = self.root.picture(name)
                except KeyError:
                    raise Missing from None
                return Bytes(data, type)
            case _:
                assert_never(request)

    def _perform(self, tap: Tap, piece: bytes) -> Reply:
        self.root.stamp()  # A key that has just been revoked must not get one last tap.
        self.root.catch_up()
        if request := PAGE_REQUESTS.get(tap.action):
            return self._serve(request.model_validate(tap.args), piece)
        path = _path_to(self.root, tap.screen) or [self.root]
        reply = _dispatch(path, tap)
        if not (isinstance(reply, Notice) and reply.refused):
            if tap.closes:
                path[0].unfold(tap.closes, False)
            if tap.then:
                _dispatch(path, Tap(id="then", action=tap.then))
        return reply

    def _attempt(self, tap: Tap, piece: bytes = b"") -> Reply:
        """Perform a tap, and turn any failure into a notice for whoever tapped."""
        self.context.tap = tap
        try:
            return self._perform(tap, piece)
        except Refusal as refusal:
            return Notice(str(refusal), refused=True)
        except ValidationError as error:
            return Notice(str(refusal_of(error)), refused=True)
        except Exception:
            log.exception("%s failed", tap.action)
            reason = _("That went wrong inside Legendry. See whether the story shows it.")
            return Notice(reason, refused=True)
        finally:
            self.context.tap = None
            if "upload" in tap.args:
                self.context.transfers.discard_upload()

    def _answer(self, tap: Tap, reply: Reply) -> Answer:
        answer = Answer(id=tap.id, done=True)
        if isinstance(reply, Download):
            answer["download"] = self.context.transfers.offer(tap.id, reply)
        elif isinstance(reply, Bytes):
            answer["type"] = reply.type
        elif isinstance(reply, Merged):
            answer["numbers"] = reply.numbers
        elif isinstance(reply, Notice):
            close = Button(
                "", None, "round", icon="close", name=_("Close this message"), marks="page:dismiss"
            )
            style = "notice refused" if reply.refused else "notice"
            notice = group(
                style,
                Para(reply.text, "typed"),
                reply.button,
                close,
                data={"data-screen": tap.screen},
            )
            answer["done"], answer["notice"] = not reply.refused, str(drawn([notice]))
        return answer


def _unpaintable() -> Blocks:
    text = _("This cannot be shown. Everything is still saved.")
    return group("trouble-page stack", Para(text), Button(_("Try again"), marks="page:reload"))
