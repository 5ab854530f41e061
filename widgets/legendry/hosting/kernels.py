"""Every page has a kernel. This keeps one ready, their number down, and a note of who is here."""

import asyncio
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)
from nbformat.v4 import new_notebook
from tornado.web import HTTPError
from voila.execute import VoilaExecutor

from legendry.hosting.forking import CAN_FORK, ForkedKernel
from legendry.rules.refusal import Refusal
from legendry.table.keys import HOSTS_PLACE, Keyring, Place

MOST_VARIABLE = "LEGENDRY_MOST_PAGES"
MOST_PAGES = 40
MOST_FOR_A_SEAT = 4
LOADING_SECONDS = 30
REFILL_SECONDS = 2
"""Long enough for the page that took the spare kernel to have loaded."""


class Forking(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        forked = await asyncio.to_thread(ForkedKernel, cmd[cmd.index("-f") + 1], options["env"])
        self.process, self.pid = forked, forked.pid  # type: ignore[assignment]
        return self.connection_info


class OneKernel(ServerKernelManager):
    async def _async_pre_start_kernel(self, **options: Any) -> tuple[list[str], dict[str, Any]]:
        if CAN_FORK and self.provisioner is None:
            id = options["kernel_id"]
            self.provisioner = Forking(kernel_id=id, kernel_spec=self.kernel_spec, parent=self)
        return await super()._async_pre_start_kernel(**options)


@dataclass(frozen=True)
class Kernel:
    """One that is starting or has started, and has been told of no visitor."""

    id: str
    executor: "asyncio.Task[VoilaExecutor]"


class Kernels(AsyncMappingKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(kernel_manager_class=f"{__name__}.OneKernel", **options)
        self._keyring: Keyring = options["parent"].keyring
        self._places: dict[str, Place] = {}
        self._loading: dict[str, float] = {}
        self._spare: Kernel | None = None
        self._starting: set[asyncio.Task[str]] = set()
        self._closing = False
        self._keyring.set_present([])

    async def _connect(self, launch: "asyncio.Task[str]") -> VoilaExecutor:
        kernel = self.get_kernel(await launch)
        executor = VoilaExecutor(new_notebook(), km=kernel, store_widget_state=False)
        executor.kc = await executor.async_start_new_kernel_client()
        return executor

    def _new(self) -> Kernel:
        id = str(uuid4())
        launch = asyncio.create_task(self.start_kernel(kernel_id=id, env=dict(os.environ)))
        self._starting.add(launch)
        launch.add_done_callback(self._starting.discard)
        return Kernel(id, asyncio.create_task(self._connect(launch)))

    def keep_a_spare(self) -> None:
        if not (self._spare or self._closing):
            self._spare = self._new()

    async def take(self, place: Place) -> Kernel:
        """A kernel for a page, or a 503 if there is no room for it."""
        own = [id for id, other in self._places.items() if other == place]
        crowd = own if place != HOSTS_PLACE and len(own) >= MOST_FOR_A_SEAT else None
        if crowd is None and len(self._places) >= int(os.environ.get(MOST_VARIABLE, MOST_PAGES)):
            crowd = list(self._places)
        evicted = next(filter(self._abandoned, crowd or ()), None)
        if crowd and not evicted:
            raise HTTPError(503)
        # Counted before anything is awaited, so that a burst of requests cannot slip past.
        kernel, self._spare = self._spare or self._new(), None
        self._places[kernel.id] = place
        self._loading[kernel.id] = time.monotonic() + LOADING_SECONDS
        asyncio.get_running_loop().call_later(REFILL_SECONDS, self.keep_a_spare)
        if evicted:
            del self._places[evicted]
            with suppress(HTTPError):  # It never started.
                await self.shutdown_kernel(evicted, now=True)
        return kernel

    async def close(self) -> None:
        self._closing = True
        # One that is still starting cannot be stopped yet.
        await asyncio.gather(*self._starting, return_exceptions=True)
        await self.shutdown_all(now=True)

    def _abandoned(self, id: str) -> bool:
        loading = time.monotonic() < self._loading.get(id, 0)
        return not loading and not self._kernel_connections.get(id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if not (self._spare and self._spare.id == kernel_id):
            await super().cull_kernel_if_idle(kernel_id)

    def remove_kernel(self, kernel_id: str) -> Any:
        if self._spare and self._spare.id == kernel_id:
            self._spare = None
        self._places.pop(kernel_id, None)
        self._loading.pop(kernel_id, None)
        self._note_who_is_here()
        return super().remove_kernel(kernel_id)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        self._loading.pop(kernel_id, None)
        self._note_who_is_here()

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        self._note_who_is_here()

    def _note_who_is_here(self) -> None:
        here = {place for id, place in self._places.items() if self._kernel_connections.get(id)}
        with suppress(Refusal):  # A full disk should not also cut anyone off.
            self._keyring.set_present(here)
