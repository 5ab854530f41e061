"""The site with `play/`, built once and served as plain files."""


from legendry.hosting.static.building import add_play
from tests.reference.building import build

REPOSITORY = "https://github.com/ana/tales"


def build_with_play(out):
    return build(out, languages=("en", "es"), address=REPOSITORY, add_play=add_play)


def wait_until_offline_ready(page):
    page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)
