"""The manager of the host's kernels, with real ones."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from legendry.hosting.host.kernels import Kernels


def test_a_tab_may_close_while_idle_kernels_are_being_stopped(tmp_path, caplog):
    async def both():
        kernels = Kernels(connection_dir=str(tmp_path), log=logging.getLogger(__name__))
        try:
            _idle, closing = [await kernels.start_kernel() for _tab in range(2)]
            await asyncio.gather(kernels.cull_kernels(), kernels.shutdown_kernel(closing, now=True))
            return kernels.list_kernel_ids()
        finally:
            await kernels.close()

    with ThreadPoolExecutor() as apart:  # Playwright may be running a loop in this thread.
        assert apart.submit(asyncio.run, both()).result() == []
    assert [one.getMessage() for one in caplog.records if one.levelno >= logging.ERROR] == []
