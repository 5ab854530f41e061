"""The dashboard's colours and type, read from its own style sheets so that they are set once."""

import re
from pathlib import Path

from legendry.rules.registry import GAMES

UI = Path(__file__).parents[1] / "ui"
_SETTING = re.compile(r"--(?:serif: [^;]+|[\w-]+: light-dark\([^;]+);")


def _settings(sheet: Path) -> str:
    return " ".join(_SETTING.findall(sheet.read_text("utf-8"))) if sheet.is_file() else ""


def colours() -> str:
    base = _settings(UI / "styles" / "1-base.css")
    rules = [f"body {{ {base} }}"]
    for game in GAMES:
        where = f'body:has([data-game-page="{game}"]), [data-game="{game}"]'
        rules.append(f"{where} {{ {_settings(UI / game / 'style.css')} }}")
    return "\n".join(rules)
