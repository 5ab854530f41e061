"""Every page has a kernel. This keeps their number down, and notes whose are connected."""

import os
import time
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl
from uuid import uuid4

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError

from legendry.rules.refusal import Refusal
from legendry.table.keys import HOSTS_PLACE, Keyring, Place

MOST_VARIABLE = "LEGENDRY_MOST_PAGES"
MOST_PAGES = 40
MOST_FOR_A_SEAT = 4
LOADING_SECONDS = 30


class Kernels(AsyncMappingKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._keyring: Keyring = options["parent"].keyring
        self._places: dict[str, Place] = {}
        self._loading: dict[str, float] = {}
        self._keyring.set_present([])

    def _abandoned(self, kernel: str) -> bool:
        loading = time.monotonic() < self._loading.get(kernel, 0)
        return not loading and not self._kernel_connections.get(kernel)

    async def _make_room(self, among: list[str], most: int) -> None:
        if len(among) >= most:
            spare = next(filter(self._abandoned, among), None)
            if spare is None:
                raise HTTPError(503)
            self._places.pop(spare)
            await self.shutdown_kernel(spare, now=True)

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        query = dict(parse_qsl(options["env"]["QUERY_STRING"]))
        place = self._keyring.place_of(query.get("key", ""), query.get("table"))
        if place is None:
            raise HTTPError(403)
        kernel = str(uuid4())
        everyones = list(self._places)
        own = [other for other in everyones if self._places[other] == place]
        # Counted before anything is awaited, so that a burst of requests cannot slip past.
        self._places[kernel] = place
        self._loading[kernel] = time.monotonic() + LOADING_SECONDS
        try:
            if place != HOSTS_PLACE and len(own) >= MOST_FOR_A_SEAT:
                await self._make_room(own, MOST_FOR_A_SEAT)
            else:
                await self._make_room(everyones, int(os.environ.get(MOST_VARIABLE, MOST_PAGES)))
            return await super().start_kernel(kernel_id=kernel, **options)
        except BaseException:
            self._forget(kernel)
            raise

    def _forget(self, kernel: str) -> None:
        self._places.pop(kernel, None)
        self._loading.pop(kernel, None)
        self._note_who_is_here()

    def _note_who_is_here(self) -> None:
        here = {
            place for kernel, place in self._places.items() if self._kernel_connections.get(kernel)
        }
        with suppress(Refusal):  # A full disk should not also cut anyone off.
            self._keyring.set_present(here)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._forget(kernel_id)
        return super().remove_kernel(kernel_id)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        self._loading.pop(kernel_id, None)
        self._note_who_is_here()

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        self._note_who_is_here()
