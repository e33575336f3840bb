"""Widgets in JupyterLab: `python -m tests.benchmarks.notebook`.

A cell is run 50 times in a new browser, whose memory is read before and after, each time after a
garbage collection. Then twenty boards are shown at once.
"""

import os
import time

import psutil

from tests.browser import harness
from tests.browser.player import expect_painted

RUNS = 50
IMPORTS = "import ipywidgets, pedro_widget as pedro; shown = None"
CELLS = {
    "a plain Button": ("ipywidgets.Button()", ".jupyter-button"),
    "play()": ("pedro.play(seed=1)", ".pp-frame canvas:not([width='1'])"),
    "play(), closed first": (
        "shown and shown.close()\nshown = pedro.play(seed=1)\nshown",
        ".pp-frame canvas:not([width='1'])",
    ),
    "BoardView()": ("pedro.BoardView()", ".pp-frame canvas:not([width='1'])"),
}
RUN_LAST = """async () => {
    const { content } = jupyterapp.shell.currentWidget;
    content.activeCellIndex = content.widgets.length - 1;
    await jupyterapp.commands.execute("notebook:run-cell");
}"""


def megabytes(page):
    """Of all the browser's processes."""
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(1000)
    family = psutil.Process(os.getpid()).children(recursive=True)
    return sum(p.memory_full_info().pss for p in family if "chrom" in p.name()) / 1e6


def growth(lab, cell, shown):
    with harness.chromium() as browser, harness.watched_page(browser) as page:
        lab.run(page, IMPORTS, cell)
        page.wait_for_selector(shown)
        before = megabytes(page)
        for _ in range(RUNS):
            page.evaluate(RUN_LAST)
            page.wait_for_selector(shown)
            page.wait_for_timeout(150)
        return before, megabytes(page)


def twenty_boards(lab):
    grid = "ipywidgets.Layout(grid_template_columns='repeat(5, 1fr)')"
    make = "boards = [pedro.BoardView() for _ in range(20)]"
    with harness.chromium() as browser, harness.watched_page(browser) as page:
        lab.run(page, f"{IMPORTS}; pedro.BoardView", "")
        page.evaluate(
            "text => jupyterapp.shell.currentWidget.content.widgets.at(-1)"
            ".model.sharedModel.setSource(text)",
            f"{make}\nipywidgets.GridBox(boards, layout={grid})",
        )
        start = time.perf_counter()
        page.evaluate(RUN_LAST)
        for number in range(20):
            expect_painted(page, number)
        print(
            f"Twenty boards are painted {time.perf_counter() - start:.1f} s after the cell is run"
        )


def main():
    with harness.lab() as lab:
        plain = None
        for name, cell in CELLS.items():
            before, after = growth(lab, *cell)
            plain = plain or after - before
            print(
                f"{name:22}{before:5.0f} to {after:5.0f} MB  {(after - before) / plain:5.2f} (1.5)"
            )
        twenty_boards(lab)


if __name__ == "__main__":
    main()
