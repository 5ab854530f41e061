"""JupyterHub for a club or a class: each host signs in and gets a `legendry play` of their own.

    LEGENDRY_HUB_DATA=/srv/legendry jupyterhub -f hub/jupyterhub_config.py

Add your own authenticator, allowed users and TLS below, as for any Hub.
"""

import hmac
import os
import sys
from pathlib import Path

from jupyterhub.utils import random_port

# A local or block volume: SQLite is not safe on NFS.
DATA = Path(os.environ.get("LEGENDRY_HUB_DATA", "legendry-data")).absolute()


def host_key(user):
    return hmac.new(
        user.settings["cookie_secret"], f"host {user.name}".encode(), "sha256"
    ).hexdigest()


def own_folder(user):
    return DATA / f"host-{user.escaped_name}"


def before_spawn(spawner):
    user = spawner.user
    spawner.home_dir = str(own_folder(user))
    spawner.port = random_port()
    spawner.args = [
        f"--port={spawner.port}",
        f"--base-url={user.url}",
        f"--data-dir={own_folder(user)}",
    ]
    spawner.environment = {
        "LEGENDRY_HOST_KEY": host_key(user),
        "LEGENDRY_SIGN_IN": spawner.hub.base_url,
    }


def landing(handler):
    """A server sends its keyless host here, and the Hub, which knows who they are, adds the key."""
    user = handler.current_user
    if user and user.spawner.ready:
        return f"{user.url}?key={host_key(user)}"
    return f"{handler.hub.base_url}spawn"


c = get_config()  # noqa: F821  Jupyter supplies it.
# Hosts can run no code of their own, so their servers can share the Hub's account.
c.JupyterHub.spawner_class = "simple"
c.Spawner.cmd = [sys.executable, "-m", "legendry", "play", "--no-browser"]
c.Spawner.pre_spawn_hook = before_spawn
c.JupyterHub.default_url = landing
c.JupyterHub.log_level = "WARN"  # Its log of ordinary requests could hold a seat's key.
