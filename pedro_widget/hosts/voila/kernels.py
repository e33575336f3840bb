"""Real kernels for the pool, each running a notebook through Voilà."""

import logging
import os
import re
from collections.abc import AsyncGenerator, Awaitable
from contextlib import closing
from pathlib import Path
from typing import Any

from nbformat import NotebookNode, from_dict, v4
from voila.notebook_renderer import NotebookRenderer

from ...lessons.translating import spoken_in, translated
from ...text import ENGLISH, speaking
from .app import LeanVoila
from .limits import Limits
from .pool import Pool, Wanted

WARM_UP = "import pedro_widget.ui.page, pedro_widget.ui.start; pedro_widget.ui.start.warm_up()"


class VoilaKernels:
    def __init__(self, notebooks: Path, base_url: str, limits: Limits, scratch: str) -> None:
        self.app = LeanVoila(notebooks, base_url, limits, scratch)
        self.pool = Pool(self, limits)
        self._manager = self.app.kernel_manager

    async def warm(self, kernel_id: str) -> None:
        """Nobody knows which page a visitor will ask for, so this prepares what all need."""
        await self._manager.start_kernel(kernel_id=kernel_id, path="", env=dict(os.environ))
        await self._execute(kernel_id, WARM_UP)

    async def _execute(self, kernel_id: str, code: str) -> None:
        """Silently, so that no browser hears of it."""
        client = self._manager.get_kernel(kernel_id).client()
        client.start_channels()
        try:
            await client.wait_for_ready()
            await client.execute(code, silent=True, reply=True)
        finally:
            client.stop_channels()

    async def run(
        self, wanted: Wanted, kernel_id: str, started: Awaitable[None]
    ) -> AsyncGenerator[str, None]:
        """The notebook's page. What comes before its first output does not wait for the kernel."""
        notebook, language, own = wanted.notebook, wanted.language, wanted.folder
        app, config = self.app, {**self.app.page_config, "kernelId": kernel_id}
        if language:
            with speaking(language):
                language = ENGLISH if own else spoken_in(notebook)
            config |= {"preset": language, "words": {language: config["words"][language]}}
        if wanted.log:  # the class's page is around it, and has the way home
            config |= {"lessonsUrl": "", "classUrl": app.base_url}
        renderer = NotebookRenderer(
            notebook_path=notebook,
            page_config=config,
            template_paths=app.template_paths,
            base_url=app.base_url,
            traitlet_config=app.config,
            voila_configuration=app.voila_configuration,
            contents_manager=app.contents_of(own) if own else app.contents_manager,
            kernel_spec_manager=app.kernel_spec_manager,
        )
        renderer.log = app.log
        await renderer.initialize()
        with speaking(language or ENGLISH):
            renderer.notebook = from_dict(translated(notebook, renderer.notebook))  # type: ignore[no-untyped-call]
        if own:
            _end_with_hand_in(renderer.notebook.cells)

        async def kernel() -> Any:
            await started
            if own:  # as in JupyterLab, so that it finds the files beside it
                beside = str((own / notebook).parent)
                await self._execute(kernel_id, f"__import__('os').chdir({beside!r})")
            if wanted.log:
                setting = {"PEDRO_CLASS_LOG": wanted.log}
                await self._execute(kernel_id, f"__import__('os').environ.update({setting!r})")
            return self._manager.get_kernel(kernel_id)

        try:
            with closing(awaited := kernel()):
                async for piece, _ in renderer.generate_content_generator(kernel_id, awaited):
                    yield piece
        finally:
            # Voilà does this only after the last cell.
            if renderer.kernel_started and renderer.executor.kc.channels_running:
                renderer.executor.kc.stop_channels()
        if not await (await kernel()).is_alive():
            raise RuntimeError("The kernel died. The computer may be short of memory.")

    async def stop(self, kernel_id: str) -> None:
        if self.alive(kernel_id):
            await self._manager.shutdown_kernel(kernel_id, now=True)

    def alive(self, kernel_id: str) -> bool:
        # The manager tells the browser of a kernel's death, and then forgets the kernel.
        return kernel_id in self._manager

    def connected(self, kernel_id: str) -> bool:
        return bool(self._manager.kernel_model(kernel_id)["connections"] > 0)

    async def close(self) -> None:
        self.app.log.setLevel(logging.CRITICAL)  # Voilà reports a half-started kernel as dead
        await self.pool.close()


def _end_with_hand_in(cells: list[NotebookNode]) -> None:
    """A page has no file to save, so its answers could leave it in no other way."""
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    if re.search(r"\b(check|Exercise|Level)\(", code) and "hand_in(" not in code:
        texts = (cell.source for cell in cells if cell.cell_type == "markdown")
        title = next(iter(re.findall(r"(?m)^# +(.*\S)", "\n".join(texts))), "")
        source = f"import pedro_widget\npedro_widget.hand_in({title!r})"
        cells.append(v4.new_code_cell(source))  # type: ignore[no-untyped-call]
