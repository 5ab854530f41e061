"""Press a page's controls as the browser would, through the seam that every carrier uses."""

import json
import logging
import re
from dataclasses import dataclass
from uuid import uuid4

from lxml import html

from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.page import Page
from legendry.ui.shared.visit import Visit


class _Raise(logging.Handler):
    def emit(self, record):
        raise record.exc_info[1]


logging.getLogger("legendry.ui.shared.page").addHandler(_Raise())


def text_of(element):
    words = " ".join(
        element.xpath(".//text()[not(ancestor::*[@aria-hidden='true' or @role='img'])]")
    )
    return " ".join(words.split())


def _put(values, name, value):
    path, is_list = re.fullmatch(r"([^[]+)(\[.*\])?", name).groups()
    *outer, last = path.split(".")
    for key in outer:
        values = values.setdefault(key, {})
    values[last] = [*values.get(last, []), value] if is_list else value


def _value(field):
    if example := field.get("data-example"):
        return json.loads(example)
    if field.tag == "select":
        options = field.cssselect("option[selected]") or field.cssselect("option")
        return options[0].get("value") if options else ""
    if field.tag == "textarea":
        return (field.text or "").removeprefix("\n")
    if field.get("type") == "checkbox" and field.get("value") is None:
        return field.get("checked") is not None
    return field.get("value", "")


def marks_of(element):
    return element.get("data-marks", "").split()


def _nearest(element, attribute):
    return "".join(element.xpath(f"ancestor-or-self::*[@{attribute}][1]/@{attribute}"))


@dataclass
class Control:
    screen: "Screen"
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
        return self.element.get("aria-label") or text_of(self.element if label is None else label)

    @property
    def usable(self):
        return not self.element.xpath("ancestor-or-self::*[@aria-disabled='true' or @inert]")

    @property
    def fields(self):
        if self.element.tag != "button":
            return self.element.xpath("self::*[@name]")
        every = [] if self.form is None else self.form.cssselect("[name]")
        return [field for field in every if "apart" not in marks_of(field)]

    def args(self, values=None):
        """What the browser would send, with `values` typed into the fields of those names."""
        values, args = values or {}, {}
        for holder in (self.form, self.element):
            args.update({} if holder is None else json.loads(holder.get("data-args", "{}")))
        for field in self.fields:
            picks = field.get("type") in ("radio", "checkbox") and field.get("value") is not None
            picked = field.get("checked") is not None or field is self.element
            if field.get("name") not in values and (picked or not picks):
                _put(args, field.get("name"), _value(field))
        if "merges" in marks_of(self.element):
            args.update(was=_value(self.element), numbers=self.element.get("data-numbers"))
        if self.action == "say_it":
            args.update(
                *(json.loads(one.get("data-asks")) for one in self.screen.select("[data-asks]"))
            )
        for name, value in values.items():
            for item in value if isinstance(value, list) else [value]:
                _put(args, name, item)
        return args

    def press(self, values=None, after=None):
        """Returns the refusal, or "" if it was done. Asked whether to go ahead, it does."""
        element = self.element
        stays = element.tag != "button" or {"fold", "repeats"} & {*marks_of(element)}
        fold = "".join(element.xpath("ancestor::*[contains(@class, 'inside')][1]/@data-closes"))
        after = after or {"closes": "" if stays else fold, "then": _nearest(element, "data-then")}
        answer = self.screen.tap(
            self.action, self.args(values), screen=_nearest(element, "data-screen"), **after
        )
        if answer["done"]:
            return ""
        notice = html.fromstring(answer["notice"])
        for button in notice.cssselect("[data-marks~=settles]"):
            return Control(self.screen, button).press(after=after)
        return text_of(notice.find("p"))


class Screen:
    """One visitor's page. `sent` holds every message that its browser has been sent."""

    def __init__(self, visit, make):
        self.sent, self.data, self._parsed = [], None, (None, None)
        self.page = Page(visit, make, self._hear)
        self.sent.append(self.page.whole())

    @classmethod
    def of(cls, component):
        """The page of a widget, with its taps going through the widget."""
        screen = cls.__new__(cls)
        screen.sent, screen._parsed, screen.page = [], (None, None), component.page
        component.send = lambda message, buffers: screen._hear(message, next(iter(buffers), None))
        screen.receive = lambda message, piece=b"": component._handle_custom_msg(message, [piece])
        return screen

    def _hear(self, message, data):
        self.sent.append(message)
        self.data = data

    def receive(self, message, piece=b""):
        self.page.receive(message, piece)

    def tap(self, action, args=None, piece=b"", **rest):
        """Returns the answer."""
        self.receive({"id": uuid4().hex, "action": action, "args": args or {}, **rest}, piece)
        self.answer = self.sent[-1]["answer"]
        return self.answer

    @property
    def tree(self):
        self.page.refresh()
        if self._parsed[0] != (source := self.page.html):
            self._parsed = source, html.fromstring(source)
        return self._parsed[1]

    def select(self, selector):
        return self.tree.cssselect(selector)

    def text(self, selector=".legendry"):
        return " ".join(text_of(element) for element in self.select(selector))

    def controls(self):
        every = self.tree.xpath("//button | //*[@data-saves] | //*[@data-step]")
        return [control for element in every if (control := Control(self, element)).action]

    def named(self, name):
        controls = self.controls()
        exact = [one for one in controls if one.name == name]
        return exact or [one for one in controls if re.match(rf"{re.escape(name)}\W", one.name)]

    def press(self, name, values=None):
        """Press the first control of that name, and return the refusal or ""."""
        found = self.named(name)
        assert found, f"No “{name}” among {[control.name for control in self.controls()]}"
        return found[0].press(values)

    def do(self, *names, **values):
        """Press each in turn, expecting no refusal. The values go to the last."""
        for place, name in enumerate(names, start=1):
            refusal = self.press(name, values if place == len(names) else None)
            assert refusal == "", f"“{name}” was refused: {refusal}"
        return self

    def roll(self, *dice, **values):
        return self.do("Roll", **{"dice[]": list(dice)}, **values)

    def say(self, words):
        return self.do("Send", text=words)

    def downloaded(self):
        """The file that the last tap offered."""
        token, pieces = self.answer["download"]["token"], []
        while self.tap("give_piece", {"token": token}, asks=True) and self.data:
            pieces.append(self.data)
        return b"".join(pieces)

    def upload(self, name, data):
        """Give a file to the file field of that name, and return the refusal or ""."""
        [field] = [one for one in self.select("[type=file]") if text_of(one.getparent()) == name]
        self.tap("take_piece", {"token": "file", "offset": 0}, data, asks=True)
        return Control(self, field).press({"upload": "file"})


def seated(table, seat="host", **visit):
    """The whole dashboard, as a seat has it."""
    return Screen(Visit(**visit), lambda context: DashboardScreen(context, table, seat))
