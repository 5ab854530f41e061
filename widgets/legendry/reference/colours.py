"""The screens' colours and type, read from their own style sheets so that they are set once."""

import re

from legendry.look.rendering import colour_sheet
from legendry.rules.registry import GAMES

_SETTING = re.compile(r"^  (--[\w-]+: [^;]+;)", re.MULTILINE)
_BOTH_LOOKS = re.compile(r"var\(--light, (#\w+)\) var\(--dark, (#\w+)\)")


def _settings(game: str | None = None) -> str:
    """The site's theme switches by `color-scheme`."""
    settings = " ".join(_SETTING.findall(colour_sheet(game).read_text("utf-8")))
    return _BOTH_LOOKS.sub(r"light-dark(\1, \2)", settings)


def colours() -> str:
    rules = [f"body {{ {_settings()} }}"]
    for game in GAMES:
        where = f'body:has([data-game-page="{game}"]), [data-game="{game}"]'
        rules.append(f"{where} {{ {_settings(game)} }}")
    return "\n".join(rules)
