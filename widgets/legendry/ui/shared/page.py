"""The seam between screens and a carrier: messages in, messages out."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, JsonValue, ValidationError

from legendry.look.pictures import file_of, kit_stamp
from legendry.rules.refusal import Missing, Refusal, refusal_of, too_long
from legendry.ui.shared.blocks import Block, Blocks, Button, Para, group
from legendry.ui.shared.changes import changes
from legendry.ui.shared.drawing import drawn
from legendry.ui.shared.screen import Context, Screen, every, prepare_for_drawing
from legendry.ui.shared.taps import Bytes, Merged, Notice, Reply, Tap
from legendry.ui.shared.transfers import Download
from legendry.ui.shared.visit import Visit
from legendry.words import LONGEST_TEXT, _, speaking

REMEMBERED_TAPS = 100
Message = dict[str, Any]
Memories = dict[str, dict[str, JsonValue]]
Send = Callable[[Message, bytes | None], None]
log = logging.getLogger(__name__)


class Hello(BaseModel):
    """What a browser says on arriving, and again after losing touch."""

    zone: Annotated[str, Field(max_length=60)] = ""
    origin: Annotated[str, Field(pattern=r"^(https?://[A-Za-z0-9_.:\[\]-]{1,260})?$")] = ""
    memory: Memories | None = None


class Root(Screen):
    """The outermost screen of a page."""

    largest_upload = 0

    def game(self) -> str:
        return ""

    def stamp(self) -> object:
        """Looks for what others have done. Changes whenever the page should be painted again."""
        return None

    def picture(self, name: str) -> tuple[str, bytes]:
        return file_of(name)

    def memories(self) -> Memories:
        """What the browser keeps across a reload, for each screen by its name."""
        return {screen.name: kept for screen in every(self) if (kept := screen.memory())}

    def recall_all(self, memories: Memories) -> None:
        for screen in every(self):
            screen.recall(memories.get(screen.name, {}))

    def close(self) -> None:
        pass


def _way_to(screen: Screen, name: str) -> list[Screen]:
    """That screen, and then each that it is inside, any of which may answer its taps."""
    ways = ([screen],) if screen.name == name else (_way_to(one, name) for one in screen.parts())
    way = next(filter(None, ways), [])
    return way if not way or screen.name == name else [*way, screen]


def _answering(way: list[Screen], tap: Tap) -> Reply:
    return next((screen for screen in way if screen.takes(tap.action)), way[0]).perform(tap)


class Page:
    def __init__(self, visit: Visit, make: Callable[[Context], Root], send: Send) -> None:
        self.context = Context(visit, report=lambda done: send({"progress": done}, None))
        self._send = send
        self._answers: dict[str, Message] = {}
        self._shown: tuple[Block, ...] = ()
        self._language = visit.language
        """That in which it was last painted."""
        self._facts: Message = {}
        self._version = 0
        self._stamp: object = None
        with speaking(visit.language):
            self.root = make(self.context)
            self._painted()

    @property
    def facts(self) -> Message:
        return self._facts

    @property
    def html(self) -> str:
        with speaking(self._language):
            return str(drawn(self._shown))

    def whole(self) -> Message:
        return {"version": self._version, "html": self.html, "facts": self._facts}

    def speak(self, language: str) -> None:
        self.context.visit = replace(self.context.visit, language=language)
        self.paint()

    def paint(self) -> None:
        with speaking(self.context.visit.language):
            if message := self._painted():
                self._send(message, None)

    def look_around(self) -> None:
        """Paint if anything has changed elsewhere. A carrier calls this often."""
        with suppress(Refusal), speaking(self.context.visit.language):  # A tap will say why.
            if self.root.stamp() != self._stamp:
                self.paint()

    def receive(self, message: object, piece: bytes = b"") -> None:
        """Anything that is neither a hello nor a tap is passed over."""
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
                self._send({**self._painted(), "answer": self._answers[tap.id]}, None)

    def _greet(self, hello: Hello) -> None:
        visit = replace(self.context.visit, origin=hello.origin)
        with suppress(KeyError, ValueError, OSError):
            visit = replace(visit, zone=ZoneInfo(hello.zone))
        self.context.visit = visit
        if hello.memory is not None:
            self.root.recall_all(hello.memory)
        self._painted()
        self._send({**self.whole(), "greeted": True}, None)

    def _framed(self, blocks: Blocks) -> Block:
        words = {
            "data-working": _("Working…"),
            "data-failed": _("The server did not answer. Please try again."),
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

    def _addresses(self) -> Message:
        path = self.context.visit.venue.files_path or self.context.visit.venue.guest_path
        keyed = self.context.visit.venue.keyed
        return (
            {"art": f"{path}art/{kit_stamp()}/", "pictures": keyed and f"{path}picture/"}
            if path
            else {}
        )

    def _painted(self) -> Message:
        language = self.context.visit.language
        old = self._shown if language == self._language else ()
        try:
            with suppress(Refusal):
                self._stamp = self.root.stamp()
            self.root.catch_up()
            prepare_for_drawing(self.root)
            shown, facts = (self._framed(self.root.block()),), self.root.facts()
            facts = {**facts, **self._addresses(), "memory": self.root.memories()}
            steps = changes(old, shown)
        except Exception:
            log.exception("%s could not be painted", type(self.root).__name__)
            shown, facts = (self._framed(_unpaintable()),), {**self._facts, "memory": {}}
            steps = changes(old, shown)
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

    def _perform(self, tap: Tap, piece: bytes) -> Reply:
        transfers, args = self.context.transfers, tap.args
        self.root.stamp()  # A key that has just been revoked must not get one last tap.
        self.root.catch_up()
        match tap.action:
            case "give_piece":
                return Bytes(transfers.next_piece(str(args.get("token"))))
            case "take_piece" if isinstance(offset := args.get("offset"), int):
                transfers.add_piece(str(args.get("token")), offset, piece, self.root.largest_upload)
                return None
            case "give_picture":
                try:
                    type, data = self.root.picture(str(args.get("name")))
                except KeyError:
                    raise Missing from None
                return Bytes(data, type)
        way = _way_to(self.root, tap.screen) or [self.root]
        reply = _answering(way, tap)
        if not (isinstance(reply, Notice) and reply.refused):
            if tap.closes:
                way[0].unfold(tap.closes, False)
            if tap.then:
                _answering(way, Tap(id="then", action=tap.then))
        return reply

    def _attempt(self, tap: Tap, piece: bytes = b"") -> Reply:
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

    def _answer(self, tap: Tap, reply: Reply) -> Message:
        answer: Message = {"id": tap.id, "done": True}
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
            answer.update(done=not reply.refused, notice=str(drawn([notice])))
        return answer


def _unpaintable() -> Blocks:
    text = _("This cannot be shown. Everything is still saved.")
    return group("trouble-page stack", Para(text), Button(_("Try again"), marks="page:reload"))
