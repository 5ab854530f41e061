"""What Voilà is told both by `legendry play` and as a Jupyter server's extension, as on Binder."""

import os
from pathlib import Path

from legendry.words import SOURCE_LANGUAGE

HERE = Path(__file__).parent

SETTINGS = {
    "template": "legendry",
    "resources": {"source_language": SOURCE_LANGUAGE},
    "allow_template_override": "NO",
    "allow_theme_override": "NO",
    "http_header_envs": ["Accept-Language"],
    "extension_allowlist": [
        "anywidget",
        "@voila-dashboards/widgets-manager8",
        "@jupyter-widgets/jupyterlab-manager",
    ],
}


def find_our_template() -> None:
    """Add the Jupyter data folder that holds our page template to those that Voilà searches."""
    paths = [str(HERE / "share"), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))


def notebook() -> Path:
    """The dashboard's notebook: inside an installed wheel, or else at the root of a checkout."""
    installed = HERE.parent / "notebooks"
    return (installed if installed.is_dir() else HERE.parents[2] / "notebooks") / "play.ipynb"
