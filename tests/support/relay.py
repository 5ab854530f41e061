"""A loopback relay between browser and server that can add delay, limit speed, or be cut."""

import asyncio
import time
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit


class Relay:
    def __init__(self, link, *, round_trip=0.0, bits_per_second=None):
        self.round_trip, self.bits_per_second = round_trip, bits_per_second
        self.bytes_down = 0
        self._port = urlsplit(link).port
        self._cut, self._writers, self._line_free = False, set(), 0.0
        self._silent = set()
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._join, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.port = self._server.sockets[0].getsockname()[1]
        self.link = self.through(link)

    def through(self, link):
        return link.replace(f":{self._port}/", f":{self.port}/")

    def cut(self, cut=True):
        self._cut = cut
        for writer in list(self._writers) if cut else []:
            self._loop.call_soon_threadsafe(writer.transport.abort)

    def go_silent(self):
        """The connections open now lose all that they carry, and neither end is told."""
        self._silent |= self._writers

    def close(self):
        self.cut()
        self._loop.call_soon_threadsafe(self._server.close)

    async def _join(self, reader, writer):
        with suppress(OSError):
            if not self._cut:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
                self._writers |= {writer, far_writer}
                await asyncio.gather(
                    self._carry(reader, far_writer, down=False),
                    self._carry(far_reader, writer, down=True),
                )
                self._writers -= {writer, far_writer}
        writer.close()

    async def _carry(self, reader, writer, down):
        in_flight = asyncio.Queue()

        async def deliver():
            while parcel := await in_flight.get():
                await asyncio.sleep(parcel[0] - time.monotonic())
                if not (writer.is_closing() or writer in self._silent):
                    writer.write(parcel[1])
            writer.close()

        delivering = asyncio.ensure_future(deliver())
        with suppress(OSError):
            while data := await reader.read(8192):
                sent = time.monotonic()
                self.bytes_down += len(data) * down
                if down and self.bits_per_second:
                    sent = max(sent, self._line_free) + len(data) * 8 / self.bits_per_second
                    self._line_free = sent
                in_flight.put_nowait((sent + self.round_trip / 2, data))
        in_flight.put_nowait(None)
        await delivering
