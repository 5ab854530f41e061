"""Words that agree with the pronouns of the character whom a sentence is about.

A message writes `{pronouns:her|his|their}`: the form for she, the form for he, and the neutral one.
Each translation makes its own choices, of any length and wherever its grammar needs them.
"""

import re

PRONOUNS = "pronouns"
"""The name of the value that a message's choices follow."""
_CHOICE = re.compile(r"\{pronouns:([^{}|]*)\|([^{}|]*)\|([^{}|]*)\}")


def agreeing(message: str, pronouns: object = "") -> str:
    """The message with its choices made. Anything but "she" and "he" gets the neutral forms."""
    if "|" not in message:
        return message
    form = {"she": 1, "he": 2}.get(str(pronouns), 3)
    return _CHOICE.sub(lambda choice: choice[form], message)
