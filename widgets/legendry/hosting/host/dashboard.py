"""Voilà, set up to serve the host's dashboard and nothing else."""

import logging
import os
import re
from typing import Any

import nbformat
from jinja2 import DictLoader, Environment, FileSystemLoader
from jupyter_client.kernelspec import KernelSpecManager
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from legendry.hosting.host.channel import Channel
from legendry.hosting.host.front_end import FrontEnd, FrontEndFile
from legendry.hosting.host.identity import Identity
from legendry.hosting.host.kernels import Kernels
from legendry.hosting.host.page import HostsPage, WithTheHostsKey
from legendry.hosting.voila_settings import SETTINGS, notebook
from legendry.table.keys import COOKIE_SECRET, Keyring

CULL_VARIABLE = "LEGENDRY_CULL_SECONDS"
PING_SECONDS = 10


class ThisPython(KernelSpecManager):
    """Kernels run in the Python that has Legendry, whatever else is installed as `python3`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(kernel_dirs=[], **options)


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
        KernelManager={"transport": "ipc" if os.name == "posix" else "tcp"},
    )


class HostsVoila(Voila):  # type: ignore[misc]
    def __init__(self, keyring: Keyring, base_url: str, connection_dir: str) -> None:
        super().__init__(config=_config())
        self.keyring, self.base_url, self.connection_dir = keyring, base_url, connection_dir
        self.notebook_path = str(notebook())
        self.identity_provider_class = Identity
        self.cookie_secret = keyring.key(COOKIE_SECRET).encode()
        self.log = logging.getLogger(__name__)
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        self.settings = {
            **self.init_settings(),
            # Jupyter's own error pages need files that Voilà does not serve.
            "jinja2_env": Environment(loader=DictLoader({"error.html": "{{ status_code }}"})),
            "websocket_compression_options": {"compression_level": 1},
            "ws_ping_interval": PING_SECONDS * 1000,
            "ws_ping_timeout": 3 * PING_SECONDS * 1000,
        }

    def routes(self) -> list[Any]:
        config = get_page_config(self.base_url, self.settings, self.log, self.voila_configuration)
        front_end, base = (
            FrontEnd(self.static_paths, self.labextensions_path, config),
            re.escape(self.base_url),
        )
        page = {
            "keyring": self.keyring,
            "templates": Environment(
                loader=FileSystemLoader(self.template_paths), enable_async=True
            ),
            "notebook": nbformat.read(self.notebook_path, 4),
            "config": {**config, **front_end.addresses(self.base_url)},
        }
        voilas = (
            (route.removeprefix(self.base_url), *rest) for route, *rest in self.init_handlers()
        )
        return [
            *(
                (base + route, Channel if route.endswith("/channels") else handler, *options)
                for route, handler, *options in voilas
                if route.startswith(("api/kernels/", "voila/api/shutdown/"))
            ),
            (f"{base}front-end/{front_end.stamp}/(.*)", FrontEndFile, {"front_end": front_end}),
            (WithTheHostsKey(self.base_url, self.keyring), HostsPage, page),
        ]
