// The level maker's board: a drag paints, and so do the arrow keys with Enter. A tap is left to be a click.

function placeOf(easel, { x, y }) {
  const [columns, rows, margin] = easel.dataset.grid.split(" ").map(Number);
  const box = easel.querySelector(".pp-frame").getBoundingClientRect();
  const side = box.width / (columns + 2 * margin);
  const [column, row] = [x - box.left, y - box.top].map((n) => Math.floor(n / side - margin));
  const inside = column >= 0 && column < columns && row >= 0 && row < rows;
  return inside ? [String.fromCharCode(65 + column) + (row + 1)] : [];
}

/** A quick finger skips squares between two of its reports. */
function between(from, to) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 8) || 1;
  const at = (n, axis) => from[axis] + ((to[axis] - from[axis]) * n) / steps;
  return Array.from({ length: steps + 1 }, (_, n) => ({ x: at(n, "x"), y: at(n, "y") }));
}

export function paint(root, send) {
  let dragged = false;
  root.addEventListener("pointerdown", (down) => {
    const easel = down.target.closest(".pp-easel");
    dragged = false;
    if (!easel?.querySelector(".pp-frame") || down.button || !down.isPrimary) return;
    const [stop, done] = [new AbortController(), new Set()];
    let last = down;
    const move = (event) => {
      // A tap wobbles, and may cross a line.
      if (!event.isPrimary || (!dragged && Math.hypot(event.x - down.x, event.y - down.y) < 12)) return;
      const fresh = [...new Set(between(last, event).flatMap((point) => placeOf(easel, point)))].filter((at) => !done.has(at));
      last = event;
      if (fresh.length) send("stroke", { squares: fresh.join(" "), first: dragged ? "" : "yes" });
      for (const at of fresh) done.add(at);
      dragged = done.size > 0;
    };
    const end = (event) => {
      stop.abort();
      if (dragged && event.type === "pointerup") send("stroke", { squares: placeOf(easel, event).join(), last: "yes" });
    };
    const listeners = { pointermove: move, pointerup: end, pointercancel: end };
    for (const [name, listener] of Object.entries(listeners)) addEventListener(name, listener, { signal: stop.signal });
  });
  root.addEventListener("click", (event) => dragged && event.target.closest(".pp-easel") && event.stopPropagation(), true);
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const act = key.startsWith("Arrow") ? `ring:${key.slice(5).toLowerCase()}` : ["Enter", " "].includes(key) && "dab";
    if (!act || !target.matches(".pp-easel") || event.shiftKey) return;
    event.preventDefault();
    send(act);
  });
}
