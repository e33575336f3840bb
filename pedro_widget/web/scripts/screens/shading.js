// A grid of buttons: dragging shades a block of its cells, and the arrow keys move among them.

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function placeOf(button) {
  const [at, columns] = [[...button.parentNode.children].indexOf(button), +button.parentNode.dataset.columns];
  return [Math.floor(at / columns), at % columns];
}

function block(from, to) {
  const [a, b] = [from, to].map(placeOf);
  const within = (place) => place.every((n, axis) => (n - a[axis]) * (n - b[axis]) <= 0);
  return [...from.parentNode.children].filter((cell) => within(placeOf(cell)));
}

/** A drag shows at once, and is sent when it ends. A mere tap is left to be a click. */
export function shade(root, send) {
  root.addEventListener("pointerdown", ({ target: first, button }) => {
    if (button || !first.matches(".pp-cell:enabled")) return;
    const [grid, shaded, stop] = [first.parentNode, String(first.ariaPressed !== "true"), new AbortController()];
    let cells = [];
    const show = (next) => {
      for (const cell of cells) delete cell.dataset.dragged;
      for (const cell of (cells = next)) cell.dataset.dragged = shaded;
    };
    const move = ({ x, y }) => {
      const last = document.elementFromPoint(x, y);
      if (last?.parentNode === grid && last.matches(".pp-cell")) show(last === first ? [] : block(first, last));
    };
    const end = ({ type }) => {
      stop.abort();
      if (type === "pointercancel") return show([]);
      if (cells.length) send("drag", { cells: cells.map(({ dataset }) => dataset.act).join(" "), shade: shaded });
      for (const cell of cells) cell.ariaPressed = shaded;
      show([]);
    };
    /** @type {Record<string, (event: any) => void>} */
    const listeners = { pointermove: move, pointerup: end, pointercancel: end };
    for (const [name, listener] of Object.entries(listeners)) addEventListener(name, listener, { signal: stop.signal });
  });
  root.addEventListener("keydown", (event) => {
    const [step, grid] = [STEPS[event.key], event.target.closest(".pp-cells")];
    if (!step || !grid) return;
    event.preventDefault();
    const [row, column] = placeOf(event.target).map((n, axis) => n + step[axis]);
    if (column >= 0 && column < grid.dataset.columns) grid.children[row * grid.dataset.columns + column]?.focus();
  });
}
