"""The control for each kind of key. Those that hold other keys are built from the same few."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from legendry.rules.workshop.manuscript import Spot, words_of
from legendry.ui.screens.workshop import keys
from legendry.ui.screens.workshop.game_keys import Choice, keys_of
from legendry.ui.screens.workshop.keys import Key
from legendry.ui.screens.workshop.menus import Menus
from legendry.ui.screens.workshop.open_page import FIRST
from legendry.ui.screens.workshop.pen import Pen
from legendry.ui.screens.workshop.pickers import Pickers, chosen
from legendry.ui.screens.workshop.pictures import face_of
from legendry.ui.screens.workshop.values import (
    is_written,
    key_of,
    own_words,
)
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Check,
    Do,
    Field,
    Group,
    Heading,
    Option,
    Para,
    Select,
    group,
    some,
)
from legendry.ui.shared.taps import act, act_on_input
from legendry.words import _, listed, shortened

SHOWN_AT_FIRST = 2
"""How many of a long list's items are in sight before it is unfolded."""
LONGEST_UNFOLDED = {"leads_to": 6, "principles": 6, "backgrounds": 1}
UNLISTED = (keys.ID, keys.OWN_PRONOUNS)
TONES = {"full": "good", "partial": "mixed", "miss": "bad"}


def box(label: str, value: object, hint: str, saves: Do, kind: str = "long") -> Field:
    """Words that are not yet in the writer's language show as the hint, to be translated."""
    hint = ("" if own_words(value) else words_of(value)) or hint
    return Field(label, "value", own_words(value), hint, kind, saves, style="bare", marks="eager")


def example(words: object) -> str:
    return _("e.g. {example}", example=words)


def _option(choice: Choice) -> Option:
    label = f"{choice.name} ({choice.note})" if choice.note else str(choice.name)
    return Option(choice.id, label, heading=str(choice.heading))


def _take_off(name: str, do: Do) -> Button:
    return Button("", do, "off", icon="close", name=_("Remove: {what}", what=shortened(name)))


class Controls:
    """Draws one page, from the manuscript as it is at one moment."""

    def __init__(self, pen: Pen) -> None:
        self.pen, self.pickers = pen, Pickers(pen)
        self.menus = Menus(pen, self.pickers)
        self.game = keys_of(pen.sitting.game.id)

    def suits(self, at: Spot, key: Key) -> bool:
        """Whether the key means something in this game, or has been written all the same."""
        if not key.name:
            return any(self.suits(at, one) for one in key.holds)
        return self.pen.both_games or key.name not in self.game.lacks or self._has(at, key)

    def _has(self, at: Spot, key: Key) -> bool:
        if not key.name:
            return any(self._has(at, one) for one in key.holds)
        return is_written(self.pen.get((*at, key.name)))

    def _is_out(self, at: Spot, key: Key) -> bool:
        return self._has(at, key) or self.pen.shows((*at, key.name))

    def rows(self, at: Spot, some_keys: Sequence[Key]) -> list[Blocks]:
        return [self.row(at, key) for key in some_keys if self.suits(at, key)]

    def row(self, at: Spot, key: Key, style: str = "", badge: Blocks = None) -> Blocks:
        """A key's label, in the margin, and its control."""
        if key.kind == "fold":
            return self._fold(at, key)
        label = Para(str(key.label), icon=key.icon if key.name == "secret" else "")
        return group(
            f"keyed {style} {'private' * (key.name == 'secret')}",
            group("key", None if key.kind == "flag" else label, badge),
            group("value", self.control(at, key)),
            key=f"row {key.name}",
        )

    def _fold(self, at: Spot, key: Key) -> Blocks:
        inner, holds = (*at, key.name) if key.name else at, key.holds
        if key.names:
            choices = self.pickers.choices(key.names)
            written = {chosen(choices, one): one for one in self.pen.get(inner) or ()}
            holds = tuple(
                keys.passages(written.get(one.id, one.id), one.name, keys.OBSERVED)
                for one in choices
            )
        return self.folded(inner, str(key.label), holds)

    def folded(self, at: Spot, label: str, holds: Sequence[Key]) -> Group:
        """Rows under a button, which says which of them have been written."""
        own = (*at, f"under-{holds[0].name}")
        spots = [own, *((*at, key.name) for key in holds if key != keys.OWN_PRONOUNS)]
        is_open = any(map(self.pen.shows, spots))
        written = [str(key.label) for key in holds if key not in UNLISTED and self._has(at, key)]
        button = Button(
            label,
            act(self.pen.set_out, spots=spots, on=not is_open),
            "more",
            "" if is_open else " · ".join(written),
            pressed=is_open,
            marks="fold",
        )
        inside = group("rows", self.rows(at, holds)) if is_open else None
        return group(f"fold{' open' * is_open}", button, inside, key=f"fold {key_of(own)}")

    def control(self, at: Spot, key: Key, label: str = "") -> Group:
        spot = (*at, key.name)
        inside = self._inside(spot, key, label or str(key.label))
        return group(f"control of-{key.kind}", inside, key=key_of(spot))

    def _inside(self, spot: Spot, key: Key, label: str) -> Blocks:
        value, writes = self.pen.get(spot), partial(self.pen.write, at=spot)
        match key.kind:
            case "line" | "prose":
                kind = "line" if key.kind == "line" else "long"
                return box(label, value, example(key.hint), act_on_input(writes), kind)
            case "flag":
                saves = act_on_input(partial(self.pen.tick, at=spot))
                return Check(label, "on", is_written(value), saves)
            case "choice":
                return self._select(spot, label, key.names, str(key.hint))
            case "lines":
                return self._lines(spot, key)
            case "names":
                chips = self._chips(spot, key, labelled=False)
                adds = self.menus.opener(spot, _("Add") if key.many else _("Pick"), label)
                return group("chipped", chips, adds), self.menus.picker(spot, key)
            case "dice":
                return self._dice(spot)
            case "items":
                return self._items(spot, key)
        return self.rows(spot, [one for one in key.holds if one != keys.ID or self._has(spot, one)])

    def _select(self, spot: Spot, label: str, kind: str, unset: str) -> Select:
        choices = self.pickers.choices(kind)
        now = chosen(choices, self.pen.get(spot))
        offered = {"": Option("", unset), **{one.id: _option(one) for one in choices}}
        offered.setdefault(now, Option(now, now))
        saves = act_on_input(partial(self.pen.choose, at=spot))
        return Select(label, "value", tuple(offered.values()), now, saves)

    def _dice(self, spot: Spot) -> Iterator[Blocks]:
        abilities = self.pickers.choices("ability")
        written = {chosen(abilities, one): one for one in self.pen.get(spot) or ()}
        for one in abilities:
            select = self._select((*spot, written.get(one.id, one.id)), str(one.name), "die", "–")
            yield group("", select, key=one.id)

    def _lines(self, spot: Spot, key: Key) -> Iterator[Blocks]:
        """A box for each line, and an empty one for the next."""
        lines = self.pen.lines(spot)
        for place, line in enumerate([*lines, ""]):
            saves = act_on_input(partial(self.pen.write_line, at=spot, place=place))
            label = f"{key.label} {place + 1}"
            hint = _("Another…") if place else example(key.hint)
            remove = act(self.pen.unpick, at=spot, value=line)
            yield group(
                "one-line",
                box(label, line, hint, saves, "line"),
                _take_off(words_of(line) or label, remove) if place < len(lines) else None,
                key=str(place),
            )

    def _chips(self, spot: Spot, key: Key, labelled: bool = True) -> Iterator[Group]:
        value = self.pen.get(spot)
        for one in value if isinstance(value, list) else [value] if value else []:
            name, at = self.pickers.called(one, key.names), self.pickers.spot_of(one, key.names)
            face = face_of(self.pen.get(at)) if at[2:3] in (("people",), ("heroes",)) else None
            words = f"{key.label}: {name}" if labelled else name
            icon, opens = "" if face else key.icon, _("Open: {what}", what=words)
            yield group(
                "token",
                face,
                Button(words, self.pen.turning_to(at), "opens-it", icon=icon, name=opens)
                if at
                else Para(words, icon=icon),
                _take_off(words, act(self.pen.unpick, at=spot, value=one)),
                key=words,
            )

    def _extras(self, at: Spot, extras: Sequence[Key], opener: Blocks) -> tuple[Blocks, Blocks]:
        """Those of an item's other keys that are in use: the small ones as chips, and the rest."""
        chips: list[Blocks] = []
        rows: list[Blocks] = []
        for key in (key for key in extras if self._is_out(at, key)):
            spot, label = (*at, key.name), str(key.label)
            off = _take_off(label, act(self.pen.remove, at=spot))
            if key.kind == "names":
                chips.append(self._chips(spot, key))
            elif key.kind == "flag":
                chips.append(group("token", Para(label, icon=key.icon), off, key=key.name))
            elif key == keys.ID and not self.pen.shows(spot):
                continue
            elif key.kind == "line":
                words = Para(f"{label}:", icon=key.icon), self.control(at, key)
                chips.append(group("token worded", words, off, key=key.name))
            else:
                is_a_list = key.kind in ("lines", "items") and self._has(at, key)
                rows.append(
                    group("extra", self.row(at, key), None if is_a_list else off, key=key.name)
                )
        return some("chipped", chips, opener), rows

    def _menu(self, at: Spot, extras: Sequence[Key], key: Key) -> Blocks:
        """What can be added to an item or done with it, or else the picker for one of its keys."""
        if self.pen.menu[: len(at)] != at:
            return None
        if self.pen.menu != at:
            return [self.menus.picker((*at, one.name), one) for one in extras]
        offered = [
            one
            for one in extras
            if self.suits(at, one)
            and (one.kind == "names" or one == keys.ID or not self._is_out(at, one))
        ]
        return self.menus.menu(at, offered, "" if key.hint else _("Add another below"))

    def _items(self, spot: Spot, key: Key, effects: bool = False) -> Iterator[Blocks]:
        items = self.pen.steps(spot) or ([] if key.hint else [FIRST])
        is_long = len(items) > LONGEST_UNFOLDED.get(key.name, SHOWN_AT_FIRST + 1)
        is_headed = key.name in ("approaches", "backgrounds")
        left_out = 0
        for place, step in enumerate(items):
            at = (*spot, step)
            is_folded = is_long and not self.pen.shows(at)
            if is_folded and is_headed:
                yield self._heading(at, key, self.pen.get(at))
            elif is_folded and place >= SHOWN_AT_FIRST and not self.pen.shows((*spot, "all")):
                left_out += 1
            else:
                yield self._item(at, key, place, effects, folds=is_long and is_headed)
        if left_out:
            more = act(self.pen.bring_out, at=(*spot, "all"), focus=(*spot, items[SHOWN_AT_FIRST]))
            yield Button(_("Show more ({count})", count=left_out), more, "ghost", icon="down")
        if key == keys.WAYS:
            yield self.menus.opener(spot, str(key.hint)), self.menus.picker(spot, keys.TO, "way")
        elif key.hint:
            yield Button(str(key.hint), act(self.pen.add, at=spot), "ghost adds", icon="plus")

    def _heading(self, at: Spot, key: Key, item: dict[str, Any]) -> Group:
        """A folded item, by its first words and its roll."""
        roll = (self.pickers.called(item[k.name], k.names) for k in keys.ROLL if item.get(k.name))
        title = words_of(item.get(key.holds[0].name)) or _("No name yet")
        opens = act(self.pen.bring_out, at=at, focus=at)
        button = Button(title, opens, "folded", listed(roll), pressed=False, marks="fold")
        return group("item", button, key=key_of(at))

    def _item(self, at: Spot, key: Key, place: int, effects: bool, folds: bool) -> Group:
        lead, *extras = key.holds
        label = f"{lead.label} {place + 1}" if place else str(lead.label)
        about = words_of(self.pen.get((*at, lead.name)))
        fixed: Blocks = None
        if is_way := key == keys.WAYS:
            about = self.pickers.called(self.pen.get((*at, "to")), "destination")
            label = about
            chips = [self._chips((*at, one.name), one) for one in extras]
            head: Blocks = group("chipped", self._way(at, about), chips)
        else:
            head = self.control(at, lead, label)
        if key == keys.APPROACHES:
            fixed, extras = self._roll(at), [*keys.APPROACH_EXTRAS]
            extras += [] if fixed else [keys.RESULTS[0]]
        elif key.name in ("questions", "backgrounds", "oaths"):
            always = [one for one in extras if one not in (*keys.CONDITIONS, keys.ID)]
            fixed, extras = self.rows(at, always), [one for one in extras if one not in always]
        dots = self.menus.dots(at, label, shortened(about))
        adds = self.menus.opener(at, _("Effect"), label) if effects else None
        tokens, further = self._extras(at, () if is_way else extras, adds)
        fold_up = Button("", act(self.pen.fold_up, at=at), "off", icon="up", name=_("Fold it away"))
        return group(
            f"item of-{key.name}",
            group("lead", head, None if effects else dots, fold_up if folds else None),
            None if effects else self._menu(at, key.holds if is_way else extras, key),
            tokens,
            self._menu(at, extras, key) if effects else None,
            fixed,
            further,
            key=key_of(at),
        )

    def _way(self, at: Spot, name: str) -> Blocks:
        if goal := self.pickers.spot_of(self.pen.get((*at, "to")), "destination"):
            return Button(name, self.pen.turning_to(goal), "way-to", icon="next")
        return Para(name, "way-to", icon="next")

    def _roll(self, at: Spot) -> Blocks:
        """An approach's terms and results, unless all that it has is told without a roll."""
        rolled = (*keys.ROLL, *keys.RESULTS)
        if self._is_out(at, keys.THEN) and not any(self._is_out(at, key) for key in rolled):
            return None
        terms = (self.control(at, key) for key in keys.ROLL if self.suits(at, key))
        results = tuple(
            group(
                f"upshot {TONES[key.name]}",
                Heading(self._result_name(key), "tier", 4),
                self._items((*at, key.name), key, effects=True),
                key=key_of((*at, key.name)),
            )
            for key in keys.RESULTS
            if self.suits(at, key)
        )
        return group("roll-terms", terms), group(f"results of-{len(results)}", results)

    def _result_name(self, key: Key) -> str:
        short = self.game.results.get(key.name)
        return f"{key.label} · {short}" if short else str(key.label)
