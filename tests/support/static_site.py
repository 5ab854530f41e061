"""The site with `play/`, built once and served as plain files."""

from legendry.hosting.static.building import add_play
from tests.reference.building import build
from tests.support.jupyter import until

REPOSITORY = "https://github.com/ana/tales"


def build_with_play(out):
    return build(out, languages=("en", "es"), address=REPOSITORY, add_play=add_play)


def wait_until_offline_ready(page):
    page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)


HAS_SNAPSHOT = """async () => {
  const cache = await caches.open(`legendry ${location.pathname}`);
  return (await cache.keys("snapshot", { ignoreSearch: true })).length > 0;
}"""


def wait_until_warm(page):
    """Until the browser has all that it keeps for a later visit."""
    wait_until_offline_ready(page)
    until(lambda: page.evaluate(HAS_SNAPSHOT))
