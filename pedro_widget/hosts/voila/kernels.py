"""Real kernels for the pool, each running the page's notebook through Voilà."""

import os
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer


class VoilaKernels:
    def __init__(self, app: Voila, page_config: dict[str, Any]) -> None:
        self._app = app
        self._manager = app.kernel_manager
        self._page_config = page_config

    async def render(self, kernel_id: str) -> AsyncIterator[str]:
        app = self._app
        # NumPy's idle threads would spin against other kernels.
        env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        await self._manager.start_kernel(kernel_id=kernel_id, path="", env=env)
        renderer = NotebookRenderer(
            notebook_path=Path(app.notebook_path).name,
            page_config={**self._page_config, "kernelId": kernel_id},
            template_paths=app.template_paths,
            base_url=app.base_url,
            traitlet_config=app.config,
            voila_configuration=app.voila_configuration,
            contents_manager=app.contents_manager,
            kernel_spec_manager=app.kernel_spec_manager,
        )
        renderer.log = app.log
        await renderer.initialize()
        kernel = self._manager.get_kernel(kernel_id)
        async for piece, _ in renderer.generate_content_generator(kernel_id, kernel):
            yield piece
        if not await kernel.is_alive():
            raise RuntimeError("The kernel died. The computer may be short of memory.")

    async def stop(self, kernel_id: str) -> None:
        if self.alive(kernel_id):
            await self._manager.shutdown_kernel(kernel_id, now=True)

    def alive(self, kernel_id: str) -> bool:
        # The manager tells the browser of a kernel's death, and then forgets the kernel.
        return kernel_id in self._manager

    def connected(self, kernel_id: str) -> bool:
        return bool(self._manager.kernel_model(kernel_id)["connections"] > 0)
