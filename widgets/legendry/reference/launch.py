"""Links that open the dashboard on Binder, for a repository with a public address."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlencode

from legendry.rules.refusal import Refusal
from legendry.words import SOURCE_LANGUAGE, _, language_spoken

FORGES = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org")
DASHBOARD = "voila/render/notebooks/play.ipynb"

_NAME = r"(?!\.+(?:/|$))[\w.-]+"
_ADDRESS = re.compile(
    rf"(?:https://|ssh://git@|(?P<scp>git@))(?P<host>[\w.]+)(?(scp):|/)"
    rf"(?P<path>{_NAME}(?:/{_NAME})+)",
    re.ASCII,
)
"""A repository's address. One with credentials, a port or a query does not match."""


@dataclass(frozen=True)
class Repository:
    host: str
    path: str

    def _binder_spec(self) -> str:
        if self.host == "github.com":
            return f"gh/{self.path}"
        if self.host == "gitlab.com":
            return f"gl/{quote(self.path, safe='')}"
        return "git/" + quote(f"https://{self.host}/{self.path}.git", safe="")

    def launch(self, **query: str) -> str:
        """A link to the dashboard. In the source language, it lets the browser pick a language."""
        if language_spoken() != SOURCE_LANGUAGE:
            query["lang"] = language_spoken()
        page = f"{DASHBOARD}?{urlencode(query)}" if query else DASHBOARD
        return f"https://mybinder.org/v2/{self._binder_spec()}/HEAD?urlpath={quote(page, safe='')}"


def _on_a_forge(address: str) -> Repository | None:
    match = _ADDRESS.fullmatch(address.strip().removesuffix("/").removesuffix(".git"))
    if not match or (host := match["host"].lower()) not in FORGES:
        return None
    nested = match["path"].count("/") > 1  # Only GitLab has groups: elsewhere it is some page.
    if nested and (host != "gitlab.com" or "/-/" in match["path"]):
        return None
    return Repository(host, match["path"])


def _origin(checkout: Path) -> str:
    """The folder's git remote. A parent's is ignored, since that may be another project."""
    if not (checkout / ".git").exists():
        return ""
    command = ["git", "-C", str(checkout), "config", "--get", "remote.origin.url"]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    except OSError:  # Git is not installed.
        return ""


def public_repository(address: str | None, checkout: Path) -> Repository | None:
    """The repository at `address`, or the checkout's if that is None. An empty one means none."""
    if address is None:
        return _on_a_forge(_origin(checkout))
    repository = _on_a_forge(address)
    if address and not repository:  # The address is not shown, as it may hold a password.
        raise Refusal(
            _(
                "Give the repository as https://HOST/OWNER/NAME, with no user name or password. "
                "The host must be one of these: {hosts}.",
                hosts=", ".join(FORGES),
            )
        )
    return repository
