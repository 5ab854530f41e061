"""The WebSocket carrier: one guest's page, run on worker threads so that it delays nobody."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from legendry.table.access.keys import Access
from legendry.ui.carriers.framing import framed, unframed
from legendry.ui.shared.messages import Message
from legendry.ui.shared.page import Page, Root
from legendry.ui.shared.screen import Context
from legendry.ui.shared.visit import Visit

CPU_SHARE = 0.25
"""The largest share of the server's time that one key can take in the long run."""
BURST_SECONDS = 1.0
"""The processor time that a key may take at once, before it is slowed."""
LEAST_COST_SECONDS = 0.01
"""What a message is charged at least, so that a flood of cheap ones is slowed too."""


class Allowance:
    """The processor time that all the pages opened with one key may take between them."""

    def __init__(self) -> None:
        self._paid_off_at = 0.0

    def spend(self, seconds: float) -> None:
        cost = max(seconds, LEAST_COST_SECONDS) / CPU_SHARE
        self._paid_off_at = max(self._paid_off_at, time.monotonic()) + cost

    async def wait(self) -> None:
        if (owed := self._paid_off_at - time.monotonic() - BURST_SECONDS / CPU_SHARE) > 0:
            await asyncio.sleep(owed)


@dataclass(eq=False)
class Guest:
    """One open socket, and the page behind it."""

    access: Access
    visit: Visit
    write: Callable[[str | bytes], Awaitable[None]]
    close: Callable[[int], None]
    allowance: Allowance = field(default_factory=Allowance)
    threads: asyncio.Semaphore = field(default_factory=asyncio.Semaphore)
    """Limits the worker threads of the whole table, so that a stuck table ties up only a few."""

    def __post_init__(self) -> None:
        self.key = self.visit.query["key"]
        self._loop, self._lock = asyncio.get_running_loop(), asyncio.Lock()
        self.page: Page | None = None
        self._unsent: list[asyncio.Future[None]] = []
        self._refreshing = self._refresh_again = self._gone = False

    def _send(self, message: Message, data: bytes | None) -> None:
        self._loop.call_soon_threadsafe(self._start_writing, framed(message, data))

    def _start_writing(self, frame: str | bytes) -> None:
        self._unsent.append(asyncio.ensure_future(self.write(frame)))

    async def _work(self, job: Callable[[], None]) -> float:
        """Run a job on a thread once earlier output has been sent. Returns its processor time."""

        def timed() -> float:
            began = time.thread_time()
            job()
            return time.thread_time() - began

        async with self._lock:
            await self.flush()
            async with self.threads:
                return await asyncio.to_thread(timed)

    async def flush(self) -> None:
        """Wait until everything that the page has sent is written to the socket."""
        unsent, self._unsent = self._unsent, []
        await asyncio.gather(*unsent)

    async def open(self, make: Callable[[Context], Root]) -> None:
        def job() -> None:
            if not self._gone:
                self.page = Page(self.visit, make, self._send)

        # Charge before waiting, or many pages that opened together would all be let through.
        self.allowance.spend(0)
        await self.allowance.wait()
        self.allowance.spend(await self._work(job))

    async def leave(self) -> None:
        """Drop the page and so its table, whose file Windows cannot move while it is open."""
        self._gone = True
        async with self._lock:
            self.page = None

    async def hear(self, frame: str | bytes) -> bool:
        """Hand a frame to the page. Returns whether it was a tap, and not just a reconnection."""
        message: object = None

        def job() -> None:
            nonlocal message
            try:
                message, data = unframed(frame)
            except (ValueError, RecursionError):  # Not a message at all.
                return
            if self.page:
                self.page.receive(message, data)

        self.allowance.spend(await self._work(job))
        return isinstance(message, dict) and "action" in message

    async def refresh(self) -> None:
        """Show what has changed. All the calls made during one refresh cause just one more."""

        def job() -> None:
            if self.page:
                self.page.refresh()

        self._refresh_again = True
        if self._refreshing or not self.page:
            return
        self._refreshing = True
        try:
            while self._refresh_again:
                self._refresh_again = False
                await self._work(job)
        finally:
            self._refreshing = False
