"""Voilà as Jupyter's extension, set up as `legendry play` sets it up."""

from legendry.hosting.voila_settings import SETTINGS, find_our_template

c = get_config()  # noqa: F821  Jupyter supplies it.
find_our_template()
c.VoilaConfiguration.update(SETTINGS)
c.ServerApp.tornado_settings.update({"compress_response": True})
