"""Making a hero, a step at a time."""

from collections.abc import Sequence

from legendry import art
from legendry.look.pictures import face_picture
from legendry.rules.elements.book import RULES, STATS
from legendry.rules.elements.heroes.characters import STEPS, Character
from legendry.rules.elements.heroes.creation import (
    ChooseChakras,
    ChooseGear,
    ChooseLook,
    ChooseMoves,
    ChooseStats,
    StepBack,
)
from legendry.rules.elements.heroes.known_moves import moves_to_learn
from legendry.rules.elements.heroes.ready_heroes import PlayReadyHero, ready_hero
from legendry.ui.elements import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Choices,
    Do,
    Group,
    Para,
    flat,
    group,
    options,
    row,
    small,
)
from legendry.ui.shared.portraits.pronouns import pronouns_field
from legendry.ui.shared.setup_steps import creation_card, name_field
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import Text, _, ngettext, signed


def _or_own_words(
    screen: TableScreen, hero: Character, name: str, picks: Blocks, own: Blocks
) -> Blocks:
    """A playbook's lists, which a button swaps for a box to write in."""
    key = f"own {name} {hero.id}"
    writes = key in screen.opened
    label = _("Pick from the list instead") if writes else _("Write your own")
    return own if writes else picks, row(screen.toggle(Button(label, style="more"), key))


def _lists(
    screen: TableScreen,
    hero: Character,
    title: str,
    name: str,
    offered: Sequence[Sequence[Text]],
    chosen: Sequence[Text],
) -> Blocks:
    own = parts.lines(title, name, chosen)
    if hero.playbook.by_hand or not offered:
        return own
    picks = (
        parts.one_of(
            _("{list}, choice {number}", list=title, number=n), f"{name}[{n}]", items, chosen
        )
        for n, items in enumerate(offered, 1)
    )
    return _or_own_words(screen, hero, name, picks, own)


def _chakras(screen: TableScreen, hero: Character) -> Blocks:
    book, count = hero.playbook, RULES.number("chakras", "count")
    about = Para(RULES.say(RULES["chakras"].text), "instruction")
    own = parts.lines(RULES.name("chakras"), "chakras", hero.chakras)
    if book.by_hand or len(book.chakras) < count:
        return about, own
    legend = ngettext("Choose {count} Chakra.", "Choose {count} different Chakras.", count)
    picks = parts.one_of(legend, "chakras[]", book.chakras, hero.chakras, many=True)
    return _or_own_words(screen, hero, "chakras", picks, own), about


def _stats(hero: Character) -> Blocks:
    book = hero.playbook
    fields: Blocks = group(
        "fields",
        (
            parts.number(RULES.name(stat), f"stats.{stat}", value)
            for stat, value in hero.stats.items()
        ),
    )
    if book.stats and not book.by_hand:
        arrays = (
            ", ".join(f"{RULES.name(stat)} {signed(value)}" for stat, value in one.items())
            for one in book.stats
        )
        picked = book.stats.index(hero.stats) if hero.stats in book.stats else 0
        fields = Choices(
            _("Choose your stats"), "array", options(enumerate(arrays)), (str(picked),), "tall"
        )
    meanings = (
        Para(RULES.say(RULES[stat].text), "small", f"{RULES.name(stat)}.") for stat in STATS
    )
    return (
        fields,
        group("", meanings),
        parts.number(_("Maximum Fortune (spend it to avoid a Tag)"), "fortune", hero.max_fortune),
    )


def _moves(screen: TableScreen, hero: Character) -> Blocks:
    book = hero.playbook
    warning = (
        None
        if any(hero.stats.values())
        else Para(_("Every stat is still 0. Go Back to type in those from the book."), "prompt")
    )
    if not book.moves:
        return warning, Para(
            _(
                "Everyone has the basic moves. Enter those of your playbook on your sheet, under"
                " Moves and Gear."
            )
        )
    if not book.starting_moves:
        return warning, Para(
            _(
                "Everyone has the basic moves. Those of your playbook are learned later, as"
                " Improvements."
            )
        )
    offered = moves_to_learn(screen.view, hero).values()
    return warning, pieces.moves_offered(
        pieces.picks(book.starting_moves, False),
        "moves[]",
        ((move, source.name if source.sub else "") for source, move in offered),
        (move.id for move in book.moves[: book.starting_moves]),
        book.starting_moves > 1,
    )


def _ready_made(screen: TableScreen, hero: Character, source: str) -> Blocks:
    """The button that finishes a character as their playbook's ready-made hero."""
    ready = ready_hero(screen.view, hero)
    if ready is None:
        return None
    picture = screen.sitting.picture(hero.id)
    if ready.portrait:
        picture = face_picture(art.pick("face", hero.id, "", chosen=ready.portrait))
    return Button(
        _("Play as {name}", name=ready.name),
        screen.do(PlayReadyHero, character=hero.id),
        "offer playbook",
        source,
        inside=(*flat(parts.face(picture)),),
    ), small(_("Or make a hero of your own:"))


def _step(screen: TableScreen, hero: Character) -> tuple[Do, Blocks]:
    id, book = hero.id, hero.playbook
    match hero.stage:
        case "look":
            return screen.do(ChooseLook, "look", character=id), (
                name_field(screen, hero.name),
                _lists(screen, hero, _("Look"), "look", book.looks, hero.look),
                pronouns_field(hero),
            )
        case "chakras":
            return screen.do(ChooseChakras, "chakras", character=id), _chakras(screen, hero)
        case "gear":
            return screen.do(ChooseGear, "gear", character=id), _lists(
                screen, hero, RULES.name("gear"), "gear", book.gear, hero.gear
            )
        case "stats":
            return screen.do(ChooseStats, "stat-array", character=id), _stats(hero)
    return screen.do(ChooseMoves, "playbook-moves", character=id), _moves(screen, hero)


def creation(screen: TableScreen, hero: Character) -> Group:
    book, place = hero.playbook, STEPS.index(hero.stage)
    source = _("{playbook}, one of Legendry's own playbooks.", playbook=book.name)
    if book.by_hand:
        source = _(
            "{playbook}, from the book: type in what you choose there, over these examples.",
            playbook=book.name,
        )
    elif isinstance(book.name, str):
        source = _("{playbook}, from a pack.", playbook=book.name)
    back = Button(
        _("Back") if place else _("Another playbook"), screen.do(StepBack, character=hero.id)
    )
    submit = (
        _("Finish {name}", name=screen.view.name(hero.id)) if hero.stage == STEPS[-1] else _("Next")
    )
    names = [_("Look"), RULES.name("chakras"), RULES.name("gear"), RULES.name("stats"), _("Moves")]
    return creation_card(
        screen,
        hero.id,
        source,
        names,
        place,
        screen.form(submit, *_step(screen, hero), beside=back),
        None if place else _ready_made(screen, hero, source),
    )
