"""One long-lived widget whose HTML is rendered in Python, and which answers the browser's taps."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

import traitlets
from anywidget import AnyWidget
from pydantic import BaseModel, JsonValue, ValidationError, validate_call

from legendry.rules.refusal import Refusal, refusal_of
from legendry.ui.assets import script, styles
from legendry.ui.rendering import environment
from legendry.words import _, speaking

REMEMBERED_TAPS = 100

log = logging.getLogger(__name__)


class Tap(BaseModel):
    """What the browser sends. It sends the same id again until it is answered."""

    id: str
    action: str
    args: dict[str, JsonValue] = {}
    late: bool = False
    """Left unanswered by the page before this one, whose unsaved choices are gone."""


@dataclass(frozen=True)
class Notice:
    """A message for whoever tapped, perhaps with a button."""

    text: str
    refused: bool = False
    label: str = ""
    action: str = ""
    args: dict[str, object] | None = None


Action = TypeVar("Action", bound=Callable[..., Notice | None])


def action(method: Action) -> Action:
    """Let the browser call a method by name. Its arguments are checked against their types."""
    checked: Action = validate_call(method)
    checked.is_action = True  # type: ignore[attr-defined]
    return checked


class Component(AnyWidget):
    template: ClassVar[str]
    module: ClassVar[str] = "component.js"

    html = traitlets.Unicode().tag(sync=True)
    answer = traitlets.Dict().tag(sync=True)
    outbox = traitlets.Unicode().tag(sync=True)
    """The name under which the browser keeps unanswered taps across a reload, if it should."""
    language = traitlets.Unicode("en")

    def __init__(self, *, nested: bool = False, **traits: Any) -> None:
        """`nested` leaves out the styles, which the dashboard around it has loaded."""
        self._esm = script(self.module)
        self._css = "" if nested else styles()
        self._answers: dict[str, dict[str, object]] = {}
        self._tap: Tap | None = None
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
        if self._tap is None:  # A tap paints once, when it is answered.
            with speaking(self.language):
                self.html = self._render("frame.html", **self.context())

    def _render(self, name: str, **context: object) -> str:
        template = environment(self.game_id).get_template(name)
        return template.render(context, template=self.template, game_id=self.game_id)

    def perform(self, tap: Tap) -> Notice | None:
        method = getattr(type(self), tap.action, None)
        if method is None or not hasattr(method, "is_action"):
            raise Refusal(_("That is not something that can be done here."))
        notice: Notice | None = method(self, **tap.args)
        return notice

    def _receive(self, widget: object, content: object, buffers: object) -> None:
        if content == "repaint":
            self.send_state("html")
            return
        try:
            tap = Tap.model_validate(content)
        except ValidationError:
            return
        with self.hold_sync():
            if tap.id not in self._answers:
                self._answers[tap.id] = self._answer(tap)
                if len(self._answers) > REMEMBERED_TAPS:
                    del self._answers[next(iter(self._answers))]
                self.paint()
            self.answer = {**self._answers[tap.id], "count": self.answer.get("count", 0) + 1}

    def _answer(self, tap: Tap) -> dict[str, object]:
        self._tap = tap
        with speaking(self.language):
            try:
                notice = self.perform(tap)
            except Refusal as refusal:
                notice = Notice(str(refusal), refused=True)
            except ValidationError as error:
                notice = Notice(str(refusal_of(error)), refused=True)
            except Exception:
                log.exception("%s failed", tap.action)
                notice = Notice(_("That went wrong inside Legendry. Check the log."), refused=True)
            finally:
                self._tap = None
            html = self._render("notice.html", notice=notice) if notice else ""
        return {"id": tap.id, "done": not (notice and notice.refused), "notice": html}
