"""The cards beside the story: a hero, a person who is here, the scene, a clock and a handout.

For whoever runs the game the first three open, as a fold whose key is the thing's id.
"""

from legendry.rules.world.cast import CastMember
from legendry.rules.world.clocks import (
    Clock,
    PreparedClock,
    RemoveClock,
    StartClock,
    StartPreparedClock,
    TickClock,
)
from legendry.rules.world.handouts import Handout, ShowHandout
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Do,
    Group,
    Heading,
    flat,
    group,
    row,
    small,
)
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act, act_elsewhere
from legendry.words import _, later, shortened

PEOPLE_BESIDE = 6
PREPARED = 6


def _toggle(screen: TableScreen, id: str, button: Button) -> Button:
    is_open = id in screen.opened
    do = act(screen.unfold, key=id, on=not is_open)
    return button._replace(do=do, pressed=is_open, marks="fold")


def _tools(screen: TableScreen, id: str, more: Blocks = None) -> Group | None:
    """What whoever runs the game can do to a person or a place, while its card is open."""
    if not (screen.sitting.runs_the_game and id in screen.opened):
        return None
    tools = screens_of(screen.sitting.game.id).card_tools(screen, id)
    return group("card-tools", tools, more, label=screen.view.name(id), key="tools")


def hero(
    screen: TableScreen,
    id: str,
    do: Do | None,
    pressed: bool,
    note: Blocks,
    leave: Do | None = None,
) -> Group:
    """While it is pressed, the card holds the game master's tools. `leave` uncovers the story."""
    picture, screens = screen.sitting.picture(id), screens_of(screen.sitting.game.id)
    name, role = screen.view.name(id), screens.role(screen.view, id)
    face = (*flat(parts.face(picture)),)
    head: Blocks = group("head", face, group("words", Heading(name, level=3), small(role)))
    if do:
        head = Button(name, do, "head", role, pressed=pressed, inside=face)
    roll = Button(_("Roll for {name}", name=name), leave, "btn narrow")
    tools = _tools(screen, id, roll) if pressed else None
    style = f"hero {parts.colour(picture)}{' open' * bool(tools)}"
    return group(style, head, tools or screens.tracks(screen.view, id), note, key=id)


def _opening(
    screen: TableScreen, id: str, head: Button, more: Blocks = None
) -> tuple[Button, Group | None]:
    """A card's head, and its tools if they are out. For a Player the head leads to the Cast."""
    to_the_page = act_elsewhere(Navigation.open_page, thing=id)
    if not screen.sitting.runs_the_game:
        return head._replace(do=to_the_page), None
    link = Button(_("Open in the Cast"), to_the_page, "more")
    return _toggle(screen, id, head), _tools(screen, id, (more, link))


def person_here(screen: TableScreen, npc: CastMember) -> Group:
    face = (*flat(parts.face(screen.sitting.picture(npc.id))),)
    about = _("Not met yet") if npc.hidden else shortened(str(npc.about))
    button = Button(screen.view.name(npc.id), None, "head", about, inside=face)
    head, tools = _opening(screen, npc.id, button)
    return group(
        "card npc private" if npc.hidden else "card npc",
        head,
        None if tools else screens_of(screen.sitting.game.id).tracks(screen.view, npc.id),
        parts.secret(npc.notes),
        tools,
        key=npc.id,
    )


def scene(screen: TableScreen, id: str) -> Group:
    """The place or the Scene with its secret, for whoever runs the game."""
    thing = screen.view.thing(id)
    button = Button(screen.view.name(id), style="head", icon="scene")
    secret = parts.secret(getattr(thing, "notes", ""))
    title = _("Change the secret") if secret else _("Write a secret")
    editing = screen.fold(title, "secret", lambda: screen.editor(thing, "notes"))
    head, tools = _opening(screen, id, button, editing)
    return group("card npc", head, secret, tools, key=id)


def clocks(screen: TableScreen) -> Blocks:
    def card(clock: Clock) -> Group:
        name = screen.view.name(clock.id)
        done = _("{filled} of {of}", filled=clock.progress, of=clock.steps)
        words = group("words", Heading(name, level=3), small(done))
        tick = screen.icon("plus", _("Advance “{name}”", name=name), TickClock(clock=clock.id))
        away = screen.icon("close", _("Put “{name}” away", name=name), RemoveClock(clock=clock.id))
        return group(
            "card dial", parts.clock(clock.progress, clock.steps), words, tick or away, key=clock.id
        )

    every = screen.view.all(Clock)
    return parts.heading(_("Clocks"), _("Everyone sees these"), "eye") if every else None, map(
        card, every
    )


def clock_tools(screen: TableScreen) -> Blocks:
    def edit(clock: Clock) -> Blocks:
        away = screen.button(_("Put it away"), RemoveClock(clock=clock.id))
        return screen.fold(
            screen.view.name(clock.id), clock.id, lambda: (screen.editor(clock), away)
        )

    def waiting(clock: PreparedClock) -> Blocks:
        def tools() -> Blocks:
            start = StartPreparedClock(prepared_clock=clock.id)
            return screen.editor(clock), row(
                screen.button(_("Start it"), start, style="btn main"),
                screen.button(_("Put it away"), RemoveClock(clock=clock.id)),
            )

        name = _("{name} (not started)", name=screen.view.name(clock.id))
        return screen.fold(name, clock.id, tools, closes=True)

    def fields() -> Blocks:
        return parts.text(_("Name"), "name", later("Dawn comes")), parts.number(
            _("Steps"), "steps", 6
        )

    new = screen.folded_form(_("New countdown clock"), _("Start it"), screen.do(StartClock), fields)
    prepared = screen.first_few("clocks", screen.view.all(PreparedClock), waiting, PREPARED)
    return map(edit, screen.view.all(Clock)), prepared, new


def next_handout(screen: TableScreen) -> Blocks:
    handout = next((one for one in screen.view.all(Handout) if not one.shown_to), None)
    if handout is None:
        return None
    name = screen.view.name(handout.id)
    show = screen.button(
        _("Show everyone"), ShowHandout(handout=handout.id), style="btn main", about=name
    )
    card = group(
        "card unshown",
        parts.face(screen.sitting.picture(handout.id), "paper"),
        group("stack", Heading(name, level=3), show),
    )
    return parts.heading(_("Handout"), _("Not shown yet"), "lock"), card
