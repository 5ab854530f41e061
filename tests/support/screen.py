"""Press a component's controls as the browser would, without a browser."""

import json
import logging
import re
from dataclasses import dataclass
from uuid import uuid4

from ipywidgets.widgets.widget import _instances as live_widgets
from lxml import html


class _Raise(logging.Handler):
    def emit(self, record):
        raise record.exc_info[1]


logging.getLogger("legendry.ui.component").addHandler(_Raise())


def text_of(element):
    return " ".join(element.text_content().split())


def _put(values, name, value):
    path, is_list = re.fullmatch(r"([^[]+)(\[.*\])?", name).groups()
    *outer, last = path.split(".")
    for key in outer:
        values = values.setdefault(key, {})
    values[last] = [*values.get(last, []), value] if is_list else value


def _value(field):
    if field.tag == "select":
        options = field.cssselect("option[selected]") or field.cssselect("option")
        return options[0].get("value") if options else ""
    if field.tag == "textarea":
        return (field.text or "").removeprefix("\n")
    if field.get("type") == "checkbox" and field.get("value") is None:
        return field.get("checked") is not None
    return field.get("value", "")


@dataclass
class Control:
    component: object
    element: object

    @property
    def form(self):
        submits = self.element.tag == "button" and self.element.get("type") != "button"
        return next(self.element.iterancestors("form"), None) if submits else None

    @property
    def action(self):
        form = self.form
        return self.element.get("data-action") or (
            None if form is None else form.get("data-action")
        )

    @property
    def name(self):
        label = next(self.element.iterancestors("label"), None)
        return self.element.get("aria-label") or text_of(
            self.element if label is None else label[0]
        )

    @property
    def fields(self):
        if self.element.tag != "button":
            return [self.element]
        return [] if self.form is None else self.form.cssselect("[name]")

    def args(self, values=None):
        """What the browser would send, with `values` typed into the fields of those names."""
        values, args = values or {}, {}
        for holder in (self.form, self.element):
            args.update({} if holder is None else json.loads(holder.get("data-args", "{}")))
        for field in self.fields:
            picks = field.get("type") in ("radio", "checkbox") and field.get("value") is not None
            if field.get("name") not in values and (not picks or field.get("checked") is not None):
                _put(args, field.get("name"), _value(field))
        if self.element.get("data-merges") is not None:
            args["was"] = _value(self.element)
        for name, value in values.items():
            for item in value if isinstance(value, list) else [value]:
                _put(args, name, item)
        return args

    def press(self, values=None):
        """Returns the refusal, or "" if it was done. Asked whether to go ahead, it does."""
        tap = {"id": uuid4().hex, "action": self.action, "args": self.args(values)}
        self.component._handle_custom_msg(tap, [])
        answer = self.component.answer
        if "anyway" in answer["notice"]:
            return Control(self.component, html.fromstring(answer["notice"]).find("button")).press()
        return "" if answer["done"] else text_of(html.fromstring(answer["notice"]).find("p"))


class Screen:
    """A component and all those nested in it, whether or not their sections are folded."""

    def __init__(self, component):
        self.component = component
        self._parsed = {}

    def parts(self, component=None):
        component = component or self.component
        if component.html and not getattr(component, "asleep", False):
            source, tree = self._parsed.get(component, (None, None))
            if source != component.html:
                tree = html.fromstring(component.html)
                self._parsed[component] = (component.html, tree)
            yield component, tree
            for slot in tree.xpath("//*[@data-slot][not(ancestor::*[@inert])]"):
                yield from self.parts(live_widgets[slot.get("data-slot")])

    def select(self, selector):
        return [found for _component, tree in self.parts() for found in tree.cssselect(selector)]

    def text(self, selector=".body"):
        return " ".join(text_of(element) for element in self.select(selector))

    def controls(self):
        return [
            control
            for component, tree in self.parts()
            for element in tree.xpath("//button | //*[@data-saves]")
            if (control := Control(component, element)).action
        ]

    def named(self, name):
        return [c for c in self.controls() if c.name == name or c.name.startswith(f"{name} ")]

    def press(self, name, values=None):
        """Press the first control of that name, and return the refusal or ""."""
        found = self.named(name)
        assert found, f"No “{name}” among {[control.name for control in self.controls()]}"
        return found[0].press(values)

    def do(self, *names, **values):
        """Press each in turn, expecting no refusal. The values go to the last."""
        for place, name in enumerate(names, start=1):
            assert self.press(name, values if place == len(names) else None) == ""
