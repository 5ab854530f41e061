"""A screen that shows a table from one seat, and offers the commands that the rules would take."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from legendry.rules.commands import Command
from legendry.rules.overrides import Override, editable_fields
from legendry.rules.refusal import Unconfirmed
from legendry.rules.rulebook import RuleEntry
from legendry.rules.state import Seat, Thing, View, secret_fields
from legendry.rules.table_settings import SetHouseRule, setting_of
from legendry.table import Entangled, Undo
from legendry.table.search import SearchQuery
from legendry.table.story.telling import headline
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Block,
    Blocks,
    Button,
    Check,
    Choices,
    Do,
    Field,
    Group,
    Para,
    Select,
    flat,
    group,
    options,
    row,
    small,
)
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.screen import Context, Screen, Tool, weakly
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.taps import (
    Notice,
    Query,
    Reply,
    Tap,
    act,
    act_on_input,
    action,
    followed_by,
    tap_named,
    undoes,
)
from legendry.ui.shared.typed_line import read_line
from legendry.words import Text, _, ngettext

T = TypeVar("T")
OFFERED_AT_ONCE = 8


class TableScreen(Screen):
    """The base of every screen of a table. It has the controls that send the rules' commands."""

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context)
        self.sitting = sitting
        self.rules = sitting.game.rules
        self.skipped = 0
        """How many times “Other ideas” has been pressed, which picks the suggestions that show."""
        self._narrowed = ("", "")
        self._longer: dict[str, int] = {}

    @property
    def view(self) -> View:
        return self.sitting.view

    @property
    def seat(self) -> Seat:
        return self.sitting.seat

    def summary(self) -> str:
        return self.sitting.table.title

    def say(self, text: Text) -> str:
        return self.rules.say(text)

    # Offering commands

    def do(self, kind: type[Command], rule: str = "", /, **args: object) -> Do:
        return tap_named(self.sitting.game.commands.name_of(kind), args, rule)

    def sends(self, command: Command, rule: str = "") -> Do:
        args = command.model_dump(mode="json", exclude_unset=True)
        return self.do(type(command), rule, **args)

    def accepts(self, command: Command) -> bool:
        return self.sitting.may_send(command) and not self.sitting.why_not(command)

    def button(
        self,
        label: str,
        command: Command,
        rule: str = "",
        style: str = "",
        about: str = "",
        note: str = "",
    ) -> Button | None:
        """A button for a command, or None if the rules would refuse it from this seat now."""
        if not self.accepts(command):
            return None
        return Button(label, self.sends(command, rule), style, note, about=about)

    def icon(self, icon: str, name: str, command: Command, rule: str = "") -> Button | None:
        button = self.button("", command, rule, "round")
        return button and button._replace(
            icon=icon, name=name, marks="repeats" if icon in ("plus", "minus") else ""
        )

    def offer(
        self, label: str, note: str, command: Command, rule: str = "", style: str = "offer"
    ) -> Button | None:
        """A large button for a command, which says what it does or why the rules refuse it."""
        if not self.sitting.may_send(command):
            return None
        return Button(label, self.sends(command, rule), style, note, self.sitting.why_not(command))

    def may(self, kind: type[Command], /, **args: Any) -> bool:
        """Whether this seat is allowed to send that kind of command.

        Only the arguments that say whose command it is, such as `character`, need be given.
        """
        return self.sitting.may_send(kind.model_construct(**args))

    def form(self, submit: str, do: Do, *fields: Blocks, beside: Blocks = None) -> Group:
        return group(
            "form", fields, row(Button(submit, style="btn main"), beside), tag="form", do=do
        )

    def folded_form(
        self, summary: str, submit: str, do: Do, fields: Callable[[], Blocks], key: str = ""
    ) -> Group:
        return self.fold(
            summary, key or do.action, lambda: self.form(submit, do, fields()), closes=True
        )

    def editor(self, thing: Thing, *only: str) -> Group:
        """A box for each `Editable` field that this seat may see and set, or `only` those named."""
        hidden = () if self.seat.sees_secrets else secret_fields(type(thing))
        names = [name for name in editable_fields(type(thing)) if name in only or not only]
        allowed = (
            n for n in names if n not in hidden and self.may(Override, thing=thing.id, field=n)
        )
        return group("fields", (self._editing(thing, name) for name in allowed), key=thing.id)

    def _editing(self, thing: Thing, field: str) -> Blocks:
        mark, value = editable_fields(type(thing))[field], getattr(thing, field)
        label, saves = str(mark.label), self.do(Override, thing=thing.id, field=field)
        if isinstance(value, dict):
            return [
                parts.number(
                    label.format(name=self.rules.name(key)),
                    "value",
                    item,
                    self.do(Override, thing=thing.id, field=field, key=key),
                )
                for key, item in value.items()
            ]
        if isinstance(value, bool):
            return Check(label, "value", value, saves)
        if isinstance(value, int):
            return parts.number(label, "value", value, saves)
        if isinstance(value, tuple):
            return parts.lines(label, "value", value, saves)
        return Field(label, "value", str(value), kind="long" if mark.long else "text", saves=saves)

    def picker(
        self,
        legend: str,
        name: str,
        things: Sequence[Thing],
        value: str | None = None,
        nobody: str = "",
        saves: Do | None = None,
    ) -> Group:
        """A choice among things: the first few as chips, and a search box for the rest."""
        key = f"{legend} {name}"
        query = self._narrowed[1] if self._narrowed[0] == key else ""
        sought = SearchQuery(query)
        found = (thing for thing in things if not query or sought.is_in(thing.called(self.view)))
        shown = list(islice(found, OFFERED_AT_ONCE))
        shown += [thing for thing in things if thing.id == value and thing not in shown]
        items = [*self.sitting.distinct_names(shown).items(), *([("", nobody)] if nobody else [])]
        picked = value or ("" if nobody or not shown else shown[0].id)
        search = Field(
            _("Find someone or somewhere else"),
            "query",
            query,
            _("Search the rest"),
            "search",
            act_on_input(partial(self.narrow, picker=key)),
            style="bare",
            marks="eager apart",
        )
        choices = Choices(legend, name, options(items), (picked,), "chips", saves=saves)
        return group(
            "picker stack", choices, search if len(things) > OFFERED_AT_ONCE else None, key=key
        )

    def first_few(
        self, key: str, items: Sequence[T], shown: Callable[[T], Blocks], count: int
    ) -> list[Blocks]:
        """A list that may grow long, with a button for more of it."""
        count *= self._longer.get(key, 1)
        more = Button(
            _("Show more ({count})", count=len(items) - count), act(self.lengthen, key=key), "more"
        )
        return [*map(shown, items[:count]), *([more] if items[count:] else [])]

    def leading_to_the_story(self, controls: Blocks) -> Blocks:
        """Controls that turn to the Story tab once used, since their result shows there."""
        whole = followed_by(Navigation.to_the_story, controls)
        return whole if whole.blocks else None

    def rule(
        self, ids: Iterable[str], more: Callable[[], Blocks] = tuple, key: str = "rule"
    ) -> Group:
        """A fold that holds these rule entries, with our rulings on them."""

        def contents() -> Iterable[Blocks]:
            entries = [self.rules[id] for id in ids]
            for entry in entries:
                yield (
                    Para(self.say(entry.text), label=f"{self.say(entry.name)}."),
                    small(entry.whose),
                )
                yield more() if entry is entries[0] else None
            yield None if entries else more()
            if rulings := self.rules.rulings_on(*(entry.id for entry in entries)):
                yield self.fold(
                    _("Our rulings and house rules"), f"{key} rulings", lambda: map(ruling, rulings)
                )

        def ruling(ours: RuleEntry) -> Para:
            text = (
                setting_of(self.view, ours).text
                if ours.standing == "house rule" and ours.choices
                else ours.text
            )
            return Para(self.say(text), "ruling", f"{ours.whose} · {self.say(ours.name)}.")

        return self.fold(_("Rule"), key, contents)

    def house_rules(self) -> Group:
        def setting(entry: RuleEntry) -> Blocks:
            if not entry.choices:
                return Para(self.say(entry.text), label=f"{self.say(entry.name)}.")
            choices = options((one.id, self.say(one.text)) for one in entry.choices)
            saves = self.do(SetHouseRule, entry.id, rule=entry.id)
            chosen = setting_of(self.view, entry).id
            return Select(self.say(entry.name), "setting", choices, chosen, saves), small(
                self.say(entry.text)
            )

        return self.fold(
            _("House rules"), "house-rules", lambda: map(setting, self.rules.house_rules)
        )

    @action
    def narrow(self, picker: Query, query: Query) -> None:
        self._narrowed = picker, query

    @action
    def lengthen(self, key: Query) -> None:
        self._longer = {key: 4 * self._longer.get(key, 1)}

    @action
    def other_ideas(self) -> None:
        self.skipped += 1

    # Answering taps

    def submit(self, command: Command) -> Notice | None:
        """Send a command for this seat, under the id of the tap being answered."""
        tap = self.context.tap
        try:
            self.sitting.send(command.but(id=tap.id) if tap else command)
        except Unconfirmed as doubt:
            assert tap
            again = Button(doubt.go_ahead, self.sends(command.but(anyway=True)), marks="settles")
            return Notice(str(doubt), True, again)
        return None

    def with_typed_line(
        self, text: str, send: Callable[[str], Notice | None], whisper_to: str = ""
    ) -> Notice | None:
        """Give `send` what is in character in a typed line, and then send any aside or dice."""
        line = read_line(text, whisper_to)
        if line.outside_the_story is None:
            return send(text)
        notice = send(line.in_character)
        assert self.context.tap
        self.sitting.send(line.outside_the_story.but(id=f"{self.context.tap.id}-aside"))
        return notice

    def takes(self, action: str) -> bool:
        return (
            action == Undo.__name__ or action in self.sitting.game.commands or super().takes(action)
        )

    def perform(self, tap: Tap) -> Reply:
        if tap.action == Undo.__name__:
            return self._undo(Undo.model_validate({**tap.args, "id": tap.id}))
        if command := self.sitting.game.commands.get(tap.action):
            return self.submit(command.model_validate(tap.args))
        # After a reload, a tap that was applied may be sent again to a screen that has moved on.
        return None if self.sitting.table.has_applied(tap.id) else super().perform(tap)

    def _undo(self, request: Undo) -> Notice | None:
        """Take an action back, say which it was, and offer to put it back."""
        before = self.view  # It can still name whoever the action brought into the story.
        try:
            entry = self.sitting.send(request)
        except Entangled as entangled:
            together = entangled.together
            label = ngettext("Take back both", "Take back all of them", len(together.also))
            numbers = [together.entry or 0, *together.also]
            text = entangled.worded(
                [headline(self.sitting.history.entry(n), self.view) for n in numbers]
            )
            return Notice(text, True, Button(label, undoes(together)))
        history = self.sitting.history
        if entry is None or not entry.takes_back or not history.reaches(entry.takes_back[0]):
            return None
        text = _(
            "Taken back: {action}", action=headline(history.entry(entry.takes_back[0]), before)
        )
        return Notice(text, button=Button(_("Put it back"), undoes(Undo(entry=entry.number))))


class CharacterScreen(TableScreen):
    """A screen that shows one character at a time."""

    def characters(self) -> Sequence[Thing]:
        """The characters that this seat can switch between."""
        return self.sitting.game.characters(self.view)

    @property
    def character(self) -> str | None:
        ids = [character.id for character in self.characters()]
        likeliest = (self.sitting.character, *self.seat.characters[::-1], *ids)
        return next((id for id in likeliest if id in ids), None)

    def switcher(self) -> Block | None:
        characters = self.characters()
        buttons = (
            Button(
                name,
                act(self.show_character, character=id),
                "pill",
                pressed=id == self.character,
                inside=(*flat(parts.face(self.sitting.picture(id))),),
            )
            for id, name in self.sitting.distinct_names(characters).items()
        )
        return group("switcher", buttons, label=_("Characters")) if characters[1:] else None

    @action
    def show_character(self, character: Query) -> None:
        self.sitting.character = character


class TableTool(Tool):
    """A tool on one of a table's screens."""

    def __init__(self, screen: TableScreen) -> None:
        self.screen, self.sitting = weakly(screen), screen.sitting

    @property
    def view(self) -> View:
        return self.sitting.view

    @property
    def seat(self) -> Seat:
        return self.sitting.seat
