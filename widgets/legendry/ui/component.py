"""One long-lived widget whose HTML is rendered in Python, and which answers the browser's taps."""

import logging
import os
from collections.abc import Sequence
from typing import Any, ClassVar

import traitlets
from anywidget import AnyWidget
from pydantic import ValidationError

from legendry.rules.refusal import Refusal, refusal_of
from legendry.ui.assets import script, styles
from legendry.ui.language import visitors_language
from legendry.ui.painting import painting_afterwards, put_off
from legendry.ui.preview import preview_html
from legendry.ui.rendering import environment
from legendry.ui.taps import Notice, Outcome, Tap, action
from legendry.ui.transfers import Download, Transfers
from legendry.words import _, speaking

REMEMBERED_TAPS = 100
HEAD_START_SECONDS = 0.02

log = logging.getLogger(__name__)


def anyone_may(action: str, args: object = None) -> bool:
    """Away from a table there are no seats to tell apart."""
    return True


class Component(AnyWidget):
    template: ClassVar[str]
    module: ClassVar[str] = "component.js"

    urgent: ClassVar[bool] = False
    """It is where people look for a result, so it is painted before the others."""

    html = traitlets.Unicode().tag(sync=True)
    answer = traitlets.Dict().tag(sync=True)
    outbox = traitlets.Unicode().tag(sync=True)
    """The name under which the browser keeps unanswered taps across a reload, if it should."""
    language = traitlets.Unicode()

    @traitlets.default("language")
    def _visitors_language(self) -> str:
        return visitors_language()

    def __init__(self, *, nested: bool = False, **traits: Any) -> None:
        """`nested` leaves out the styles and the bridge, which the dashboard has loaded."""
        self._esm = script(self.module, nested=nested)
        self._css = "" if nested else styles()
        self._answers: dict[str, dict[str, object]] = {}
        self._tap: Tap | None = None
        self._answered = 0
        self._piece = b""
        self.transfers = Transfers()
        super().__init__(**traits)
        self.on_msg(self._receive)
        self.observe(lambda change: self.paint(), "language")

    @property
    def game_id(self) -> str | None:
        return None

    def context(self) -> dict[str, object]:
        """What the template gets."""
        return {}

    def paint(self) -> None:
        if self.html and put_off(self.paint, self.urgent):
            return
        with speaking(self.language):
            try:
                self.html = self._render("frame.html", template=self.template, **self.context())
            except Exception:
                log.exception("%s could not be painted", type(self).__name__)
                self.html = self._render("frame.html", template="unpaintable.html")

    def _render(self, name: str, **context: object) -> str:
        return (
            environment(self.game_id)
            .get_template(name)
            .render({"may": anyone_may, **context}, game_id=self.game_id, language=self.language)
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Under Voilà, add a picture of the whole screen for the page to show while it loads."""
        bundle = super()._repr_mimebundle_(**options)
        if bundle and "VOILA_KERNEL_ID" in os.environ:
            with speaking(self.language):
                preview = self._render(
                    "preview.html", styles=styles(), screen=preview_html(self.model_id)
                )
            bundle[0]["text/vnd.legendry.preview"] = preview
        return bundle

    def report(self, done: float | None) -> None:
        """Show how far some long work has got, from 0 to 1. None takes the bar away."""
        self.send({"progress": done})

    def perform(self, tap: Tap) -> Outcome:
        method = getattr(type(self), tap.action, None)
        if method is None or not hasattr(method, "is_action"):
            raise Refusal(_("That is not something that can be done here."))
        outcome: Outcome = method(self, **tap.args)
        return outcome

    @action
    def give_piece(self, token: str) -> bytes:
        return self.transfers.next_piece(token)

    @action
    def take_piece(self, token: str, offset: int) -> None:
        self.transfers.add_piece(token, offset, self._piece)

    def _receive(self, widget: object, content: object, buffers: Sequence[bytes]) -> None:
        if content == "repaint":
            self.send_state("html")
            return
        try:
            tap = Tap.model_validate(content)
        except ValidationError:
            return
        if tap.asks:
            self._piece = b"".join(buffers or ())
            outcome = self._attempt(tap)
            self.send(self._answer(tap, outcome), [outcome] if isinstance(outcome, bytes) else [])
            return
        if tap.id not in self._answers:
            with painting_afterwards(HEAD_START_SECONDS):
                self._answers[tap.id] = self._answer(tap, self._attempt(tap))
                put_off(self.paint, urgent=True)
            if len(self._answers) > REMEMBERED_TAPS:
                del self._answers[next(iter(self._answers))]
        self._answered += 1
        self.answer = {**self._answers[tap.id], "count": self._answered}

    def _attempt(self, tap: Tap) -> Outcome:
        self._tap = None if tap.asks else tap
        with speaking(self.language):
            try:
                return self.perform(tap)
            except Refusal as refusal:
                return Notice(str(refusal), refused=True)
            except ValidationError as error:
                return Notice(str(refusal_of(error)), refused=True)
            except Exception:
                log.exception("%s failed", tap.action)
                return Notice(
                    _("That went wrong inside Legendry. See whether the story shows it."),
                    refused=True,
                )
            finally:
                self._tap = None

    def _answer(self, tap: Tap, outcome: Outcome) -> dict[str, object]:
        answer: dict[str, object] = {"id": tap.id, "done": True, "notice": ""}
        if isinstance(outcome, Download):
            answer["download"] = self.transfers.offer(tap.id, outcome)
        elif isinstance(outcome, Notice):
            with speaking(self.language):
                answer.update(
                    done=not outcome.refused, notice=self._render("notice.html", notice=outcome)
                )
        return answer
