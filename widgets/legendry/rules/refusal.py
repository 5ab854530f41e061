"""Saying no, in words that a player can act on."""

from pydantic import ValidationError

from legendry.words import LONGEST_TEXT, _


class Refusal(Exception):
    """The action cannot be taken, and nothing has changed."""

    def _render_traceback_(self) -> list[str]:
        """Show only the reason, and any notes, in a notebook."""
        return [str(self), *getattr(self, "__notes__", ())]


class Missing(Refusal):
    """The thing is gone or hidden.

    The two are worded alike, so that the refusal gives nothing away.
    """

    def __init__(self) -> None:
        super().__init__(_("That has been dealt with already, or is no longer at the table."))


class Unconfirmed(Refusal):
    """Something would be lost. The same command with `anyway=True` goes ahead."""

    def __init__(self, reason: str, go_ahead: str) -> None:
        super().__init__(reason)
        self.go_ahead = go_ahead


def need(condition: object, reason: str) -> None:
    """Raise a `Refusal` with this reason unless the condition is true."""
    if not condition:
        raise Refusal(reason)


def needs_id(name: str, id: str) -> str:
    """The reason to give a program that has put a name where an id belongs."""
    return _("A command takes an id, not a name. For {name}, write “{id}”.", name=name, id=id)


def too_long(most: int = LONGEST_TEXT) -> str:
    return _("That is too long: text stops at {most:,} characters.", most=most)


def need_short(text: str) -> None:
    need(len(text) <= LONGEST_TEXT, too_long())


def refusal_of(error: ValidationError) -> Refusal:
    """A refusal that explains the first thing wrong with what someone entered."""
    problem = error.errors()[0]
    limits = problem.get("ctx", {})
    match problem["type"]:
        case "string_too_long":
            reason = too_long(limits["max_length"])
        case "string_too_short" | "too_short" | "missing":
            reason = _("Something that this needs was left empty.")
        case "int_parsing" | "int_type" | "int_from_float" | "int_parsing_size":
            reason = _("That needs a whole number.")
        case "greater_than_equal":
            reason = _("That number cannot be less than {least}.", least=limits["ge"])
        case "less_than_equal":
            reason = _("That number cannot be more than {most}.", most=limits["le"])
        case _other:
            reason = _("That is not a value that can go there.")
    return Refusal(reason)
