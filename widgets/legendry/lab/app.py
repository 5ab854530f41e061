"""One visitor's page: Panel widgets for each question, bound to its chart."""

# Panel is only partly typed.
# mypy: disable-error-code="no-untyped-call, call-overload"

from functools import partial
from pathlib import Path

import panel as pn

from legendry.chronicle.rendering import environment, styles
from legendry.lab.questions import Question, Setting, questions_of
from legendry.lab.slider import Slider
from legendry.rules.game import GAMES, cover_of
from legendry.words import _, best_language, language_name, languages, speaking

HERE = Path(__file__).parent


def chart(game: str, question: Question, language: str, **values: int | list[str]) -> str:
    """The answer as HTML: its sentence, its bars, and the same figures as a table."""
    settings = {name: bool(one) if isinstance(one, list) else one for name, one in values.items()}
    with speaking(language):
        template = environment(game, HERE).get_template("answer.html")
        return template.render(answer=question.answer(**settings))


def _sheet(name: str) -> list[str]:
    """Panel draws each part in a shadow root, which only colours and type reach from the page."""
    return [(HERE / name).read_text("utf-8")]


def _widget(setting: Setting) -> pn.widgets.Widget | Slider:
    look = {"margin": 0, "stylesheets": _sheet("widgets.css")}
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


def _argument(name: str) -> str:
    return str(pn.state.session_args.get(name, [b""])[0].decode(errors="replace"))


def _bench(game: str, question: Question, language: str) -> tuple[pn.FlexBox, pn.pane.HTML]:
    """A question's settings, and the answer that follows them."""
    widgets = {setting.name: _widget(setting) for setting in question.settings}
    values = {name: widget.param.value for name, widget in widgets.items()}
    answer = pn.bind(partial(chart, game, question, language), **values)
    return (
        pn.FlexBox(*widgets.values(), gap="4px 10px", align_items="flex-end", margin=0),
        pn.pane.HTML(
            answer,
            sizing_mode="stretch_width",
            margin=0,
            stylesheets=_sheet("chart.css"),
            disable_math=True,
        ),
    )


def page() -> pn.Template:
    game = _argument("game") if _argument("game") in GAMES else GAMES[0]
    accepted = pn.state.headers.get("Accept-Language", "")
    language = best_language(f"{_argument('language')},{accepted}")
    template = pn.Template((HERE / "templates" / "page.html").read_text("utf-8"))
    with speaking(language):
        questions = questions_of(game)
        # Panel fills the page in later, outside this block, so it is given finished words.
        variables = {
            "language": language,
            "game": game,
            "questions": questions,
            "games": {one: str(cover_of(one).name) for one in GAMES},
            "languages": {one: language_name(one) for one in languages() if one != language},
            "heading": _("The odds lab"),
            "pitch": _("Exact chances, from the same rules that settle a roll at the table."),
            "page_css": styles(game, HERE / "page.css"),
        }
    for name, value in variables.items():
        template.add_variable(name, value)
    for number, question in enumerate(questions):
        settings, answer = _bench(game, question, language)
        template.add_panel(f"settings{number}", settings)
        template.add_panel(f"answer{number}", answer)
    return template
