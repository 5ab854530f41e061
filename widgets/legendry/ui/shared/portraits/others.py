"""A row of other pictures for a person or a place, each of which is taken with one tap."""

from legendry import art
from legendry.look.pictures import Picture, kind_of, part_name
from legendry.rules.state import Thing
from legendry.rules.world.appearance import SetAppearance, picture_words
from legendry.ui.shared.blocks import Button, Group, Image, group
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def other_pictures(screen: TableScreen, thing: Thing, shown: str) -> Group | None:
    """`shown` is the code of the picture that the thing has now."""
    kind, (name, about) = kind_of(thing), picture_words(thing)
    main_part = next(iter(art.options(kind)))

    def offer(number: int, chosen: dict[str, str]) -> Button:
        code = art.pick(kind, thing.id, name, about, chosen)
        subject = part_name(f"{main_part}.{chosen[main_part]}")
        return Button(
            subject,
            screen.sends(SetAppearance(thing=thing.id, chosen=chosen)),
            style="other-picture",
            pressed=code == shown,
            inside=(Image(Picture(code), f"other-{kind}"),),
            name=_("Use picture {number}: {subject}", number=number, subject=subject),
        )

    choices = enumerate(art.alternatives(kind, name, about), start=1)
    return group("other-pictures", (offer(*choice) for choice in choices))
