"""What Voilà is told both by `legendry play` and as a Jupyter server's extension, as on Binder."""

from pathlib import Path

HERE = Path(__file__).parent
TEMPLATES = HERE / "share"
"""A Jupyter data folder that holds our template."""

SETTINGS = {
    "template": "legendry",
    "allow_template_override": "NO",
    "allow_theme_override": "NO",
    "extension_allowlist": [
        "anywidget",
        "@voila-dashboards/widgets-manager8",
        "@jupyter-widgets/jupyterlab-manager",
    ],
}


def notebook() -> Path:
    """Inside an installed wheel, or else at the root of a checkout."""
    installed = HERE.parent / "notebooks"
    return (installed if installed.is_dir() else HERE.parents[2] / "notebooks") / "play.ipynb"
