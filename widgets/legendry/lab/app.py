"""One visitor's page: Panel widgets for each question, bound to its chart."""

# Panel is only partly typed.
# mypy: disable-error-code="no-untyped-call, call-overload"

from collections.abc import Mapping, Sequence
from pathlib import Path

import panel as pn
from markupsafe import Markup

from legendry.chronicle.rendering import environment
from legendry.lab.questions import Question, Setting, questions_of
from legendry.lab.slider import Slider
from legendry.look.pictures import SVG, data_url, drawing, drawings_of, drawn
from legendry.look.rendering import styles
from legendry.rules.registry import GAMES, cover_of
from legendry.rules.shelf import Item
from legendry.words import _, best_language, language_name, languages, speaking

HERE = Path(__file__).parent
PARTS = ("sentence", "chart", "figures")
"""The macros in `answer.html`."""


def _stylesheets(name: str) -> list[str]:
    """A style sheet for a widget or pane.

    Panel draws each in a shadow root, which inherits only colours and fonts from the page.
    """
    return [(HERE / name).read_text("utf-8")]


def _widget(setting: Setting) -> pn.widgets.Widget | Slider:
    look = {"margin": 0, "stylesheets": _stylesheets("widgets.css")}
    if setting.options is None:
        # A group of one, because Panel's lone Checkbox has no name for a screen reader.
        ticked = [setting.label] if setting.start else []
        return pn.widgets.CheckBoxGroup(
            options=[setting.label], value=ticked, styles={"flex": "1 1 100%"}, **look
        )
    if setting.slides:
        return Slider(
            label=setting.label,
            value=setting.start,
            steps=list(setting.options),
            words=list(setting.options.values()),
            styles={"flex": "1 1 200px"},
            **look,
        )
    longest = max(map(len, setting.options.values()))
    return pn.widgets.Select(
        label=setting.label,
        options={label: value for value, label in setting.options.items()},
        value=setting.start,
        width=None,
        styles={"flex": f"1 1 max(130px, {longest}ch + 44px)"},
        **look,
    )


def _query_argument(name: str) -> str:
    return str(pn.state.session_args.get(name, [b""])[0].decode(errors="replace"))


def _question_panels(
    game: str, question: Question, language: str
) -> dict[str, pn.viewable.Viewable]:
    """A question's settings, and the panes of its answer, which update when a setting changes."""
    widgets = {setting.name: _widget(setting) for setting in question.settings}
    look = {"sizing_mode": "stretch_width", "margin": 0, "stylesheets": _stylesheets("chart.css")}
    panes = {part: pn.pane.HTML(disable_math=True, **look) for part in PARTS}
    macros = environment(game, HERE).get_template("answer.html").module

    def show(**values: int | list[str]) -> None:
        chosen = {name: bool(one) if isinstance(one, list) else one for name, one in values.items()}
        with speaking(language):
            answer = question.answer(**chosen)
            for part, pane in panes.items():
                pane.object = str(getattr(macros, part)(answer))

    pn.bind(show, watch=True, **{name: one.param.value for name, one in widgets.items()})()
    settings = pn.FlexBox(*widgets.values(), gap="4px 10px", align_items="flex-end", margin=0)
    return {"settings": settings, **panes}


def page(packed: Mapping[str, Sequence[Item]]) -> pn.Template:
    game = _query_argument("game") if _query_argument("game") in GAMES else GAMES[0]
    accepted = pn.state.headers.get("Accept-Language", "")
    language = best_language(f"{_query_argument('language')},{accepted}")
    template = pn.Template((HERE / "templates" / "page.html").read_text("utf-8"))
    with speaking(language):
        questions = questions_of(game, packed.get(game, ()))
        # Panel renders the page later, outside this block, so the words are translated now.
        variables = {
            "language": language,
            "game": game,
            "questions": questions,
            "scene": data_url(SVG, drawing(drawn("scene", drawings_of(game).cover).name)),
            "games": {one: str(cover_of(one).name) for one in GAMES},
            "languages": {one: language_name(one) for one in languages() if one != language},
            "heading": _("The odds lab"),
            "pitch": _("Exact chances, from the same rules that settle a roll at the table."),
            "exact": _("The exact figures"),
            "page_css": Markup(styles(HERE / "page.css")),
        }
    for name, value in variables.items():
        template.add_variable(name, value)
    for number, question in enumerate(questions):
        for name, part in _question_panels(game, question, language).items():
            template.add_panel(f"{name}{number}", part)
    return template
