"""Voilà's own scripts, unchanged, but sent in one piece, compressed once and cached for good."""

import asyncio
import gzip
import mimetypes
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any

from tornado.web import HTTPError, RequestHandler

BUNDLE = "bundle.js"
CHUNKS = Path(__file__).with_name("chunks.txt")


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
        self._compressor = ThreadPoolExecutor(2)
        self._compressed = {BUNDLE: self._compressor.submit(self._compress, BUNDLE)}

    def _compress(self, name: str) -> bytes:
        if name != BUNDLE:
            return gzip.compress(self._files[name].read_bytes(), 6)
        chunks = (b"(function(){%b\n}).call(self);\n" % path.read_bytes() for path in self._bundled)
        return gzip.compress(b"".join(chunks), 6)

    async def compressed(self, name: str) -> bytes:
        if name not in self._compressed:
            if name not in self._files:
                raise HTTPError(404)
            self._compressed[name] = self._compressor.submit(self._compress, name)
        return await asyncio.wrap_future(self._compressed[name])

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
        body = await self._front_end.compressed(name)
        self.set_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(body)
        else:
            self.finish(gzip.decompress(body))
