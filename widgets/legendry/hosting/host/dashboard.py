"""Voilà, set up to serve the host's dashboard and nothing else."""

import os
import re
from typing import Any

import nbformat
from jinja2 import Environment, FileSystemLoader
from traitlets.config import Config

from legendry.hosting import systems
from legendry.hosting.host.front_end import FrontEnd, FrontEndFile
from legendry.hosting.host.identity import Identity
from legendry.hosting.host.internals import ThisPython, VoilaInParts
from legendry.hosting.host.kernels import Kernels
from legendry.hosting.host.lab import LAB_PATH, Lab, LabDoor
from legendry.hosting.host.page import HostsPage, TheHostsAddress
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
        config, base = self.page_config(self.settings), re.escape(self.base_url)
        front_end = FrontEnd(self.static_paths, self.labextensions_path, config)
        page = {
            "keyring": self.keyring,
            "templates": Environment(
                loader=FileSystemLoader(self.template_paths), enable_async=True
            ),
            "notebook": nbformat.read(self.notebook_path, 4),
            "config": {**config, **front_end.addresses(self.base_url)},
        }
        return [
            *((base + route, *rest) for route, *rest in self.kernel_routes()),
            (f"{base}front-end/{front_end.stamp}/(.*)", FrontEndFile, {"front_end": front_end}),
            (base + LAB_PATH, LabDoor, {"lab": self.lab}),
            (TheHostsAddress(self.base_url, self.keyring), HostsPage, page),
        ]
