"""JupyterHub for a club or a class: each host signs in and gets a `legendry play` of their own.

    LEGENDRY_HUB_DATA=/srv/legendry jupyterhub -f hub/jupyterhub_config.py

It works with whichever spawner you have, and adds to that spawner's environment and hook.
"""

import hmac
import logging
import os
import re
import sys
from pathlib import Path

from jupyterhub.spawner import LocalProcessSpawner
from jupyterhub.utils import maybe_future

# A local or block volume: SQLite is not safe on NFS.
DATA = os.environ.get("LEGENDRY_HUB_DATA")
# In an address, or in one that is quoted inside another.
KEY = re.compile(r"(key(?:=|%(?:25)*3D))[\w-]+", re.IGNORECASE)

c = get_config()  # noqa: F821  Jupyter supplies it.

# Your own settings go here, as for any Hub: authenticator, allowed users, TLS and spawner. Or:
# load_subconfig("/etc/jupyterhub/jupyterhub_config.py")


def own_folder(user):
    return Path(DATA or "legendry-data").absolute() / f"host-{user.escaped_name}"


def host_key(user):
    return hmac.new(
        user.settings["cookie_secret"], f"host {user.name}".encode(), "sha256"
    ).hexdigest()


def run_in_the_hubs_account(spawner):
    """For a Hub that names no spawner. Hosts can run no code, so they need no system accounts."""
    spawner.make_preexec_fn = lambda name: None
    spawner.user_env = lambda env: {**env, "HOME": str(own_folder(spawner.user))}


def then_legendry(hook):
    async def before_spawn(spawner):
        if hook:
            await maybe_future(hook(spawner))
        here = isinstance(spawner, LocalProcessSpawner)
        spawner.cmd = [sys.executable, "-m", "legendry"] if here else ["legendry"]
        spawner.args = ["play", "--no-browser", "--jupyterhub"]
        if unnamed := "spawner_class" not in spawner.config.JupyterHub:
            run_in_the_hubs_account(spawner)
        if DATA or unnamed:
            spawner.args += [f"--data-dir={own_folder(spawner.user)}"]
        spawner.environment = {
            **spawner.environment,
            "LEGENDRY_HOST_KEY": host_key(spawner.user),
            "LEGENDRY_SIGN_IN": spawner.hub.base_url,
        }

    return before_spawn


def landing(handler):
    """A server sends its keyless host here, and the Hub, which knows who they are, adds the key."""
    user = handler.current_user
    if user and user.spawner.ready:
        return f"{user.url}#key={host_key(user)}"
    return f"{handler.hub.base_url}spawn"


def without_keys(make_record):
    """The Hub logs the address of a guest whose host's server has stopped."""

    def make(*args, **options):
        record = make_record(*args, **options)
        if KEY.search(message := record.getMessage()):
            record.msg, record.args = KEY.sub(r"\1[secret]", message), ()
        return record

    return make


c.Spawner.pre_spawn_hook = then_legendry(c.Spawner.get("pre_spawn_hook"))
c.JupyterHub.default_url = landing
logging.setLogRecordFactory(without_keys(logging.getLogRecordFactory()))
