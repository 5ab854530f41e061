"""Voilà, set up to serve the host's dashboard and nothing else."""

import os
import re
from typing import Any

from traitlets.config import Config

from legendry.hosting import systems
from legendry.hosting.host.front_end import FrontEnd, FrontEndFile
from legendry.hosting.host.identity import Identity
from legendry.hosting.host.internals import ThisPython, VoilaInParts, VoilaPage, VoilaScripts
from legendry.hosting.host.kernels import Kernels
from legendry.hosting.host.lab import LAB_PATH, Lab, LabRedirect
from legendry.hosting.host.page import HostsAddress, HostsPage
from legendry.hosting.voila_settings import SETTINGS, notebook
from legendry.table.access.keys import COOKIE_SECRET, Keyring

CULL_VARIABLE = "LEGENDRY_CULL_SECONDS"
PING_SECONDS = 10


def _config() -> Config:
    cull = int(os.environ.get(CULL_VARIABLE, 120))
    return Config(
        VoilaConfiguration={
            **SETTINGS,
            "kernel_spec_manager_class": ThisPython,
            "multi_kernel_manager_class": Kernels,
        },
        MappingKernelManager={
            "cull_idle_timeout": cull,
            "cull_interval": max(1, cull // 4),
            "cull_connected": False,
            "buffer_offline_messages": False,  # A page that comes back asks to be repainted.
        },
        # The stream of a busy table or a large download is not runaway output.
        ZMQChannelsWebsocketConnection={"limit_rate": False},
        KernelRestarter={"restart_limit": 0},  # A page whose kernel dies reloads for a new one.
        KernelManager=systems.kernel_transport(),
    )


class HostsVoila(VoilaInParts):
    def __init__(self, keyring: Keyring, base_url: str, connection_dir: str) -> None:
        super().__init__(config=_config())
        self.keyring, self.base_url, self.connection_dir = keyring, base_url, connection_dir
        self.lab = Lab()
        self.notebook_path = str(notebook())
        self.identity_provider_class = Identity
        self.cookie_secret = keyring.key(COOKIE_SECRET).encode()
        self.settings = {
            **self.set_up(),
            "websocket_compression_options": {"compression_level": 1},
            "ws_ping_interval": PING_SECONDS * 1000,
            "ws_ping_timeout": 3 * PING_SECONDS * 1000,
        }

    def routes(self) -> list[Any]:
        scripts, base = VoilaScripts(self, self.settings), re.escape(self.base_url)
        front_end = FrontEnd(scripts, self.base_url)
        page = {
            "keyring": self.keyring,
            "page": VoilaPage(self, scripts.page_config(front_end.root, front_end.bundle)),
            "early_scripts": scripts.entry_points(front_end.root),
        }
        return [
            *((base + route, *rest) for route, *rest in self.kernel_routes()),
            (f"{re.escape(front_end.root)}/(.*)", FrontEndFile, {"front_end": front_end}),
            (base + LAB_PATH, LabRedirect, {"lab": self.lab}),
            (HostsAddress(self.base_url, self.keyring), HostsPage, page),
        ]
