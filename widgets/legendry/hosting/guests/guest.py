"""The WebSocket carrier: one guest's page, worked on a thread so that it holds nobody else up."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from legendry.table.keys import Access
from legendry.ui.carriers.framing import framed, unframed
from legendry.ui.shared.page import Message, Page, Root
from legendry.ui.shared.screen import Context
from legendry.ui.shared.visit import Visit

SHARE = 0.25
"""Of the server's time, at most, that one guest can take in the long run."""
BURST_SECONDS = 2.0
LEAST_COST_SECONDS = 0.01


@dataclass(eq=False)
class Guest:
    access: Access
    visit: Visit
    write: Callable[[str | bytes], Awaitable[None]]
    close: Callable[[int], None]
    turns: asyncio.Semaphore = field(default_factory=asyncio.Semaphore)
    """Shared with the others at the table, so that a table that is stuck ties up few threads."""

    def __post_init__(self) -> None:
        self._loop, self._lock = asyncio.get_running_loop(), asyncio.Lock()
        self._page: Page | None = None
        self._unsent: list[asyncio.Future[None]] = []
        self._rested = time.monotonic()
        self._looking = self._look_again = False

    def _send(self, message: Message, data: bytes | None) -> None:
        self._loop.call_soon_threadsafe(self._start_writing, framed(message, data))

    def _start_writing(self, frame: str | bytes) -> None:
        self._unsent.append(asyncio.ensure_future(self.write(frame)))

    async def _work(self, job: Callable[[], None]) -> float:
        """Returns the processor time that it took. Nothing more is done until it has been sent."""

        def timed() -> float:
            began = time.thread_time()
            job()
            return time.thread_time() - began

        async with self._lock:
            await self.sent()
            async with self.turns:
                return await asyncio.to_thread(timed)

    async def sent(self) -> None:
        unsent, self._unsent = self._unsent, []
        await asyncio.gather(*unsent)

    async def open(self, make: Callable[[Context], Root]) -> None:
        def job() -> None:
            self._page = Page(self.visit, make, self._send)

        await self._work(job)

    async def hear(self, frame: str | bytes) -> float:
        """Returns how long to wait before hearing any more from them."""

        def job() -> None:
            with suppress(ValueError, RecursionError):  # Not a message at all.
                message, data = unframed(frame)
                assert self._page
                self._page.receive(message, data)

        cost = max(await self._work(job), LEAST_COST_SECONDS)
        now = time.monotonic()
        self._rested = max(self._rested, now) + cost / SHARE
        return self._rested - now - BURST_SECONDS / SHARE

    async def look_around(self) -> None:
        """However often this is asked for while they are slow, it is done only once more."""
        self._look_again = True
        if self._looking or not self._page:
            return
        self._looking = True
        try:
            while self._look_again:
                self._look_again = False
                await self._work(self._page.look_around)
        finally:
            self._looking = False
