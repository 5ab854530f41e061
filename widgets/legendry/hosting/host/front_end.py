"""Voilà's own scripts, unchanged, but sent in one piece, compressed once and cached for good."""

import asyncio
import gzip
import mimetypes
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import sha256

import brotli
from tornado.web import HTTPError, RequestHandler

from legendry.hosting.host.internals import VoilaScripts

TYPES = mimetypes.MimeTypes()
"""Python's own table of media types. The system's, on Windows, may call a script plain text."""
BUNDLE = "bundle.js"
ENCODINGS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda data: brotli.compress(data, quality=6),  # Browsers take it on HTTPS and loopback.
    "gzip": lambda data: gzip.compress(data, 6),
    "identity": bytes,
}


class FrontEnd:
    """The files of Voilà and of the allowed extensions, by the last part of their address."""

    def __init__(self, scripts: VoilaScripts, base_url: str) -> None:
        self._files, self._bundled = scripts.files, scripts.common_chunks()
        sizes = [(name, path.stat().st_size) for name, path in sorted(self._files.items())]
        contents = [scripts.version, [path.name for path in self._bundled], sizes]
        self.root = f"{base_url}front-end/{sha256(repr(contents).encode()).hexdigest()[:12]}"
        """The address under which the files are served. It changes whenever they do."""
        self.bundle = f"{self.root}/{BUNDLE}"
        self._compressor = ThreadPoolExecutor(1)  # Just one, as each keeps the memory it used.
        self._bodies: dict[tuple[str, str], Future[bytes]] = {}
        self._prepare(BUNDLE, "br")

    def _read(self, name: str) -> bytes:
        if name != BUNDLE:
            return self._files[name].read_bytes()
        chunks = (b"(function(){%b\n}).call(self);\n" % path.read_bytes() for path in self._bundled)
        return b"".join(chunks)

    def _prepare(self, name: str, encoding: str) -> Future[bytes]:
        if (name, encoding) not in self._bodies:
            encode = ENCODINGS[encoding]
            self._bodies[name, encoding] = self._compressor.submit(lambda: encode(self._read(name)))
        return self._bodies[name, encoding]

    async def body(self, name: str, encoding: str) -> bytes:
        if name != BUNDLE and name not in self._files:
            raise HTTPError(404)
        return await asyncio.wrap_future(self._prepare(name, encoding))


class FrontEndFile(RequestHandler):
    """Serves one of the front end's files. They are public, so it asks for no key."""

    def initialize(self, front_end: FrontEnd) -> None:
        self._front_end = front_end

    def compute_etag(self) -> None:
        return None

    async def get(self, name: str) -> None:
        accepted = re.findall(r"\w+", self.request.headers.get("Accept-Encoding", ""))
        encoding = next(one for one in ENCODINGS if one in (*accepted, "identity"))
        body = await self._front_end.body(name, encoding)
        self.set_header("Content-Type", TYPES.guess_type(name)[0] or "application/octet-stream")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if encoding != "identity":
            self.set_header("Content-Encoding", encoding)
        self.finish(body)
