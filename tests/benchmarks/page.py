"""The page beside a bare one: stock Voilà with one canvas and one button.

    python -m tests.benchmarks.page [--rounds 7]

The pages take turns, so that a busy machine slows them alike. Each visit is a new browser profile
with an empty cache. Exits with 1 if a target is missed.
"""

import argparse
import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from tests.browser import harness

BARE = """
import itertools, ipycanvas, ipywidgets
canvas, button = ipycanvas.Canvas(width=700, height=500), ipywidgets.Button(description="Paint")
colours = itertools.cycle(["teal", "orange"])
def paint(*_):
    with ipycanvas.hold_canvas():
        canvas.fill_style = next(colours)
        canvas.fill_rect(0, 0, 700, 500)
canvas.on_client_ready(paint)
button.on_click(paint)
ipywidgets.VBox([canvas, button])
"""
GAME = "?play=careful,careful&seed=1"
CLICKS = 10

# Runs in the page from its first moment, so that no figure includes Playwright's own delays.
PROBE = """
const frame = () => new Promise(requestAnimationFrame);
const board = () => [...document.querySelectorAll("canvas")].find(c => c.checkVisibility());
const button = name => [...document.querySelectorAll("button:enabled")].find(b =>
    b.checkVisibility() && (b.ariaLabel ?? b.textContent).trim().startsWith(name));

// A thumbnail of one size, so that reading a larger canvas costs little more.
const thumbnail = new OffscreenCanvas(160, 120).getContext("2d", { willReadFrequently: true });
function pixels() {
    thumbnail.clearRect(0, 0, 160, 120);
    thumbnail.drawImage(board(), 0, 0, 160, 120);
    return new Uint32Array(thumbnail.getImageData(0, 0, 160, 120).data.buffer);
}
async function until(condition) {
    const deadline = performance.now() + 60000;
    while (!condition()) {
        if (performance.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
        await frame();
    }
    return performance.now();
}
window.playable = until(() => button(FIRST) && board()?.width && pixels().some(Boolean));
window.clickToPixel = async name => {
    const before = pixels(), target = button(name);
    // A click lands anywhere within a frame.
    await new Promise(done => setTimeout(done, Math.random() * 17));
    const start = performance.now();
    target.click();
    return await until(() => pixels().some((pixel, i) => pixel !== before[i])) - start;
};
"""


@dataclass
class Subject:
    server: harness.Server
    query: str
    buttons: list[str]
    playable: list[float] = field(default_factory=list)
    click: list[float] = field(default_factory=list)
    memory: list[float] = field(default_factory=list)

    def visit(self, browser):
        # The stock page's complaints are not ours. Its CDN requests are refused at once.
        with harness.watched_page(browser, allow="." if self.query == "" else None) as page:
            page.add_init_script(f"{{ const FIRST = {self.buttons[0]!r}; {PROBE} }}")
            page.goto(self.server.url + self.query, wait_until="commit")
            self.playable.append(page.evaluate("playable"))
            kernel = self.server.kernel_of(page)
            for turn in range(CLICKS):
                page.wait_for_timeout(300)
                name = self.buttons[turn % len(self.buttons)]
                self.click.append(page.evaluate("name => clickToPixel(name)", name))
            usage = kernel.memory_full_info()
            self.memory.append(getattr(usage, "pss", usage.uss) / 2**20)
        # Stock Voilà leaks the kernel, which would thin out the next one's share of memory.
        with suppress(psutil.NoSuchProcess):
            kernel.kill()
        harness.eventually(lambda: kernel not in self.server.kernels(), "the kernel to stop")

    def forget(self):
        self.playable, self.click, self.memory = [], [], []


def at_rest(server):
    """Wait until a preheated kernel has run the page and fallen idle."""
    (kernel,) = harness.eventually(server.kernels, "a preheated kernel")
    harness.eventually(lambda: kernel.cpu_percent(interval=1) == 0, "the kernel to fall idle")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    cards = ["Up 1", "Right 1"]

    with ExitStack() as stack:
        browser = stack.enter_context(harness.chromium())
        folder = Path(stack.enter_context(TemporaryDirectory()))
        notebook = harness.write_notebook(folder / "bare.ipynb", BARE)
        stock = harness.voila(notebook, "--KernelRestarter.restart_limit=0")
        bare = Subject(stack.enter_context(stock), "", ["Paint"])
        with harness.site("--preheat", "0") as server:
            cold = Subject(server, GAME, cards)
            for round_ in range(rounds + 1):
                for subject in (bare, cold) if round_ % 2 else (cold, bare):
                    subject.visit(browser)
                    if round_ == 0:  # Warms the disk cache.
                        subject.forget()
        # Apart from the others, since its refills would slow them and share their memory.
        with harness.site("--preheat", "1") as server:
            warm = Subject(server, GAME, cards)
            for _ in range(rounds):
                at_rest(server)
                warm.visit(browser)

    rows = [
        ("Click to changed pixel (ms)", bare.click, cold.click, 1.25),
        ("Time to playable, cold (ms)", bare.playable, cold.playable, 1.25),
        ("Time to playable, preheated (ms)", bare.playable, warm.playable, None),
        ("Kernel memory (MB)", bare.memory, cold.memory, 1.35),
    ]
    print(f"{f'Medians of {rounds} rounds':34}{'bare':>8}{'ours':>8}{'ratio':>8}  target")
    missed = False
    for name, theirs, ours, target in rows:
        ratio = median(ours) / median(theirs)
        verdict = f"{target} {'met' if ratio <= target else 'MISSED'}" if target else ""
        missed |= "MISSED" in verdict
        print(f"{name:34}{median(theirs):8.0f}{median(ours):8.0f}{ratio:8.2f}  {verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
