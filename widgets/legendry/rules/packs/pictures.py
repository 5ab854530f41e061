"""The pictures that a pack carries, each written out in base64."""

import re
from base64 import b64decode
from typing import Annotated

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema

from legendry.rules.packs.field_types import mistake, single_value
from legendry.rules.packs.nodes import Keys
from legendry.rules.refusal import Refusal
from legendry.rules.shelf import MOST_PICTURES
from legendry.rules.world.picture_files import checked_name
from legendry.words import _

_WRAPPING = re.compile(r"^data:image/(jpeg|png|webp|gif);base64,|\s+")
"""What tools that write base64 put before it, and between its lines."""


def _picture(value: object) -> bytes:
    try:
        data = b64decode(_WRAPPING.sub("", single_value(value)), validate=True)
    except ValueError:
        raise mistake(
            _("A picture goes here, written out in base64. A link or a file's name will not do.")
        ) from None
    try:
        checked_name(data)
    except Refusal as refusal:
        raise mistake(str(refusal)) from None
    return data


def _by_name(value: object) -> object:
    if not isinstance(value, Keys):
        raise mistake(_("Keys and values go here, each key with a colon after it."))
    if len(value) > MOST_PICTURES:
        raise mistake(_("A pack stops at {most} pictures.", most=MOST_PICTURES))
    return value


PackPictures = Annotated[
    dict[str, Annotated[bytes, PlainValidator(_picture), WithJsonSchema({"type": "string"})]],
    BeforeValidator(_by_name),
]
