"""The buttons for a browser tab's own settings: its language, and light or dark."""

from legendry.ui.shared.blocks import Blocks, Button, group
from legendry.words import _, language_name, language_spoken, languages


def preferences(style: str = "tool") -> Blocks:
    others = (code for code in languages() if code != language_spoken())
    return (
        (
            group(
                "",
                Button(language_name(code), style=style, marks="page:language"),
                data={"lang": code, "translate": "no"},
            )
            for code in others
        ),
        Button(_("Light or dark"), style=style, icon="theme", marks="page:theme"),
    )
