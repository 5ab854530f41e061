"""Traits whose values live in a widget's screen, and the base of every public widget."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

import traitlets
from pydantic import ValidationError, validate_call

from legendry.rules.refusal import Refusal, need, refusal_of
from legendry.ui.carriers.component import Component
from legendry.ui.shared.transfers import Transfers
from legendry.words import _, languages, listed, speaking

Value = TypeVar("Value")
Setter = TypeVar("Setter", bound=Callable[..., None])


class WidgetOptions(TypedDict, total=False):
    """The keywords that every widget takes. All but `language` are those of ipywidgets."""

    language: str
    layout: Any
    tabbable: bool | None
    tooltip: str | None


if TYPE_CHECKING:
    from traitlets import TraitType
else:

    class TraitType(traitlets.TraitType):
        """Colab's traitlets is too old to take type arguments, so they are ignored here."""

        def __class_getitem__(cls, _arguments):
            return cls


class ScreenTrait(TraitType[Value, Value]):
    """A trait that is declared like a property: one method reads it, and another may set it.

    The screen is the only home of the value. Assigning to the trait asks the screen to change, and
    the trait then takes whatever the screen shows, so a value that is refused changes nothing.
    """

    def __init__(self, read: Callable[[Any], Value]) -> None:
        super().__init__(read_only=True, allow_none=True, help=read.__doc__)
        self.read = read
        self._write: Callable[[Any, Value], None] | None = None

    def on_set(self, write: Setter) -> Setter:
        """Make the trait settable. The new value is checked against the method's annotation."""
        self._write = validate_call(config={"strict": True, "defer_build": True})(write)
        self.read_only = False
        return write

    def default(self, obj: Any = None) -> Value:
        return self.read(obj)

    def copy_from_screen(self, widget: "SeatedComponent") -> None:
        super().set(widget, self.read(widget))

    def set(self, obj: Any, value: Value) -> None:
        if self._write is None or value == self.get(obj):
            return
        obj.refresh()
        with speaking(obj.language):
            if value != self.read(obj):
                try:
                    self._write(obj, value)
                except ValidationError as error:
                    raise refusal_of(error) from None
        obj.page.paint()
        obj.painted()  # A trait can change where nothing on the page does.


class SeatedComponent(Component):
    """A widget that is seen from one seat, and keeps its traits in step with its screen."""

    @traitlets.validate("language")
    def _known_language(self, proposal: dict[str, str]) -> str:
        language = proposal["value"]
        need(
            language in languages(),
            _(
                "There is no language called “{name}”. There are {languages}.",
                name=language,
                languages=listed(languages()),
            ),
        )
        return language

    def painted(self) -> None:
        # Observers run once every trait is up to date. They hear of the seat first, because it
        # decides which values a linked widget will accept for the other traits.
        traits = sorted(self.traits().items(), key=lambda item: item[0] != "seat")
        with self.hold_trait_notifications():
            with speaking(self.language):
                for _name, trait in traits:
                    if isinstance(trait, ScreenTrait):
                        with suppress(Refusal):  # Its seat has gone, as when an Undo removes it.
                            trait.copy_from_screen(self)
            super().painted()

    def _check_keywords(self, options: WidgetOptions) -> None:
        """traitlets would only warn of a misspelt keyword, and Python hides that warning."""
        for name in options:
            if name not in self.class_trait_names():
                raise TypeError(f"{type(self).__name__}() has no argument called {name!r}")

    def _start_with(self, **arguments: object) -> None:
        """Set the traits that were given to the constructor, in order. None means not given."""
        given = {name: value for name, value in arguments.items() if value is not None}
        try:
            for name, value in given.items():
                setattr(self, name, value)
        except Refusal:
            self.close()
            raise
        if given:
            self._renew_first_view()

    def _renew_first_view(self) -> None:
        self.first = {**self.first, **self.page.whole()}

    def _forget_old_seat(self) -> None:
        """Call this once the screens are the new seat's, to drop what is kept outside them."""
        self.page.context.transfers, self.page.context.news = Transfers(), []
        self.send({"reseated": True}, [])  # The browser holds notices and half-typed words.
        self.page.paint()
        self._renew_first_view()
