"""Voilà as Jupyter's extension, set up as `legendry play` sets it up, and the lab on demand."""

import sys

from legendry.hosting.voila_settings import SETTINGS, find_our_template

c = get_config()  # noqa: F821  Jupyter supplies it.
find_our_template()
c.VoilaConfiguration.update(SETTINGS)
c.ServerApp.tornado_settings.update({"compress_response": True})

# Panel's own extension would import Panel and Bokeh into the server at every launch.
c.ServerApp.jpserver_extensions = {
    "panel.io.jupyter_server_extension": False,
    "legendry.hosting.extension": True,  # The guests' pages.
}

# The proxy starts the lab at its first visit, so a session that never goes there pays nothing.
c.ServerProxy.servers = {
    "odds-lab": {
        "command": [
            sys.executable,
            "-m",
            "legendry",
            "lab",
            "--no-browser",
            "--proxied",
            "--port={port}",
        ],
        "timeout": 90,
        "launcher_entry": {"title": "Odds lab"},
    }
}
