"""The story, as it is told: newest at the bottom."""

from collections.abc import Iterable
from typing import ClassVar

from legendry.look.pictures import drawn
from legendry.rules.adventure.replies import Replied
from legendry.rules.adventure.script import EndingReached
from legendry.rules.chair.chair import Attempted, ChairTaken, chair_of
from legendry.rules.events import WordsEvent
from legendry.rules.state import DISPLAY
from legendry.rules.talk import Correct, SeatsLine
from legendry.rules.telling import RollTold
from legendry.table import Undo
from legendry.table.current_log import newest_first
from legendry.table.story.feed import Line, Teller
from legendry.table.undo import may_undo
from legendry.ui.screens.table.chair.passages import (
    has_the_opening,
    oracle_plate,
    story_first,
    where_to_start,
    without_the_setup,
)
from legendry.ui.screens.table.handouts import handout_body
from legendry.ui.screens.table.opening import (
    begins_play,
    is_just_begun,
    with_one_opening,
    without_setup_notes,
)
from legendry.ui.screens.table.rule_tips import RuleTips
from legendry.ui.screens.table.waiting.under_a_roll import UnderARoll
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Block,
    Blocks,
    Button,
    Field,
    Heading,
    Para,
    group,
    small,
    some,
)
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act, act_elsewhere, action, undoes
from legendry.words import _, language_spoken

LINES = 16
MINUTE = len("2000-01-01T00:00")
STYLES = {"aside": "out-of-character", "dice": "free-dice"}
"""The style of each form of line, where it is not the form's own name."""
MOST_UNREAD = 300
"""The most entries that are shown as unread."""


def _whisper_note(words: str) -> Para | None:
    return Para(words, "small", icon="lock") if words else None


def _is_a_working(line: Line) -> bool:
    """Whether it is a note that only keeps the table in order, such as that a scene has closed."""
    return line.told.minor and line.told.form == "note" and not line.roll


class Feed(TableScreen):
    name = "feed"
    remembered: ClassVar[dict[str, object]] = {"times": bool}
    times = False
    """Whether it shows when each line was sent."""

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        self.read = 0
        """The last entry that was read before the visitor looked away."""
        self.until = 0
        """The last entry to show, when the feed has been turned back. At 0 it shows the newest."""
        self._turned_at = 0
        """The newest entry when the feed was turned back."""
        self.marked = ""
        self.welcome: Blocks = None
        self.opening: Blocks = None
        """What follows the first passage while Legendry runs the game: whom this seat plays."""
        self.closing: Blocks = None
        """What follows the last line while Legendry runs the game, such as the ending."""
        self.is_led = False
        """Whether Legendry runs the game, so that each passage is there to be read."""
        self._from_the_start = False
        self._attempts: set[str] = set()
        """The approaches in sight. A roll for one has no need to repeat it."""
        self._rule_tips = RuleTips(sitting)
        self.waiting = UnderARoll(sitting)
        self._count = LINES
        self._lines: list[Line] = []
        self._teller_cache: dict[tuple[str, bool], Teller] = {}
        self._block_cache: dict[Line, Block] = {}

    def teller(self) -> Teller:
        key, history = (language_spoken(), self.seat.sees_secrets), self.sitting.history
        if key not in self._teller_cache:
            self._teller_cache[key] = Teller(
                self.sitting.game, self.view, history.state.seen_by(DISPLAY)
            )
        self._teller_cache[key].move_to(history, self.view)
        return self._teller_cache[key]

    def lines(self) -> list[Line]:
        history = self.sitting.history
        until = min(self.until or history.newest, history.newest)
        unread = max(self.read, until - MOST_UNREAD) if self.read else None
        table, teller = self.sitting.table, self.teller()
        lines = teller.newest(newest_first(table, history, until), self._count, unread)
        if begins_play(lines):  # The opening was told before the heroes were set up.
            return teller.newest(newest_first(table, history, until), self._count, back_to=0)
        return lines

    @property
    def has_lines(self) -> bool:
        return bool(self._lines)

    @property
    def shows_the_opening(self) -> bool:
        return has_the_opening(self._lines)

    def summary(self) -> str:
        played = [line for line in self.lines() if line.entry.number > 1]
        return played[-1].sentence if played else "nothing yet"

    def before_drawing(self) -> None:
        history = self.sitting.history
        if (
            self.until
            and history.newest > self._turned_at
            and history.entries[-1].seat == self.seat.id
        ):
            self.show_latest()  # Whoever adds to the story wants to see it there.
        every = self.lines()
        self._lines, self._from_the_start, self._attempts = every, False, set()
        if self.is_led:
            lines, rules_met = story_first(without_the_setup(every)), self.sitting.game.rules_met
            self._from_the_start = len(lines) < len(every)
            self._lines = [
                one for one in lines if not _is_a_working(one) or any(rules_met(one.event))
            ]
            self._attempts = {one.told.text for one in lines if isinstance(one.event, Attempted)}
        else:
            self._lines = without_setup_notes(with_one_opening(every))
            self._from_the_start = begins_play(every)
        self.waiting.catch_up()
        self._rule_tips.meet(self._lines, self.read)

    def body(self) -> Blocks:
        lines = self._lines
        earlier = None
        has_more = lines and lines[0].entry.number > 1 and not self._from_the_start
        if has_more and len(lines) >= self._count // 2:
            earlier = Button(_("Show earlier"), act(self.show_earlier), "more")
        latest = (
            Button(_("Back to the latest"), act(self.show_latest), "btn main")
            if self.until
            else None
        )
        empty = (
            None if lines else Para(_("What is said and done at this table shows here."), "note")
        )
        newest = str(lines[-1].entry.number) if lines and not self.until else ""
        data = {"aria-live": "off", "tabindex": "0", "data-newest": newest}
        welcome, closing = self.welcome, None
        down = Button(_("To the latest"), style="hint", marks="page:latest")
        if self.is_led:
            welcome, closing = None, None if self.until else self.closing
            down = Button(_("Read on"), style="hint", icon="down", marks="page:onward")
            data["data-start"] = where_to_start(lines)
        elif is_just_begun(lines):
            data["data-start"] = lines[0].key
        story = group("lines", welcome, earlier, self._told(lines), empty, closing, latest)
        return (
            group("scroller", story, role="log", label=_("The story"), data=data),
            group("onward", down, data={"data-when": "behind-the-story"}),
        )

    def rolls_taken_back(self, lines: list[Line]) -> list[tuple[int, str]]:
        since = lines[0].entry.number if lines else 0
        chair = chair_of(self.view)
        if self.until or (chair and chair.alone):  # Someone who is alone has nobody to own up to.
            return []
        return self.teller().rolls_taken_back(self.sitting.history, since)

    def _taken_back_notes(self, taken_back: list[tuple[int, str]], before: int) -> Blocks:
        said = set()
        while taken_back and taken_back[-1][0] < before:
            said.add(taken_back.pop()[1])
        return [Para(sentence, "note") for sentence in sorted(said)]

    def _first_unread(self, lines: list[Line]) -> Line | None:
        """The first line that the visitor missed, unless they have since added to the story."""
        since = [line for line in lines if line.entry.number > self.read] if self.read else []
        return since[0] if since and all(one.entry.seat != self.seat.id for one in since) else None

    def _told(self, lines: list[Line]) -> Iterable[Blocks]:
        newest_roll = next((line for line in reversed(lines) if line.roll), None)
        unread = self._first_unread(lines)
        kept, self._block_cache = self._block_cache, {}
        taken_back = self.rolls_taken_back(lines)
        taken = next((line for line in lines if isinstance(line.event, ChairTaken)), None)
        for before, line in zip([None, *lines], lines, strict=False):
            if self.is_led and line is taken:
                yield self.opening
            if taken_back:
                yield self._taken_back_notes(taken_back, line.entry.number)
            if line is unread:
                yield group("unread", Para(_("You stopped reading here"), "label"), key="unread")
            yield self._time(line, before) if self.times else None
            live = line is newest_roll or (line.roll and line.roll.open) or line.key == self.marked
            if live or self.opened:
                yield self.line(line, newest=line is newest_roll)
            else:
                self._block_cache[line] = kept.get(line) or self.line(line)
                yield self._block_cache[line]
            yield self.waiting.of(line)
            yield self._rule_tips.under(line)
        yield self._taken_back_notes(taken_back, self.sitting.history.newest + 1)

    def line(self, line: Line, newest: bool = False) -> Block:
        told = line.told
        picture = self.sitting.picture(line.roll.who if line.roll else told.about)
        private = line.secret and (told.whisper or not line.roll)
        mentions = line.event.mentions_seat(self.seat) and line.entry.seat != self.seat.id
        styles = [
            "told",
            parts.colour(picture),
            "private" * bool(private),
            "marked" * (line.key == self.marked),
            "mentions" * mentions,
        ]
        if line.roll:
            blocks = self._roll(line, line.roll, newest)
        else:
            minor = not (line.is_story or isinstance(line.event, SeatsLine))
            style = f"{STYLES.get(told.form, told.form)} {'minor' * minor}"
            blocks = group(style, self._words(line), self._tools(line))
        flag = Para(_("Mentions you"), "label") if mentions else None
        return group(" ".join(styles), flag, blocks, key=line.key)

    def _time(self, line: Line, before: Line | None) -> Blocks:
        """When a line was sent, if that is not the same minute as the line before."""
        if before and before.entry.time[:MINUTE] == line.entry.time[:MINUTE]:
            return None
        when = Para(parts.date_and_time(line.entry.time, self.context.visit.zone))
        return group("note time", when, data={"translate": "no"})  # Babel has worded it.

    def _speech(self, about: str, name: str, text: str, whisper: str = "") -> Blocks:
        face = parts.face(self.sitting.picture(about)) or Para("", "face blank", icon="quill")
        named: Blocks = Para(name, "name")
        if about and not self.sitting.alone:
            named = Button(name, act_elsewhere(Navigation.open_page, thing=about), "name")
        who = group("who", named, _whisper_note(whisper))
        return face, group("", who, Para(text, "typed", formatted=True))

    def _words(self, line: Line) -> Blocks:
        told = line.told
        asked = Para(told.question, "asks") if told.question else None
        match told.form:
            case "answer" if isinstance(line.event, Replied):
                asked = Para(told.question, "asks", formatted=True)
                return asked, self._speech(told.about, told.label, told.text)
            case "scene" if self.is_led and isinstance(line.event, EndingReached):
                return Heading(str(line.event.finale.name), level=3)
            case "speech":
                return self._speech(told.about, told.label, told.text, told.whisper)
            case "chorus":
                plate = group(
                    "plate", parts.face(drawn("face", "chorus")), Para(told.label, "label")
                )
                return (
                    plate,
                    asked,
                    Para(told.text or _("Said aloud"), "answers typed", formatted=told.typed),
                )
            case "chapter" | "scene" | "previously":
                text = Para(told.text, "typed", formatted=True) if told.text else None
                return Heading(told.label, level=3), text
            case "handout":
                return handout_body(self.sitting, told.about, opens=True), small(told.whisper)
            case "aside":
                who = group("who", Para(told.label, "whose"), _whisper_note(told.whisper))
                return group("", who, Para(told.text, "typed", formatted=True))
            case "oracle":
                return oracle_plate(told)
            case "dice":
                what = group(
                    "what", Para(told.question, "typed", told.label), _whisper_note(told.whisper)
                )
                return parts.dice(told.dice), what, Para(told.text, "sum")
        icon = "lock" if line.secret else ""
        formatted = told.typed or told.form == "narration"
        return group("", asked, Para(told.text, "typed", icon=icon, formatted=formatted))

    def _tools(self, line: Line) -> Blocks:
        if not (line.event.spoken and line.entry.seat == self.seat.id):
            return None
        toggle = Button("", style="round", icon="quill", name=_("Correct or withdraw this line"))
        text = line.roll.words if line.roll else line.told.text

        def form() -> Blocks:
            box = Field(_("Your words"), "text", text, kind="long")
            withdraw = self.button(_("Withdraw it"), Correct(line=line.entry.number))
            return self.form(
                _("Correct it"), self.do(Correct, line=line.entry.number), box, beside=withdraw
            )

        return self.fold(toggle, f"correct {line.key}", form, "tools", closes=True)

    def _awaited(self, roll: RollTold) -> str:
        """Whom an open roll waits for. That can change while its line stays the same."""
        held_up_by = screens_of(self.sitting.game.id).held_up_by
        others = held_up_by(self.view, roll.id) if held_up_by else ()
        return self.view.names(others) if others else roll.waits_for or roll.names

    def _roll(self, line: Line, roll: RollTold, newest: bool) -> Blocks:
        waiting = _("waiting for {name}…", name=self._awaited(roll)) if roll.open else ""
        total = " + ".join((roll.total, *roll.raised_by))
        verdict = " · ".join(filter(None, (total, roll.verdict)))
        what = roll.what
        if what in self._attempts:
            what = " + ".join(f"d{die.sides}" for die in roll.dice)
        head = (
            parts.dice(roll.dice),
            Para(f"· {what}", "what", roll.names),
            group(
                "ends",
                Para(verdict, "tier") if verdict else None,
                Para(waiting, "wait") if waiting else None,
            ),
        )
        toggle = Button("", style="rolled", inside=head)
        folded = self.fold(toggle, f"roll {roll.id}", lambda: self._card(line, roll), roll.tone)
        said = None
        if roll.words:
            said = group("speech", self._speech(*roll.speaker, roll.words), self._tools(line))
        if not newest:
            return said, folded
        asked = [one.told.sentence for one in line.parts if isinstance(one.event, WordsEvent)]
        since = asked[-1] if asked else ""  # Such as a request to Try Again.
        outcome = (self._outcome(roll, "small"), small(since))
        if self.is_led or f"roll {roll.id}" in self.opened:
            outcome = None, None
        return said, group("newest", folded, outcome, role="status", data={"aria-live": "off"})

    def _outcome(self, roll: RollTold, style: str = "") -> Para | None:
        """A roll's outcome. It may say “you”, so other seats are told whom it is for."""
        whose = "" if roll.who in self.seat.characters else _("For {name}:", name=roll.names)
        return Para(roll.outcome, style, whose) if roll.outcome else None

    def _card(self, line: Line, roll: RollTold) -> Blocks:
        entry = line.entry
        back = None
        if may_undo(self.sitting.history, self.seat, entry):
            back = Button(_("Take back"), undoes(Undo(entry=entry.number)), "more", icon="undo")
        return (
            Para(roll.sum, "typed"),
            self._outcome(roll),
            (small(detail) for detail in line.details),
            some(
                "folds",
                screens_of(self.sitting.game.id).about_a_roll(self, roll.id),
                self.rule(roll.rules, key=f"rule {roll.id}"),
                back,
            ),
        )

    def turn_to(self, line: str) -> None:
        """Show a line in its place, with a few after it."""
        entry, newest = int(line.partition("-")[0]), self.sitting.history.newest
        self.marked, self._count, self.read, self._turned_at = line, LINES, 0, newest
        self.until = entry + LINES // 3 if entry + LINES // 3 < newest else 0

    @action
    def show_earlier(self) -> None:
        self._count += 3 * LINES

    @action
    def show_latest(self) -> None:
        self.until, self.marked, self._count = 0, "", LINES

    @action
    def mark_read(self, entry: int) -> None:
        """Note how far the visitor had read. The browser sends this when they come back to the
        page.
        """
        self.read = entry if entry < self.sitting.history.newest else 0
