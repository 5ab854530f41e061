"""A made-up language in which anything that missed the catalogue stands out as plain ASCII."""

import re
from string import ascii_letters

from babel.messages.mofile import write_mo

from legendry.rules.game import GAMES, load_game
from legendry.words.extraction import extract

FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}


def pseudo(text):
    pieces = re.split(r"(\{[^}]*\})", text)
    return "".join(
        piece if piece.startswith("{") else piece.translate(FULL_WIDTH) for piece in pieces
    )


def install(folder, language):
    catalogue = extract(load_game(game).wording() for game in GAMES)
    for message in catalogue:
        if message.id:
            plural = message.pluralizable
            message.string = tuple(map(pseudo, message.id)) if plural else pseudo(message.id)
    path = folder / language / "LC_MESSAGES" / "legendry.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
