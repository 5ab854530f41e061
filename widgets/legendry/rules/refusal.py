"""Saying no, in words that a player can act on."""

from pydantic import ValidationError

from legendry.words import LONGEST_TEXT, _


class Refusal(Exception):
    """The action cannot be taken, and nothing has changed."""

    def _render_traceback_(self) -> list[str]:
        """Show the reason alone in a notebook."""
        return [str(self)]


class Missing(Refusal):
    """Worded alike for what is gone and what is hidden, so that it gives nothing away."""

    def __init__(self) -> None:
        super().__init__(_("That is no longer at the table."))


def need(condition: object, reason: str) -> None:
    if not condition:
        raise Refusal(reason)


def refusal_of(error: ValidationError) -> Refusal:
    """The first thing wrong with what someone entered."""
    problem = error.errors()[0]
    limits = problem.get("ctx", {})
    match problem["type"]:
        case "string_too_long":
            reason = _("That is too long: text stops at {most:,} characters.", most=LONGEST_TEXT)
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
