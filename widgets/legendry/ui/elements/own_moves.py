"""A hero's own moves and Gear, and entering a move from the book."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.elements.heroes.counters import AddCounter, Counter, counter_named
from legendry.rules.elements.heroes.known_moves import (
    ForgetMove,
    KnownMove,
    WriteMove,
    known_moves,
    sub_playbook_names,
)
from legendry.rules.elements.heroes.using import UseMove
from legendry.ui.elements import pieces, tracks
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Check,
    Field,
    Group,
    Para,
    Select,
    group,
    label,
    options,
    small,
)
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, later


def _fields(screen: TableScreen, hero: Character, known: KnownMove | None) -> Iterator[Blocks]:
    """The boxes for a move. Only the name is filled in, so no example becomes a rule unread."""
    move = known.move if known else None
    subs = sub_playbook_names(screen.view)
    sources = dict.fromkeys(
        filter(None, map(str, (known.source if known else "", hero.playbook.name, *subs)))
    )
    yield parts.text(
        _("Name of the move"), "name", move.name if move else later("Vanish in the Crowd")
    )
    yield parts.text(
        _("When it applies"),
        "trigger",
        move.text if move else "",
        _("You slip away among strangers."),
        "long",
    )
    stat = Select(
        _("Stat"),
        "stat",
        options([("", _("No stat")), *pieces.stat_names()]),
        (move.stat or "") if move else "fluid",
    )
    yield group(
        "fields",
        stat,
        Select(_("Where it comes from"), "source", options((one, one) for one in sources)),
    )
    yield Check(_("Made against someone"), "aimed", bool(move and move.aimed))
    yield parts.lines(_("Options"), "options", (one.text for one in move.options) if move else ())
    for tier, hint in (("full", _("You are gone.")), ("partial", _("You are gone, at a price."))):
        outcome, name = getattr(move, tier, None), RULES.name(tier)
        yield Field(
            _("On {tier}", tier=name), tier, str(outcome.text) if outcome else "", hint, "long"
        )
        yield parts.number(
            _("Options to choose on {tier}", tier=name),
            f"{tier}_picks",
            outcome.choose if outcome else 0,
        )
    yield small(_("With no stat and no text for either result, it is not rolled."))


def _use(screen: TableScreen, hero: Character, known: KnownMove, counter: Counter | None) -> Blocks:
    """The button for a move that is told aloud."""
    if known.move.rolled or not (hero.playing and screen.seat.plays(hero.id)):
        return None
    spends = _("{counter}: spends one", counter=counter.name) if counter else ""
    name = _("Use {move}", move=known.move.name)
    use = screen.offer(name, spends, UseMove(known=known.id), style="btn use-move")
    return screen.leading_to_the_story(use)


def _known(screen: TableScreen, hero: Character, known: KnownMove) -> Group:
    def contents() -> Blocks:
        do = screen.do(WriteMove, character=hero.id, known=known.id)
        own = known.move.id == known.id and screen.seat.plays(hero.id)
        rewrite = (
            screen.folded_form(
                _("Rewrite"),
                _("Save the move"),
                do,
                partial(_fields, screen, hero, known),
                f"rewrite {known.id}",
            )
            if own
            else None
        )
        forget = screen.button(
            _("Remove this move"), ForgetMove(known=known.id), style="more", about=name
        )
        return (
            small(str(known.source)),
            pieces.outcomes(known.move),
            group("folds", rewrite, forget),
        )

    name = str(known.move.name)
    counter = counter_named(screen.view, hero.id, known.move.counter)
    return group(
        "entry",
        screen.fold(name, known.id, contents, "titled"),
        Para(screen.say(known.move.text), "typed"),
        small(pieces.how_it_is_used(known.move)),
        tracks.counter(screen, counter) if counter else None,
        _use(screen, hero, known, counter),
        key=known.id,
    )


def moves_and_gear(screen: TableScreen, hero: Character) -> Iterator[Blocks]:
    yield label(_("Moves and Gear"))
    yield (_known(screen, hero, known) for known in known_moves(screen.view, hero.id))
    for title, items in (
        (_("Look"), hero.look),
        (RULES.name("gear"), hero.gear),
        (RULES.name("improvement"), hero.gains),
    ):
        yield Para(", ".join(map(str, items)), "typed", f"{title}:") if items else None
    if screen.seat.plays(hero.id):
        write = screen.do(WriteMove, "playbook-moves sub-playbooks", character=hero.id)
        counts = parts.text(_("What it counts"), "name", later("Focus"))
        yield group(
            "folds",
            screen.folded_form(
                _("Enter a move"), _("Save the move"), write, partial(_fields, screen, hero, None)
            ),
            screen.folded_form(
                _("Add a counter"),
                _("Add it"),
                screen.do(AddCounter, character=hero.id),
                lambda: counts,
            ),
            screen.button(
                _("Add 1 Chi that a move gave you"), GainChi(character=hero.id), "chi", "more"
            ),
        )
