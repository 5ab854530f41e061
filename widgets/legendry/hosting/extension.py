"""The guests' handlers as a Jupyter Server extension, which is how Binder loads them."""

import asyncio
import os
from datetime import UTC, datetime

from jupyter_server.serverapp import ServerApp

from legendry.hosting.guests.handlers import routes
from legendry.hosting.guests.house import House
from legendry.hosting.host.lab import LAB_PATH
from legendry.hosting.warm_up import warm_up
from legendry.table.access.lobby import Lobby, ServerNews
from legendry.table.folder import data_folder
from legendry.ui.carriers.kernel import (
    GUESTS_VARIABLE,
    LAB_VARIABLE,
    RELAUNCH_VARIABLE,
    rest_seconds,
)
from legendry.ui.shared.visit import Venue


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _relaunch_address() -> str:
    """The address that launches another server like this, from BinderHub's variables."""
    host, request = (os.environ.get(name, "") for name in ("BINDER_LAUNCH_HOST", "BINDER_REQUEST"))
    launch = f"{host.rstrip('/')}/{request.lstrip('/')}?urlpath=voila/render/notebooks/play.ipynb"
    return launch if host and request else ""


def _load_jupyter_server_extension(server: ServerApp) -> None:
    def note_activity() -> None:
        """Put off culling. Jupyter reads every setting whose name ends in `_last_activity`."""
        server.web_app.settings["legendry_last_activity"] = datetime.now(UTC)

    folder, path = data_folder(None), f"{server.base_url}legendry/"
    house = House(
        Venue(folder, Lobby(folder), guest_path=path, rests_after=rest_seconds()), note_activity
    )
    ServerNews().post_in(house.lobby)
    os.environ.update(
        {
            GUESTS_VARIABLE: path,
            RELAUNCH_VARIABLE: _relaunch_address(),
            LAB_VARIABLE: f"{server.base_url}{LAB_PATH}",
        }
    )
    server.web_app.add_handlers(".*$", routes(house, path))

    async def watch_for_changes() -> None:
        await house.occupied.wait()  # Warming up any sooner would slow the host's own page.
        house.start(asyncio.to_thread(warm_up))
        await house.watch_for_changes()

    server.io_loop.add_callback(watch_for_changes)
