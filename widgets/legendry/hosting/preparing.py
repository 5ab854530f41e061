"""What has to be done before the server is loaded, so that the first kernel loads beside it."""

import os
from pathlib import Path

from legendry.hosting import systems
from legendry.hosting.host.forking import warm_up
from legendry.table.folder import DATA_DIR_VARIABLE
from legendry.ui.carriers.kernel import GUESTS_VARIABLE, SERVED_VARIABLE


def prepare_kernels(folder: Path, base_url: str) -> None:
    """They learn of their server from the environment."""
    told = {SERVED_VARIABLE: "1", GUESTS_VARIABLE: base_url, DATA_DIR_VARIABLE: str(folder)}
    os.environ.update(told)
    systems.allow_many_sockets()
    if systems.can_fork():
        warm_up()
