"""Voilà's own scripts, unchanged, but sent in one piece, compressed once and cached for good."""

import asyncio
import gzip
import mimetypes
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any

import brotli
from tornado.web import HTTPError, RequestHandler

TYPES = mimetypes.MimeTypes()
"""Python's own, and not the system's: Windows may call a script plain text."""
BUNDLE = "bundle.js"
CHUNKS = Path(__file__).with_name("chunks.txt")
ENCODINGS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda data: brotli.compress(data, quality=6),  # Browsers take it on HTTPS and loopback.
    "gzip": lambda data: gzip.compress(data, 6),
    "identity": bytes,
}


class FrontEnd:
    """The files of Voilà and of the allowed extensions, by the last part of their address."""

    def __init__(self, static: list[str], extensions: list[str], config: dict[str, Any]) -> None:
        folders = [("static", Path(folder)) for folder in static]
        folders += [
            (f"extensions/{extension['name']}/static", Path(folder, extension["name"], "static"))
            for folder in extensions
            for extension in config["federated_extensions"]
        ]
        self._files = {
            f"{prefix}/{path.name}": path
            for prefix, folder in reversed(folders)
            for path in folder.glob("*.*")
        }
        # A chunk that is there before it is asked for is not fetched; any other still is.
        wanted = {line for line in CHUNKS.read_text().splitlines() if not line.startswith("#")}
        self._bundled = [
            path
            for name, path in sorted(self._files.items())
            if path.suffix == ".js"
            and f"{name.rpartition('/')[0]}/{path.name.split('.')[0]}" in wanted
        ]
        facts = [(name, path.stat().st_size) for name, path in sorted(self._files.items())]
        self.stamp = sha256(
            repr([config["appVersion"], sorted(wanted), facts]).encode()
        ).hexdigest()[:12]
        self._compressor = ThreadPoolExecutor(1)  # Each thread keeps the memory it has used.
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

    def addresses(self, base_url: str) -> dict[str, str]:
        """For the page's configuration. They change whenever the files do."""
        root = f"{base_url}front-end/{self.stamp}"
        return {
            "fullStaticUrl": f"{root}/static",
            "fullLabextensionsUrl": f"{root}/extensions",
            "bundleUrl": f"{root}/{BUNDLE}",
        }


class FrontEndFile(RequestHandler):
    """These are public files, so they need no key."""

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
