"""The WebSocket carrier: one guest's page, worked on a thread so that it holds nobody else up."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from legendry.table.access.keys import Access
from legendry.ui.carriers.framing import framed, unframed
from legendry.ui.shared.page import Message, Page, Root
from legendry.ui.shared.screen import Context
from legendry.ui.shared.visit import Visit

SHARE = 0.25
"""Of the server's time, at most, that one key can take in the long run."""
BURST_SECONDS = 1.0
LEAST_COST_SECONDS = 0.01


class Allowance:
    """The processor time that all the pages opened with one key may take between them."""

    def __init__(self) -> None:
        self._rested = 0.0

    def spend(self, seconds: float) -> None:
        cost = max(seconds, LEAST_COST_SECONDS) / SHARE
        self._rested = max(self._rested, time.monotonic()) + cost

    async def wait(self) -> None:
        if (owed := self._rested - time.monotonic() - BURST_SECONDS / SHARE) > 0:
            await asyncio.sleep(owed)


@dataclass(eq=False)
class Guest:
    access: Access
    visit: Visit
    write: Callable[[str | bytes], Awaitable[None]]
    close: Callable[[int], None]
    allowance: Allowance = field(default_factory=Allowance)
    turns: asyncio.Semaphore = field(default_factory=asyncio.Semaphore)
    """Shared with the others at the table, so that a table that is stuck ties up few threads."""

    def __post_init__(self) -> None:
        self.key = self.visit.query["key"]
        self._loop, self._lock = asyncio.get_running_loop(), asyncio.Lock()
        self._page: Page | None = None
        self._unsent: list[asyncio.Future[None]] = []
        self._looking = self._look_again = self._gone = False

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
            if not self._gone:
                self._page = Page(self.visit, make, self._send)

        self.allowance.spend(0)  # At once, or many that came together would all be let through.
        await self.allowance.wait()
        self.allowance.spend(await self._work(job))

    async def leave(self) -> None:
        """Let go of the table, whose file Windows cannot move while it is open."""
        self._gone = True
        async with self._lock:
            self._page = None

    async def hear(self, frame: str | bytes) -> bool:
        """Returns whether it was a person's doing, and not only their page's coming back."""
        message: object = None

        def job() -> None:
            nonlocal message
            try:
                message, data = unframed(frame)
            except (ValueError, RecursionError):  # Not a message at all.
                return
            if self._page:
                self._page.receive(message, data)

        self.allowance.spend(await self._work(job))
        return isinstance(message, dict) and "action" in message

    async def look_around(self) -> None:
        """However often this is asked for while they are slow, it is done only once more."""

        def job() -> None:
            if self._page:
                self._page.look_around()

        self._look_again = True
        if self._looking or not self._page:
            return
        self._looking = True
        try:
            while self._look_again:
                self._look_again = False
                await self._work(job)
        finally:
            self._looking = False
