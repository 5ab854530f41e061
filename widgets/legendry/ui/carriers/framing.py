"""A message as one frame: its JSON and then, after a line break, any bytes that go with it."""

import json
from collections.abc import Mapping


def framed(message: Mapping[str, object], data: bytes | None) -> str | bytes:
    text = json.dumps(message, separators=(",", ":"))
    return text if data is None else b"%b\n%b" % (text.encode(), data)


def unframed(frame: str | bytes) -> tuple[object, bytes]:
    if isinstance(frame, str):
        return json.loads(frame), b""
    text, _break, data = frame.partition(b"\n")
    return json.loads(text), data
