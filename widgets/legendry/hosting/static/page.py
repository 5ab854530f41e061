"""`play/index.html`: the first screen, already drawn in each language, and the code that starts."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from markupsafe import Markup

from legendry.hosting.static.parcels import stamped
from legendry.look.pictures import drawing
from legendry.look.rendering import environment
from legendry.reference.launch import Repository
from legendry.reference.theme import folder_of
from legendry.ui.carriers.assets import script, styles
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.page import Page
from legendry.ui.shared.visit import Venue, Visit
from legendry.words import SOURCE_LANGUAGE, languages, speaking

HERE = Path(__file__).parent
_PICTURE = re.compile(r' data-picture="([^"]+)"')


def _first_screen(language: str) -> str:
    with TemporaryDirectory() as empty:
        visit = Visit(Venue(Path(empty), in_the_browser=True), language=language, whole_page=True)
        return Page(visit, DashboardScreen, lambda message, data: None).html


def _write_drawing(play: Path, code: str) -> str:
    name = stamped("cover", "svg", drawing(code))
    (play / name).write_bytes(drawing(code))
    return name


def with_settings(module: str, name: str, settings: object) -> str:
    """A built script, after a constant that holds its settings. It is safe inside `<script>`."""
    written = json.dumps(settings, separators=(",", ":")).replace("<", "\\u003c")
    return f"const {name} = {written};\n{script(module)}"


def write_page(play: Path, site: dict[str, Any], repository: Repository | None) -> None:
    jinja = environment([HERE / "templates", HERE.parent / "share/voila/templates/legendry"])
    screens = {language: _first_screen(language) for language in languages()}
    drawings = {
        code: _write_drawing(play, code) for code in _PICTURE.findall(screens[SOURCE_LANGUAGE])
    }
    bodies, binder = {}, {}
    for language, html in screens.items():
        with speaking(language):
            binder[language] = repository.launch() if repository else ""
            body = jinja.get_template("body.html").render(
                screen=Markup(_PICTURE.sub(lambda one: f'{one[0]} src="{drawings[one[1]]}"', html)),
                binder=binder[language],
                top=f"../{folder_of(language)}",
            )
            bodies[language] = Markup(body)
    settings = {**site, "binder": binder, "drawings": drawings}
    page = jinja.get_template("play.html").render(
        bodies=bodies,
        source_language=SOURCE_LANGUAGE,
        styles=Markup(styles()),
        script=Markup(with_settings("site/page.js", "SITE", settings)),
    )
    (play / "index.html").write_text(page, "utf-8")
