"""The API reference, which is made of the package's docstrings.

A line of the manual such as `::: summary legendry.Roller` is replaced by that part of that object's
documentation. Griffe reads the source, so no widget is imported.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

import griffe

from legendry.reference.commands import command_list
from legendry.rules.refusal import Refusal
from legendry.words import _

DIRECTIVE = re.compile(r"^::: (\w+) ([\w.]+)$", re.MULTILINE)
EVENTS = "events"
"""Our own section of a widget's docstring: the game events that its controls cause."""


@cache
def _package() -> griffe.Module:
    source = Path(__file__).parents[2]
    package = griffe.load(
        "legendry", search_paths=[source], docstring_parser="google", allow_inspection=False
    )
    assert isinstance(package, griffe.Module)
    return package


def _find(path: str) -> griffe.Object:
    found = _package()[path.removeprefix("legendry.")]
    target: griffe.Object = found.final_target if found.is_alias else found
    return target


def _sections(documented: griffe.Object) -> list[griffe.DocstringSection]:
    return documented.docstring.parse(warnings=False) if documented.docstring else []


def _members(owner: griffe.Object) -> Iterator[griffe.Object]:
    """Its own and those that it inherits from our classes, those of the furthest base first."""
    assert isinstance(owner, griffe.Class)
    members = {
        name: member for one in [*owner.mro()[::-1], owner] for name, member in one.members.items()
    }
    return (member for member in members.values() if isinstance(member, griffe.Object))


def _decorators(member: griffe.Object) -> list[str]:
    is_function = isinstance(member, griffe.Function)
    return [str(one.value) for one in getattr(member, "decorators", ()) if is_function]


def _definitions(title: str, items: Iterable[tuple[str, str]]) -> str:
    """Terms and their meanings as a list, which unlike a table still reads well on a phone."""
    entries = [f"- {term} — {' '.join(meaning.split())}" for term, meaning in items]
    return "\n".join([f"**{title}**\n", *entries]) if entries else ""


def _parameter(parameter: griffe.Parameter) -> str:
    if parameter.kind is griffe.ParameterKind.var_keyword:
        return f"**{parameter.name}"
    default = {"HOST.id": '"host"'}.get(str(parameter.default), str(parameter.default))
    written = f"{parameter.name}: {parameter.annotation}"
    return written if parameter.default is None else f"{written} = {default}".replace("'", '"')


def _signature(documented: griffe.Object) -> str:
    function = documented
    if isinstance(documented, griffe.Class):
        function = next((one for one in _members(documented) if one.name == "__init__"), function)
    if not isinstance(function, griffe.Function):
        return ""
    written: list[str] = []
    for parameter in function.parameters:
        if parameter.kind is griffe.ParameterKind.keyword_only and "*" not in written:
            written.append("*")
        if parameter.name not in ("self", "cls"):
            written.append(_parameter(parameter))
    returns = f" -> {function.returns}" if function is documented else ""
    text = f"{documented.name}({', '.join(written)}){returns}"
    if len(text) > 40:
        text = f"{documented.name}(\n" + "".join(f"    {one},\n" for one in written) + f"){returns}"
    return f"```py\n{text}\n```"


def _summary(documented: griffe.Object) -> str:
    texts = (one for one in _sections(documented) if isinstance(one, griffe.DocstringSectionText))
    return "\n\n".join(text.value for text in texts)


def _lists_events(section: griffe.DocstringSectionAdmonition) -> bool:
    return section.value.kind == EVENTS


def _call_details(documented: griffe.Object) -> Iterator[str]:
    for section in _sections(documented):
        if isinstance(section, griffe.DocstringSectionParameters):
            yield _definitions("Arguments", ((f"`{a.name}`", a.description) for a in section.value))
        elif isinstance(section, griffe.DocstringSectionAttributes):
            yield _definitions("Fields", ((f"`{a.name}`", a.description) for a in section.value))
        elif isinstance(section, griffe.DocstringSectionReturns):
            yield "**Returns** " + " ".join(one.description for one in section.value)
        elif isinstance(section, griffe.DocstringSectionRaises):
            yield _definitions(
                "Raises", ((f"`{one.annotation}`", one.description) for one in section.value)
            )
        elif isinstance(section, griffe.DocstringSectionExamples):
            for kind, text in section.value:
                is_code = kind is griffe.DocstringSectionKind.examples
                yield f"```pycon\n{text}\n```" if is_code else text
        elif isinstance(section, griffe.DocstringSectionAdmonition) and not _lists_events(section):
            yield f"**{section.title}** {section.value.contents}"


def _traits(widget: griffe.Object) -> Iterator[tuple[str, str]]:
    members = list(_members(widget))
    decorators = {decorator for member in members for decorator in _decorators(member)}
    for trait in sorted(members, key=lambda member: member.name != "seat"):
        if isinstance(trait, griffe.Function) and "ScreenTrait" in _decorators(trait):
            access = "" if f"{trait.name}.on_set" in decorators else " (read-only)"
            yield f"`{trait.name}: {trait.returns}`{access}", _summary(trait)


def documented_events(widget: str) -> dict[str, str]:
    """What each event in a widget's docstring means, by the event's name."""
    return {
        name: meaning
        for section in _sections(_find(widget))
        if isinstance(section, griffe.DocstringSectionAdmonition) and _lists_events(section)
        for name, meaning in re.findall(r"^(\w+): (.*(?:\n .*)*)", section.value.contents, re.M)
    }


def _widget(path: str) -> Iterator[str]:
    widget = _find(path)
    yield _signature(widget)
    yield from _call_details(widget)
    traits = dict(_traits(widget))
    yield _definitions("Traits", traits.items())
    names = ", ".join(f"`{term.strip('`').partition(':')[0]}`" for term in traits)
    events = [(f"`{name}`", meaning) for name, meaning in documented_events(path).items()]
    yield _definitions(
        "Events",
        [
            ("To `observe`", f"Each change to {names}."),
            *(events or [("In the table's log", "Nothing.")]),
        ],
    )


def _member(path: str) -> Iterator[str]:
    """A function, a method, an attribute or a small class, under a heading of its own."""
    member = _find(path)
    owner = member.parent.name if isinstance(member.parent, griffe.Class) else ""
    name = f"{owner}.{member.name}".lstrip(".")
    yield f"### {name} {{ #{name.lower().replace('.', '-')} }}"
    if isinstance(member, griffe.Attribute):
        yield f"```py\n{member.name}: {member.annotation}\n```"
    elif isinstance(member, griffe.Class):
        fields = (one for one in member.members.values() if isinstance(one, griffe.Attribute))
        lines = "".join(
            f"    {field.name}: {field.annotation}{f' = {field.value}' if field.value else ''},\n"
            + (f"    # {' '.join(_summary(field).split())}\n" if field.docstring else "")
            for field in fields
        )
        yield f"```py\n{member.name}(\n{lines})\n```" if lines else ""
    else:
        yield _signature(member)
    yield _summary(member)
    yield from _call_details(member)


PARTS: dict[str, Callable[[str], Iterable[str]]] = {
    "summary": lambda path: [_summary(_find(path))],
    "widget": _widget,
    "member": _member,
    "commands": command_list,
}


def _part(directive: re.Match[str]) -> str:
    try:
        return "\n\n".join(filter(None, PARTS[directive[1]](directive[2]))) + "\n"
    except KeyError:
        raise Refusal(_("There is nothing to document for “{line}”.", line=directive[0])) from None


def fill_in_api(docs: Path) -> None:
    """Replace each `:::` line in a copy of the manual."""
    for page in (docs / "manual").rglob("*.md"):
        text, count = DIRECTIVE.subn(_part, page.read_text("utf-8-sig"))
        if count:
            page.write_text(text, "utf-8")
