"""The foot of the story: one of this seat's Decisions at a time, or else what it can start."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import ClassVar, NamedTuple

from legendry.rules.decisions import Decision
from legendry.rules.lookup.fitting import best_fit
from legendry.rules.refusal import need
from legendry.rules.state import GM, Thing, View
from legendry.rules.talk import Speech
from legendry.rules.telling import RollTold
from legendry.table import Undo
from legendry.table.undo import as_one_action
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Block,
    Blocks,
    Button,
    Do,
    Field,
    Group,
    Heading,
    Para,
    flat,
    group,
    small,
    some,
)
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import CharacterScreen
from legendry.ui.shared.taps import Notice, Query, Reply, Tap, act, action, undoes
from legendry.words import _, is_blank, ngettext

A_PILE = 4
REMINDERS = 2
LEGENDRYS_OWN = ("story-asks", "spotlight")
"""The kinds of Decision that Legendry puts to the players. No game has a card for them."""
WAY_ON = "way-on"
"""The mark of a button that moves the story on, while Legendry runs the game."""


class Call(NamedTuple):
    """One card in the dock: something that this seat has to decide."""

    key: str
    title: str
    contents: Callable[[], Blocks]
    tone: str = ""
    flag: str = ""
    can_wait: bool = False
    """Whether it is only a small button until that is pressed, and never opens by itself."""


def result(roll: RollTold, heading: str = "", total: bool = True) -> Group:
    """The dice, large, with what they come to."""
    seal = Para(roll.verdict, "seal") if roll.verdict else None
    words = group("", Heading(heading or roll.what), group("row", seal, small(roll.sum)))
    large = Para(roll.total, "total") if roll.total and total else None
    return group(f"result {roll.tone}", parts.dice(roll.dice, "landed"), large, words, key=roll.id)


def _under_the_heading(blocks: Sequence[Block], addition: Group) -> list[Block]:
    """A card's blocks, with one more after the first, which may be inside the card's form."""
    first, *rest = blocks
    if isinstance(first, Group) and first.tag == "form":
        return [first._replace(blocks=tuple(_under_the_heading(first.blocks, addition))), *rest]
    return [first, addition, *rest]


def _more_waiting(count: int) -> str:
    return ngettext("{count} more waiting", "{count} more waiting", count)


class Dock(CharacterScreen):
    name = "dock"
    remembered: ClassVar[dict[str, object]] = {"later": list[str], "shown": str, "real_dice": bool}

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        self.later: list[str] = []
        self.shown = ""
        self.real_dice = False
        self.fitting = ""
        """The id of what suits the words that this seat last typed, if anything clearly does."""
        self.typed = ""
        """Those words, until the next roll."""
        self.written: list[Button] = []
        """The adventure's own results for the newest roll, which the guide supplies."""
        self.is_led = False
        """Whether Legendry runs the game, so that play waits for a card that was put aside."""
        self.tray_is_out = True
        self._keys: list[str] = []
        """The keys of all its cards. The cards refer to the dock, so it does not hold them."""
        self._characters_cache: tuple[View | None, list[Thing]] = None, []

    def call_for(self, decision: Decision) -> Call | None:
        """This seat's card for a Decision. There is none if it is answered on another screen."""
        raise NotImplementedError

    def calls(self) -> Iterable[Call]:
        """This seat's cards, the most pressing first. A game may add one for a draft."""
        own = (one for one in self.sitting.decisions if one.kind not in LEGENDRYS_OWN)
        return filter(None, map(self.call_for, own))

    def tray(self) -> Blocks:
        """The controls for what the character can start, such as their moves."""
        raise NotImplementedError

    def hints(self) -> Blocks:
        """Small buttons for what is not this seat's to decide, such as lending a hand."""
        return None

    def on_offer(self) -> dict[str, str]:
        """The name and text of each thing that the character could roll with, by its id."""
        raise NotImplementedError

    def newest(self) -> Thing | None:
        """The newest roll at the table whose dice are down."""
        raise NotImplementedError

    def prepare(self, entry: str) -> None:
        """Get ready to roll with a rule entry that the rules drawer has offered."""
        raise NotImplementedError

    def in_play(self) -> Sequence[Thing]:
        """The characters who can roll now, whoever plays them."""
        return super().characters()

    def characters(self) -> Sequence[Thing]:
        """One painting asks for these dozens of times, so they are kept until the view changes."""
        if self._characters_cache[0] is not self.view:
            own = [one for one in self.in_play() if self.seat.plays(one.id)]
            self._characters_cache = self.view, own
        return self._characters_cache[1]

    @property
    def plays_a_character(self) -> bool:
        return bool(self.character) and (self.sitting.acting or not self.sitting.runs_the_game)

    def decides_for(self, character: str | None) -> bool:
        """Whether this page shows that character's cards. None stands for whoever runs the game.

        Whoever runs the game gets a hero's cards only while acting for that hero.
        """
        if character is None or not self.sitting.runs_the_game:
            return self.seat.plays(character)
        return self.sitting.acting and (self.sitting.alone or character == self.character)

    def can_wait(self, character: str | None) -> bool:
        """Whether that character's cards can wait here, since their player has a page open."""
        if character is None:
            return not self.sitting.runs_the_game and self.sitting.played_elsewhere(GM)
        return character != self.character and self.sitting.played_elsewhere(character)

    def in_words(self, do: Do, name: str, hint: str, aloud: str) -> Group:
        """A form for something to be told, which can be typed or marked as said aloud."""
        box = Field(hint, name, hint=hint, kind="line", style="bare")
        send = Button("", None, "send", icon="send", name=_("Send this answer"))
        return group("answer", group("say", box, send), Button(aloud), tag="form", do=do)

    def before_drawing(self) -> None:
        """Keep the same card out for as long as it is open, and then take the most pressing."""
        calls = list(self.calls())
        self._keys = keys = [call.key for call in calls]
        self.later = [key for key in self.later if key in keys]
        if self.shown not in keys:
            due = (one.key for one in calls if not one.can_wait)
            self.shown = next((key for key in due if key not in self.later), "")

    def body(self) -> Blocks:
        calls = list(self.calls()) if self._keys else []
        call = next((one for one in calls if one.key == self.shown), None)
        tray = self.tray() if self.tray_is_out and self.plays_a_character else None
        waiting = None if call else self._reminders(calls)
        return [
            some("hints", waiting, self.hints()),
            self._card(call, calls) if call else None,
            some("tray lacquer beneath" if call else "tray lacquer", tray),
        ]

    def out_of_sight(self) -> Iterable[str]:
        return (key for key in self._keys if key != self.shown)

    def _reminders(self, calls: list[Call]) -> Iterator[Button]:
        """A button for each of the first few waiting cards, and one that opens the next of the
        rest.
        """
        for call in calls[:REMINDERS]:
            marks = WAY_ON if self.is_led and not call.can_wait else ""
            do = act(self.take_up, call=call.key)
            yield Button(call.title, do, "hint", icon="wait", marks=marks)
        if rest := calls[REMINDERS:]:
            yield Button(_more_waiting(len(rest)), act(self.take_up, call=rest[0].key), "hint")

    def _card(self, call: Call, calls: list[Call]) -> Group:
        place = calls.index(call)
        others = [*calls[place + 1 :], *calls[:place]]
        following = next(iter(others), None)
        own = _("Waiting for you") if self.sitting.runs_the_game else _("Your turn")
        label = _more_waiting(len(others))
        tabs = group(
            "tabs",
            Para(call.flag or own, "flag label"),
            Button(label, act(self.take_up, call=following.key), "tab behind")
            if following
            else None,
            Button(_("Later"), act(self.set_aside), "tab"),
        )
        blocks = [*flat(call.contents())]
        of = next((one.of for one in self.sitting.decisions if one.key == call.key), None)
        if self.written and of == GM:
            written = group("stack written", small(_("Written for this scene")), self.written)
            blocks = _under_the_heading(blocks, written)
        throws = isinstance(blocks[-1], Group) and blocks[-1].style == "throwing"
        throw = blocks.pop() if throws else None  # Roll stays in sight while the rest scrolls.
        data = {"data-focus": "first", "tabindex": "-1"}
        return group(
            f"call lacquer {call.tone}",
            tabs,
            group("stack scrolls", blocks, self._close_all(call, others)),
            throw,
            tag="section",
            key=call.key,
            label=call.title,
            data=data,
        )

    def _close_all(self, call: Call, others: list[Call]) -> Blocks:
        """A way to waive a pile of Decisions at once, when a group has answered them aloud."""
        decisions = self.sitting.decisions
        whose = next((one.of for one in decisions if one.key == call.key), None)
        cards = {one.key for one in (call, *others)}
        pile = [one for one in decisions if one.of == whose and one.key in cards]

        def contents() -> Blocks:
            waivable = [one for one in pile if one.waiver]
            text = ngettext("Close {count} card", "Close these {count} cards", len(waivable))
            close = Button(text, act(self.waive, decisions=[one.key for one in waivable]))
            return parts.bullets(one.asks for one in waivable), group("row", close)

        first_few = islice((one for one in pile if one.waiver), A_PILE)
        if len(pile) < A_PILE or len([*first_few]) < A_PILE:
            return None
        return self.fold(_("Already answered these out loud?"), "clearing", contents, closes=True)

    def need_spoken_aloud(self, words: str) -> None:
        """Refuse words for a roll if the line has since become a whisper."""
        need(
            is_blank(words) or not self.sitting.whispering,
            _(
                "A whisper cannot be sent with a roll. Press again to roll, and your "
                "whisper stays unsent."
            ),
        )

    def offer_to_close(self) -> Notice | None:
        """Ask whether what the game master has just narrated answers the card that is out."""
        open = (one for one in self.sitting.decisions if one.key == self.shown)
        decision = next((one for one in open if one.of == GM and one.entry), None)
        if not (decision and decision.waiver):
            return None
        close = Button(_("Yes, close it"), self.sends(decision.waiver))
        return Notice(_("Did that answer the card that is waiting for you?"), button=close)

    def dice_switch(self) -> Button:
        label = _("Use the screen's dice") if self.real_dice else _("Type real dice")
        return Button(label, act(self.use_real_dice, on=not self.real_dice), "more")

    def perform(self, tap: Tap) -> Reply:
        """Answer a tap, and open any card that it led to. Other seats' actions never do that."""
        before = {call.key for call in self.calls()}
        reply = super().perform(tap)
        new = (call for call in self.calls() if call.key not in before and not call.can_wait)
        self.shown = next((call.key for call in new), self.shown)
        return reply

    @action
    def find_what_fits(self, words: Speech) -> None:
        """The browser sends this when typing pauses. It marks a move, and never rolls one."""
        can_roll = self.plays_a_character and not is_blank(words)
        found = best_fit(self.sitting.game.id, words, self.on_offer()) if can_roll else None
        self.fitting, self.typed = found or "", words if can_roll else ""

    def start_what_fits(self) -> Notice | None:
        """Get ready to roll with whatever suits the words that were last typed."""
        self.prepare(self.fitting)
        return None

    @action
    def take_up(self, call: Query) -> None:
        self.later = [key for key in (*self.later, self.shown) if key and key != call]
        self.shown = call

    @action
    def waive(self, decisions: list[Query]) -> Notice | None:
        """Close these Decisions unanswered, passing over any that are no longer open."""
        named = (one for one in self.sitting.decisions if one.key in decisions)
        if not (commands := [one.waiver for one in named if one.waiver]):
            return None
        assert self.context.tap
        entry = self.sitting.send(*as_one_action(self.context.tap.id, commands))
        back = Button(_("Open them again"), undoes(Undo(entry=entry and entry.number)))
        return Notice(_("Those cards are closed."), button=back)

    @action
    def set_aside(self) -> None:
        self.later, self.shown = [one.key for one in self.calls()], ""

    @action
    def use_real_dice(self, on: bool) -> None:
        self.real_dice = on
