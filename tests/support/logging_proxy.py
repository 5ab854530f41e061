"""A proxy on loopback that logs what a real one might: each request's line, and its referrer."""

import re
from types import SimpleNamespace

from tests.support.relay import Relay

_LOGGED = re.compile(rb"(?:GET|POST|PUT|DELETE) /\S* HTTP/1\.1|(?i:referer): \S+")


class LoggingProxy(Relay):
    def __init__(self, link):
        self._requests = []
        super().__init__(link)

    async def _carry(self, reader, writer, down):
        self._requests.append(sent := bytearray())

        async def read(most):
            sent.extend(data := await reader.read(most))
            return data

        await super()._carry(reader if down else SimpleNamespace(read=read), writer, down)

    @property
    def log(self):
        lines = (line for sent in self._requests for line in _LOGGED.findall(bytes(sent)))
        return b"\n".join(lines).decode()
