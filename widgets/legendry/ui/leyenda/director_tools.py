"""The Director's tools: moves, goals, secrets and the table's own settings."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.leyenda.book import RULES, DirectorsMove
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import current_scene, unused_prompts
from legendry.rules.leyenda.roles.chorus import CHORUS, AddChorusSeat, ShareChorus
from legendry.rules.leyenda.roles.directing import MakeMove
from legendry.rules.leyenda.roles.prompts import move_cue, move_cues
from legendry.rules.leyenda.tests.intents import AddIntentClass, OwnClass
from legendry.rules.leyenda.tests.own_classes import RemoveIntentClass
from legendry.rules.seats import seat_name
from legendry.rules.state import Seat
from legendry.ui.leyenda import pieces
from legendry.ui.leyenda.questions import asking_the_chorus
from legendry.ui.leyenda.scenario import scenario_editor
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Group, Para, group, label, row, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act
from legendry.words import Text, _, later, phrased


def _move(screen: TableScreen, move: DirectorsMove, cue: Text = "") -> Group:
    cue = cue or move_cue(screen.view, move.id, screen.skipped)
    do = screen.do(MakeMove, f"{move.id} what-do-you-do", move=move.id)
    words = partial(parts.text, _("What happens"), "text", cue, kind="long")
    make = screen.folded_form(
        _("Make this move"), _("Say it, and ask “What do you do?”"), do, words, move.id
    )
    about = Para(screen.say(move.text), "small", f"{move.name}.", rule=move.id)
    return group(
        "card stack",
        about,
        Para(screen.say(cue), "quote typed"),
        make if current_scene(screen.view) else None,
        key=move.id,
        data={"data-suggested-move": move.id},
    )


def _first_move(screen: TableScreen) -> tuple[DirectorsMove, Text]:
    """The move that suits the moment best. One that is being written stays, whatever is rolled."""
    cues = move_cues(screen.view)
    if "moves" not in screen.opened:
        cues = [cue for cue in cues if cue.occasion in screen.opened] or cues
    cue = cues[screen.skipped % len(cues)]
    return RULES.get(DirectorsMove, cue.occasion), cue.text


def behind_the_screen(screen: TableScreen) -> Iterator[Blocks]:
    view, now = screen.view, legend(screen.view)
    if not now.scenario:
        return
    moves = RULES.all(DirectorsMove)
    first, cue = _first_move(screen)
    yield group(
        "split",
        label(_("A move to make")),
        Button(_("Other ideas"), act(screen.other_ideas), "more", marks="repeats"),
    )
    yield _move(screen, first, cue)
    prompts = [Para(str(one.about), "typed", f"{one.name}.") for one in unused_prompts(view)]
    yield group(
        "folds",
        screen.fold(
            _("All your moves"),
            "moves",
            lambda: (_move(screen, one) for one in moves if one is not first),
        ),
        screen.fold(_("What is really going on"), "secrets", lambda: screen.editor(now, "secrets")),
        screen.fold(
            _("Scenes to come"),
            "prompts",
            lambda: (
                prompts
                or Para(
                    _("You have used them all. One of your moves can open a Scene too."), "soft"
                )
            ),
        ),
        screen.fold(
            _("Chorus and Principles"),
            "principles",
            lambda: (asking_the_chorus(screen), pieces.principles(view)),
        ),
        pieces.goals(screen, "director"),
    )


def at_a_glance(screen: TableScreen) -> Blocks:
    now = legend(screen.view)
    return (
        (
            label(_("Principles of {community}", community=now.community)),
            pieces.principles(screen.view),
        )
        if now.scenario
        else None
    )


def _sharing(screen: TableScreen) -> Iterator[Blocks]:
    view = screen.view
    yield small(screen.say(RULES["multiple-roles"].text))
    yield row(
        Button(
            seat_name(view, seat),
            screen.do(ShareChorus, "multiple-roles", seat=seat.id, holds=CHORUS not in seat.roles),
            "pill",
            pressed=CHORUS in seat.roles,
        )
        for seat in view.all(Seat)
    )
    number = 1 + sum(bool(seat.name) and not seat.is_gm for seat in view.all(Seat))
    name = phrased(later("Chorus {number}"), number=str(number))
    yield screen.form(
        _("Add a Chorus seat"),
        screen.do(AddChorusSeat, "chorus-on-chorus"),
        parts.text(_("Name"), "name", name),
    )


def _classes(screen: TableScreen) -> Iterator[Blocks]:
    for own in screen.view.all(OwnClass):
        if not own.removed:
            yield (
                screen.editor(own),
                row(
                    screen.button(
                        _("Remove"), RemoveIntentClass(intent_class=own.id), about=str(own.name)
                    )
                ),
            )
    name = parts.text(
        _("A new Class, for Intents that fit none of these"), "name", later("Discover")
    )
    yield screen.form(_("Add the Class"), screen.do(AddIntentClass), name)


def settings(screen: TableScreen) -> Iterator[Blocks]:
    if legend(screen.view).scenario:
        yield screen.fold(_("Who shares the Chorus"), "chorus", lambda: _sharing(screen))
        yield screen.fold(_("Intent Classes"), "classes", lambda: _classes(screen))
        yield (
            screen.fold(_("Edit the Scenario"), "scenario", lambda: scenario_editor(screen))
            if screen.sitting.runs_the_game
            else None
        )
