"""Taking an action back, which is one more entry and can itself be taken back."""

from collections.abc import Sequence

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import Command, Request
from legendry.rules.refusal import Refusal, need
from legendry.rules.seats import arrangement_of
from legendry.rules.state import Seat, View
from legendry.table.entries import Entry
from legendry.table.history import UNDO_REACH, History, Unmet
from legendry.table.story.telling import headline
from legendry.words import _


class Undo(Request):
    """Take back an entry with all that followed from it, or put back what an undo took."""

    entry: int | None = None
    """The entry to take back. By default it is the seat's newest action."""
    meant: int | None = None
    """The newest action as the seat last saw it. If another seat has undone that, this is
    refused."""
    also: tuple[int, ...] = ()
    """Later entries that depend on it and may go too, as `Entangled` named them."""


class Entangled(Refusal):
    """Later actions depend on this one. Submit `together` to take them all back."""

    def __init__(self, names: list[str], together: Undo) -> None:
        super().__init__(self.worded(names))
        self.together = together

    @staticmethod
    def worded(names: list[str]) -> str:
        """The refusal's text. `names` has the action first, and then those that depend on it."""
        reason = _("Taking that back would also take back this, and all that followed from it:")
        return "\n".join([names[0], reason, *(f"• {name}" for name in names[1:])])


def _owner(history: History, entry: Entry) -> str:
    """The seat that may undo an entry. An automatic step belongs to whoever made its roll."""
    follows = entry.automatic and entry.cause and entry.cause > history.settled
    return history.entry(entry.cause or 0).seat if follows else entry.seat


def _can_be_undone(history: History, entry: Entry) -> bool:
    """Undo does not reach past a change of game master, since the story has been theirs since."""
    numbers = entry.number, *entry.takes_back, *entry.puts_back
    reached = all(map(history.reaches, numbers)) and not _is_skipped(entry)
    return reached and min(numbers) > arrangement_of(history.state).changed


def may_undo(history: History, seat: Seat, entry: Entry) -> bool:
    if not _can_be_undone(history, entry):
        return False
    own = _owner(history, entry) == seat.id and entry.number > seat.handed_on
    if chair_of(history.state):
        return seat.is_host or own
    return seat.is_gm or (own and not _is_final(entry))


def _step_before(history: History, entry: Entry) -> int:
    """The entry that this one follows from or, for dice, the one in which they were declared."""
    if entry.cause:
        return entry.cause
    roll, number = (
        next((one.roll_id for one in entry.events if one.throws_dice), None),
        entry.number,
    )
    while roll and history.reaches(number - 1) and history.state_after(number - 1).has(roll):
        number -= 1
    return number if number < entry.number else 0


def _whole_action(history: History, entry: Entry) -> Entry:
    """Where Legendry runs the game, a roll, its choices and the answer are one action.

    This is its first entry. A friend's part in the roll, such as Help, is an action of its own.
    """
    while chair_of(history.state) and history.reaches(number := _step_before(history, entry)):
        earlier = history.entry(number)
        is_one = entry.automatic or earlier.seat == entry.seat
        if not (is_one and _can_be_undone(history, earlier)):
            break
        entry = earlier
    return entry


def _is_a_step_of(history: History, action: Entry, later: Entry) -> bool:
    """Whether an entry that depends on an action is only a part of it, and so goes unasked."""
    if not chair_of(history.state) or later.number <= action.number or later.seat != action.seat:
        return False
    only_continues = all(event.continues_action for event in later.events)
    return only_continues or _whole_action(history, later) is action


def _is_skipped(entry: Entry) -> bool:
    return any(event.skipped_by_undo for event in entry.events)


def _is_final(entry: Entry) -> bool:
    return any(event.final for event in entry.events)


def newest_action(history: History, seat: Seat) -> Entry | None:
    for entry in reversed(history.entries):
        chosen = (
            entry.seat == seat.id and entry.events and not (entry.automatic or _is_skipped(entry))
        )
        if chosen and entry.number not in history.undone:
            if history.reaches(entry.cause or 0) and all(
                one.continues_action for one in entry.events
            ):
                entry = history.entry(entry.cause or 0)
            entry = _whole_action(history, entry)
            return entry if may_undo(history, seat, entry) else None
    return None


def undo_of_automatic_step(history: History, entry: int) -> Undo | None:
    """The undo of the step that followed automatically from an entry, if there is such a step."""
    for later in history.entries[max(0, entry - history.settled) :]:
        if later.automatic and later.cause == entry and later.number not in history.undone:
            return Undo(entry=later.number)
    return None


def _with_descendants(history: History, numbers: set[int]) -> tuple[int, ...]:
    family: list[int] = []
    for entry in history.entries:
        standing = entry.number not in history.undone
        if standing and (entry.number in numbers or entry.cause in family):
            family.append(entry.number)
    return tuple(family)


def step_of(tap: str, place: int) -> str:
    """The id of one of a tap's commands."""
    return f"{tap}+{place}"


def as_one_action(tap: str, commands: Sequence[Command]) -> list[Command]:
    """Give several commands ids by which Undo knows to take them all back together."""
    return [command.but(id=step_of(tap, place)) for place, command in enumerate(commands)]


def _same_tap(history: History, entry: Entry) -> set[int]:
    tap, is_one_of_several, _place = entry.command.partition("+")
    others = history.entries if is_one_of_several else ()
    alike = (
        one for one in others if (one.seat, one.command.partition("+")[0]) == (entry.seat, tap)
    )
    return {one.number for one in alike if history.reaches(one.number)}


def _is_anothers_words(entry: Entry, view: View) -> bool:
    """Whether an entry holds someone else's typed words, which are undone only after asking."""
    return entry.seat != view.seat.id and any(event.spoken for event in entry.events)


def _target(history: History, seat: Seat, undo: Undo, reopens: bool) -> Entry:
    if undo.entry is None:
        undone_by = history.undone.get(undo.meant or 0)
        if undone_by and history.entry(undone_by).seat != seat.id:
            raise Refusal(_("That has already been taken back."))
        newest = newest_action(history, seat)
        if newest is None:
            raise Refusal(_("You have nothing to undo."))
        return newest
    too_old = _("Undo reaches back {count} entries, and no further.", count=UNDO_REACH)
    need(history.reaches(undo.entry), too_old)
    entry = history.entry(undo.entry)
    entry = entry if reopens else _whole_action(history, entry)
    need(all(map(history.reaches, (*entry.takes_back, *entry.puts_back))), too_old)
    need(reopens or may_undo(history, seat, entry), _("That is not yours to take back."))
    return entry


def decide_undo(
    history: History, view: View, undo: Undo, blank: Entry, reopens: bool = False
) -> Entry:
    """The entry that undoes an action.

    The log is folded again without the action, and any later entry that then fails depends on it.
    An undo that `reopens` an automatic step comes from the rules, so it is allowed whoever the step
    belongs to.
    """
    target = _target(history, view.seat, undo, reopens)
    taken = set(target.puts_back) if target.is_undo else {target.number}
    taken |= _same_tap(history, target)
    restored = tuple(number for number in target.takes_back if number in history.undone)
    need(restored or taken - set(history.undone), _("That has already been taken back."))
    still_undone = set(history.undone) - set(restored)
    gone = _("That cannot be put back: something that it relied on has gone.")
    need(not any(history.entry(number).cause in still_undone for number in restored), gone)

    dependents: list[Entry] = []
    while True:
        family = _with_descendants(history, taken | {later.number for later in dependents})
        entry = blank.but(takes_back=family, puts_back=restored)
        try:
            history.after([entry])
            break
        except Unmet as unmet:
            need(unmet.entry.number not in restored, gone)
            whole = unmet.entry if reopens else _whole_action(history, unmet.entry)
            dependents.append(unmet.entry if whole is target or whole in dependents else whole)

    actions = target, *dependents
    dependents = [
        later
        for later in dependents
        if not (later.automatic or any(_is_a_step_of(history, one, later) for one in actions))
    ]
    if chair_of(history.state) and not reopens:  # Nobody else is there to take them back.
        allowed = all(_can_be_undone(history, later) for later in dependents)
    else:
        allowed = all(may_undo(history, view.seat, later) for later in dependents) and (
            view.seat.is_gm or not any(_is_final(history.entry(n)) for n in family)
        )
    need(
        allowed,
        _("Something later depends on that, so only whoever runs the game can take it back."),
    )
    answers = (history.entry(number) for number in family if number not in taken)
    dependents += [
        one for one in answers if one not in dependents and _is_anothers_words(one, view)
    ]
    numbers = tuple(later.number for later in dependents)
    if not set(numbers) <= set(undo.also):
        names = [headline(later, view) for later in (target, *dependents)]
        raise Entangled(names, Undo(entry=target.number, also=numbers))
    return entry
