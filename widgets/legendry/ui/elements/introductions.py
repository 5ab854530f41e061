"""The rounds in which new heroes are introduced, and tied to one another."""

from collections.abc import Iterator, Sequence

from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.backstory import AnswerBackstory, FinishIntroduction, NextRound
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.ties.oaths import oaths_of
from legendry.rules.elements.ties.respect import Respect
from legendry.rules.elements.world.cast import npcs_here
from legendry.ui.elements import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Group, Heading, Para, group, row, small
from legendry.ui.shared.setup_steps import portrait
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, listed

TIES = 4
"""The newest Oaths, and the newest Respects, that show under a newcomer."""


def _backstory(screen: TableScreen, hero: Character) -> Iterator[Blocks]:
    others = [one for one in (*party(screen.view), *npcs_here(screen.view)) if one.id != hero.id]
    if not others:
        yield Para(_("Backstory needs someone else. Add someone to the scene."), "soft")
        return
    name = screen.view.name(hero.id)
    whom = {
        "oath": _("To whom"),
        "respects": _("Whom {name} Respects", name=name),
        "respected": _("Who Respects {name}", name=name),
    }
    for place, tie in enumerate(hero.playbook.backstory):
        done, form = place in hero.answered, None
        if screen.seat.plays(hero.id) and (tie.repeats or not done):
            oath = parts.text(_("The Oath"), "text", tie.example) if tie.kind == "oath" else None
            do = screen.do(AnswerBackstory, "backstory", character=hero.id, tie=place)
            form = screen.form(
                _("Swear it") if oath else _("Add Respect"),
                do,
                screen.picker(whom[tie.kind], "other", others),
                oath,
            )
        yield group(
            "stack",
            Para("", label=f"{'✓ ' * done}{tie.text}"),
            form,
            key=str(place),
            label=f"{name}: {tie.text}",
        )


def _newcomer(screen: TableScreen, hero: Character, rounds: Sequence[int]) -> Group:
    view, id = screen.view, hero.id
    look = _("Look: {look}.", look=", ".join(map(str, hero.look))) if hero.look else ""
    chakras = _("Chakras: {chakras}.", chakras=listed(map(str, hero.chakras)))
    described = (
        Para(f"{look} {chakras}"),
        small(_("The MC might ask: where do you call home, and why did you leave it?")),
    )
    respect = [one for one in view.all(Respect) if id in (one.giver, one.receiver)][-TIES:]
    ties = [
        *(pieces.oath_line(view, one) for one in oaths_of(view, id)[-TIES:]),
        *(
            _(
                "{giver} Respects {receiver}",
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
        portrait(screen, id, str(hero.playbook.name)),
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
    yield Heading(RULES.name("introductions"))
    yield (Para(screen.say(texts[n - 1].text), rule="introductions") for n in rounds)
    own_first = sorted(heroes, key=lambda hero: hero.id not in screen.seat.characters)
    at_once = 1 if now.session else len(heroes)
    yield screen.first_few(
        "newcomers", own_first, lambda hero: _newcomer(screen, hero, rounds), at_once
    )
    if not now.session:
        label = _("Next round") if now.round < len(texts) else _("Start the first session")
        yield row(screen.button(label, NextRound(), "introductions", "btn main big"))
