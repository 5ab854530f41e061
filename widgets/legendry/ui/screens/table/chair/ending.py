"""The end of a story: what the players did, how many endings are left, and what to do next."""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice

from legendry.rules.adventure.replies import Reply
from legendry.rules.adventure.script import EndingReached, Finale
from legendry.rules.chair.chair import Attempted, offers_of
from legendry.rules.refusal import Refusal
from legendry.rules.state import DISPLAY
from legendry.table import Table
from legendry.table.current_log import newest_first
from legendry.table.folder import saved_tables
from legendry.table.story.feed import Line, Teller
from legendry.ui.screens.table.chair.passages import without_the_setup
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Group, Heading, Para, Pips, group, label, some
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act_elsewhere
from legendry.words import _, ngettext

OTHER_RUNS = 12
"""How many of the host's other tables are read for their endings, the latest first."""
MOST_ENTRIES = 600
"""How far back the list of what the players did goes."""


def _endings_elsewhere(screen: TableScreen) -> Iterator[str]:
    """The endings of the host's other runs. A run is known by its game and its title."""
    table, folder = screen.sitting.table, screen.context.visit.venue.folder
    if not (screen.seat.is_host and table.path):
        return
    runs = (
        one
        for one in saved_tables(folder)
        if one.id != table.id
        and one.cover == table.game.cover
        and (str(one.title).startswith(table.title) or table.title.startswith(str(one.title)))
    )
    for run in islice(runs, OTHER_RUNS):
        with suppress(Refusal), closing(Table.read(run.id, data_dir=folder)) as other:
            yield from (str(finale.name) for finale in other.state.all(Finale))


def _endings_found(screen: TableScreen, finale: Finale) -> Blocks:
    total = offers_of(screen.view).endings
    if total < 2:
        return None
    found = min(total, len({str(finale.name), *_endings_elsewhere(screen)}))
    words = _("You found {found} of {count} endings.", found=found, count=total)
    left = (
        ngettext("{count} is still out there.", "{count} are still out there.", total - found)
        if found < total
        else _("That is all of them!")
    )
    marks = group("", Pips(words, found, total, "diamonds"), data={"aria-hidden": "true"})
    return group("endings-found", marks, Para(left, label=words))


def _whole_story(sitting: Sitting) -> list[Line]:
    history = sitting.history
    teller = Teller(sitting.game, sitting.view, history.state.seen_by(DISPLAY))
    teller.move_to(history, sitting.view)
    entries = [*islice(newest_first(sitting.table, history, history.newest), MOST_ENTRIES)]
    return without_the_setup(teller.lines(entries[::-1], headed=False))


def _path_taken(sitting: Sitting) -> Group:
    """Each scene in which something was tried, with what was tried and how it went."""
    scenes: list[tuple[str, list[Group]]] = [("", [])]
    rolling: dict[str, Line] = {}
    several = len(sitting.game.characters(sitting.view)) > 1

    def deed(line: Line, verdict: Blocks = None) -> Group:
        who = line.told.label if several else ""
        return group("deed", Para(line.told.text, label=who, formatted=True), verdict, key=line.key)

    for line in _whole_story(sitting):
        deeds = scenes[-1][1]
        if isinstance(line.event, EndingReached):
            break
        if line.told.form == "scene":
            scenes.append((line.told.label, []))
            rolling = {}
        elif isinstance(line.event, Attempted):
            rolling[line.event.character] = line
            deeds.append(deed(line))
        elif line.roll and (tried := rolling.pop(line.roll.who, None)):
            verdict = Para(line.roll.verdict, f"chip {line.roll.tone}")
            deeds[:] = [deed(tried, verdict) if one.key == tried.key else one for one in deeds]
    steps = (group("", Para(name, "where"), deeds, tag="li") for name, deeds in scenes if deeds)
    return group("path", steps, tag="ol")


def ending_page(screen: TableScreen) -> Group:
    """The last thing in the feed. It reads the whole log, so the caller keeps it."""
    sitting, view = screen.sitting, screen.view
    finale, path = view.all(Finale)[-1], _path_taken(sitting)
    answers = [
        group("", Para(str(one.question), "asks", formatted=True), Para(str(one.text), "typed"))
        for one in view.all(Reply)
    ]
    return group(
        "the-end",
        group(
            "last-picture on-art",
            parts.face(sitting.picture(finale.id), "art"),
            Heading(_("The end")),
            Para(str(finale.name), "its-name"),
        ),
        _endings_found(screen, finale),
        group("stack", label(_("What you did")), path) if path.blocks else None,
        group("stack", label(_("What you answered")), answers) if answers else None,
        some("stack", screens_of(sitting.game.id).chair.stood_for(view)),
        tag="section",
        key="the-end",
    )


def what_next(screen: TableScreen) -> Blocks:
    """Only the host has tables of their own to start."""
    read = Button(
        _("Read and share the chronicle"),
        act_elsewhere(Navigation.show_tab, tab="chronicle"),
        "way gold",
        _("Your whole story, as a book"),
    )
    again = Button(_("Play it again"), act_elsewhere(Navigation.play_again))
    friends = Button(_("Play with friends"), act_elsewhere(Navigation.play_with_friends))
    can_start = screen.seat.is_host and not (screen.sitting.alone or screen.sitting.practice)
    return read, group("else", again, friends) if can_start else None
