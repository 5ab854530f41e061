"""The rounds in which new heroes are introduced, and tied to one another."""

from collections.abc import Iterator, Sequence
from functools import partial

from legendry.rules.chair.chair import chair_of
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.backstory import AnswerBackstory, FinishIntroduction, NextRound
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.ties.oaths import oaths_of
from legendry.rules.elements.ties.respect import Respect
from legendry.rules.elements.world.cast import npcs_here
from legendry.rules.state import Thing, View
from legendry.ui.elements import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Group, Heading, Para, group, row, small
from legendry.ui.shared.setup_steps import leading, portrait
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, listed

TIES = 4
"""The newest Oaths, and the newest Respects, that show under a newcomer."""


def _answering(screen: TableScreen, hero: Character, place: int, others: Sequence[Thing]) -> Group:
    tie, name = hero.playbook.backstory[place], screen.view.name(hero.id)
    whom = {
        "oath": _("To whom"),
        "respects": _("Whom {name} Respects", name=name),
        "respected": _("Who Respects {name}", name=name),
    }
    oath = parts.text(_("The Oath"), "text", tie.example) if tie.kind == "oath" else None
    form = screen.form(
        _("Swear it") if oath else _("Add Respect"),
        screen.do(AnswerBackstory, "backstory", character=hero.id, tie=place),
        screen.picker(whom[tie.kind], "other", others),
        oath,
    )
    return form if screen.seat.is_gm else leading(form)  # The MC's next step is the next round.


def _backstory(screen: TableScreen, hero: Character) -> Iterator[Blocks]:
    """The first question that is unanswered, and then the rest, each folded."""
    others = [one for one in (*party(screen.view), *npcs_here(screen.view)) if one.id != hero.id]
    if not others:
        yield Para(_("Backstory needs someone else. Add someone to the scene."), "soft")
        return
    ties, plays = hero.playbook.backstory, screen.seat.plays(hero.id)
    places = sorted(range(len(ties)), key=lambda place: place in hero.answered)
    if plays and not screen.seat.is_gm and all(place in hero.answered for place in places):
        yield None if campaign(screen.view).session else waiting_to_begin(screen.view)
    for place in places:
        tie, done = ties[place], place in hero.answered
        words, form = f"{'✓ ' * done}{tie.text}", partial(_answering, screen, hero, place, others)
        if not plays or (done and not tie.repeats):
            shown: Blocks = small(words)
        elif place == places[0] and not done:
            shown = Para("", label=words), form()
        else:
            shown = screen.fold(words, f"{hero.id} {place}", form, closes=True)
        label = f"{screen.view.name(hero.id)}: {tie.text}"
        yield group("stack", shown, key=str(place), label=label)


def _newcomer(screen: TableScreen, hero: Character, rounds: Sequence[int]) -> Group:
    view, id = screen.view, hero.id
    look = _("Look: {look}.", look=", ".join(map(str, hero.look))) if hero.look else ""
    chakras = _("Chakras: {chakras}.", chakras=listed(map(str, hero.chakras)))
    described = (
        Para(f"{look} {chakras}"),
        small(
            _("Where do you call home, and why did you leave it?")
            if chair_of(screen.view)
            else _("The MC might ask: where do you call home, and why did you leave it?")
        ),
    )
    respect = [one for one in view.all(Respect) if id in (one.giver, one.receiver)][-TIES:]
    ties = [
        *(pieces.oath_line(view, one) for one in oaths_of(view, id)[-TIES:]),
        *(
            _(
                "Respect from {giver} for {receiver}",
                giver=view.name(one.giver),
                receiver=view.name(one.receiver),
            )
            for one in respect
        ),
    ]
    finish = (
        screen.button(
            _("{name} is introduced", name=view.name(id)),
            FinishIntroduction(character=id),
            style="btn main",
        )
        if rounds[1:]
        else None
    )
    return group(
        "stack entry",
        portrait(screen, id, str(hero.playbook.name), needed=3 not in rounds),
        Para(str(hero.playbook.introduction), "quote") if 1 in rounds else None,
        described if 2 in rounds else None,
        _backstory(screen, hero) if 3 in rounds else None,
        row(Para(text, "chip") for text in ties),
        row(finish),
        key=id,
    )


def introductions(screen: TableScreen, heroes: Sequence[Character]) -> Iterator[Blocks]:
    """The card for the current round. Someone who joins late gets every round at once."""
    now, texts = campaign(screen.view), RULES["introductions"].choices
    rounds = range(1, len(texts) + 1) if now.session else [now.round]
    if not now.session:
        yield parts.steps(
            [_("Round {number}", number=n + 1) for n in range(len(texts))], now.round - 1
        )
    yield Heading(RULES.name("introductions"), "spare" * (not now.session))
    own = [hero for hero in heroes if hero.id in screen.seat.characters]
    for n in rounds:  # On a phone, a Backstory question needs the room and explains itself.
        style = "spare" if own and n == len(texts) else "instruction"
        yield Para(screen.say(texts[n - 1].text), style, rule="introductions")
    at_once = 1 if now.session else len(own or heroes)
    yield screen.first_few(
        "newcomers",
        [*own, *(hero for hero in heroes if hero not in own)],
        lambda hero: _newcomer(screen, hero, rounds),
        at_once,
    )


def next_round(screen: TableScreen) -> Button | None:
    is_last = campaign(screen.view).round >= len(RULES["introductions"].choices)
    label = _("Start the first session") if is_last else _("Next round")
    return screen.button(label, NextRound(), "introductions", "btn main")


def waiting_to_begin(view: View) -> Blocks:
    """Says who will start the story. Where Legendry runs the game, that is the host."""
    return parts.waiting_for(_("the host") if chair_of(view) else _("the MC"))
