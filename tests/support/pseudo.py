"""A made-up language in which anything that missed the catalogue stands out as plain ASCII."""

import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from string import ascii_letters
from unittest.mock import patch

from legendry.cli.catalogue import shipped_content
from legendry.words import Translated
from legendry.words.extraction import extract

FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}


@cache
def every_message():
    return extract(shipped_content())


def pseudo(text):
    pieces = re.split(r"(\{pronouns:|\{[^}]*\})", text)
    return "".join(part if part.startswith("{") else part.translate(FULL_WIDTH) for part in pieces)


class Pseudo(NullTranslations):
    """Translates what the extractor finds, and nothing else."""

    def __init__(self):
        super().__init__()
        self.known = every_message()

    def pgettext(self, context, message):
        return pseudo(message) if (message, context) in self.known else message

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, count):
        return pseudo(many) if ((one, many), None) in self.known else many


@contextmanager
def spoken():
    catalogue = Pseudo()
    with (
        patch("legendry.words.catalogue._translations", lambda language: catalogue),
        patch.object(Translated, "for_pronouns", lambda text, pronouns: pseudo(text.source)),
    ):
        yield
