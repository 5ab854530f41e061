"""Building the site for a test, and reading its pages."""

from unittest.mock import patch

from lxml import html

from legendry.cli.main import main
from legendry.cli.site import command_help
from legendry.reference.building import SOURCE, build_site


def only(*languages):
    """Each language is a whole build, so a test leaves out those that it does not read."""
    return patch("legendry.reference.building.languages", lambda: languages)


def build(out, source=SOURCE, languages=("en",), address="", packs=(), add_play=None):
    with only(*languages):
        build_site(out, dict(command_help(main)), source, packs, address, add_play)
    return out


def read(site, address):
    """The article at an address such as `elements/moves/#help`."""
    page = site / address.partition("#")[0] / "index.html"
    return html.fromstring(page.read_text("utf-8")).cssselect("article")[0]


def text_of(element):
    return " ".join(element.text_content().split())
