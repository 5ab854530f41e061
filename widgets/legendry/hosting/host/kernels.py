"""Each of the host's tabs has a kernel. This keeps a spare one ready, and limits their number."""

import asyncio
import os
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

from legendry.hosting.host.internals import CellRunner

MOST_KERNELS = 12
REFILL_SECONDS = 2
"""Long enough for the page that took the spare kernel to have loaded."""
WARM_UP = "from legendry.hosting.warm_up import warm_up_kernel; warm_up_kernel()"
LOG_TO_THE_TERMINAL = (
    "import logging, sys; logging.basicConfig(stream=sys.__stderr__, level='ERROR')"
)
ARGUMENTS = ["--HistoryManager.enabled=False", "--IPKernelApp.capture_fd_output=False"]


@dataclass(frozen=True)
class Kernel:
    """A kernel that is starting or has started, and has not yet been given a visitor."""

    id: str
    runner: "asyncio.Task[CellRunner]"


class Kernels(AsyncMappingKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._taken: list[str] = []
        self._sockets: Counter[str] = Counter()
        self._spare: Kernel | None = None
        self._starting: set[asyncio.Task[str]] = set()
        self._closing = False

    async def _connect(self, launch: "asyncio.Task[str]", spare: bool) -> CellRunner:
        runner = CellRunner(self.get_kernel(await launch))
        await runner.connect()
        runner.run_silently(LOG_TO_THE_TERMINAL)
        if spare:
            runner.run_silently(WARM_UP)
        return runner

    def _new(self, spare: bool) -> Kernel:
        id = str(uuid4())
        launch = asyncio.create_task(
            self.start_kernel(kernel_id=id, env=dict(os.environ), extra_arguments=ARGUMENTS)
        )
        self._starting.add(launch)
        launch.add_done_callback(self._starting.discard)
        return Kernel(id, asyncio.create_task(self._connect(launch, spare)))

    def keep_a_spare(self) -> None:
        if not (self._spare or self._closing):
            self._spare = self._new(spare=True)

    async def take(self) -> Kernel:
        """A kernel for a new tab. Past the limit, a closed tab's is stopped, or else the oldest."""
        kernel, self._spare = self._spare or self._new(spare=False), None
        surplus = sorted(self._taken, key=self._sockets.__getitem__)[
            : max(0, len(self._taken) + 1 - MOST_KERNELS)
        ]
        self._taken = [id for id in (*self._taken, kernel.id) if id not in surplus]
        for id in surplus:
            with suppress(HTTPError):  # That kernel never started.
                await self.shutdown_kernel(id, now=True)
        return kernel

    def refill(self) -> None:
        """Start the next spare, after a pause."""
        asyncio.get_running_loop().call_later(REFILL_SECONDS, self.keep_a_spare)

    async def close(self) -> None:
        self._closing = True
        # A kernel that is still starting cannot be stopped yet.
        await asyncio.gather(*self._starting, return_exceptions=True)
        await self.shutdown_all(now=True)

    def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> Any:
        """Always kill it. A kernel has nothing to save, and a polite shutdown may print errors."""
        return super().shutdown_kernel(kernel_id, now=True, restart=restart)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """Skip the spare, and any kernel whose tab closed while Jupyter was culling another."""
        if kernel_id in self and not (self._spare and self._spare.id == kernel_id):
            await super().cull_kernel_if_idle(kernel_id)

    def remove_kernel(self, kernel_id: str) -> Any:
        if self._spare and self._spare.id == kernel_id:
            self._spare = None
        self._taken = [id for id in self._taken if id != kernel_id]
        del self._sockets[kernel_id]
        return super().remove_kernel(kernel_id)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        self._sockets[kernel_id] += 1

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        self._sockets -= Counter([kernel_id])
