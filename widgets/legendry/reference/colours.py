"""The screens' colours and type, read from their own style sheets so that they are set once."""

import re

from legendry.look.rendering import SIZE_SHEET, colour_sheet
from legendry.rules.registry import GAMES

_SETTING = re.compile(r"^  (--[\w-]+: [^;]+;)", re.MULTILINE)
_FONT_FACE = re.compile(r"^@font-face \{[^}]*\}", re.MULTILINE)


def _settings(game: str | None = None) -> str:
    """They use the switches `--light` and `--dark`, which `theme.css` sets."""
    return " ".join(_SETTING.findall(colour_sheet(game).read_text("utf-8")))


def colours() -> str:
    faces = _FONT_FACE.findall(colour_sheet().read_text("utf-8"))
    sizes = " ".join(_SETTING.findall(SIZE_SHEET.read_text("utf-8")))
    rules = [*faces, f"body {{ {sizes} }}", f"body, [data-game] {{ {_settings()} }}"]
    for game in GAMES:
        where = f'body:has([data-game-page="{game}"]), [data-game="{game}"]'
        rules.append(f"{where} {{ {_settings(game)} }}")
    return "\n".join(rules)
