"""What a kernel's environment says of its visitor and of the server that started it."""

import os
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl

from legendry.table.access.lobby import Lobby
from legendry.table.folder import Folder, data_folder
from legendry.ui.shared.visit import Venue, Visit
from legendry.words import best_language

SERVED_VARIABLE = "LEGENDRY_SERVED"
"""Set by `legendry play`, whose pages need a key."""
GUESTS_VARIABLE = "LEGENDRY_GUEST_PATH"
"""The path of the guests' handlers. It is set by any server that has them."""
LAB_VARIABLE = "LEGENDRY_LAB_PATH"
RELAUNCH_VARIABLE = "LEGENDRY_RELAUNCH"
REST_VARIABLE = "LEGENDRY_REST_SECONDS"
BINDER_CULL_SECONDS = 600


@cache
def _lobby(folder: Path) -> Lobby:
    return Lobby(folder)


def under_voila() -> bool:
    return "VOILA_KERNEL_ID" in os.environ


def rest_seconds() -> int:
    return int(os.environ.get(REST_VARIABLE, BINDER_CULL_SECONDS))


def this_visit(data_dir: Folder = None) -> Visit:
    variables, folder = os.environ, data_folder(data_dir)
    query = dict(parse_qsl(variables.get("QUERY_STRING", "")))
    served, guests = SERVED_VARIABLE in variables, variables.get(GUESTS_VARIABLE, "")
    venue = Venue(
        folder,
        _lobby(folder) if guests and folder == data_folder(None) else None,
        keyed=served,
        guest_path=guests,
        rests_after=rest_seconds() if under_voila() and not served else None,
        lab=variables.get(LAB_VARIABLE, ""),
        relaunch=variables.get(RELAUNCH_VARIABLE, ""),
    )
    language = best_language(f"{query.get('lang', '')},{variables.get('HTTP_ACCEPT_LANGUAGE', '')}")
    return Visit(venue, query, language, whole_page=under_voila())
