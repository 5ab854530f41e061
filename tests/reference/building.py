"""Building the site for a test, and reading its pages."""

from lxml import html

from legendry.cli.site import command_help
from legendry.reference.building import SOURCE, build_site


def build(out, source=SOURCE):
    build_site(out, dict(command_help()), source)
    return out


def read(site, address):
    """The article at an address such as `elements/moves/#help`."""
    page = site / address.partition("#")[0] / "index.html"
    return html.fromstring(page.read_text("utf-8")).cssselect("article")[0]
