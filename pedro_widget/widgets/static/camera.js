// In a table, fits the board to its place. Where squares would be small, it shows where the action is.

const LEAST = 33; // pixels for a square

const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** Where the board's near edge goes, along one axis. */
function offset(room, length, margin, middle, from, to) {
  if (length - 2 * margin <= room) return (room - length) / 2; // Only banks are cut.
  return clamp(room - length, clamp(-from, room / 2 - middle, room - to), 0);
}

/** `board()` gives its measures, and a focus as in art/focus.py. Returns `aim(focus)` and `stop`. */
export function camera(view, frame, board) {
  let [wide, tall] = [0, 0];
  let playing; // the focus of the move being played

  function aim(wanted = playing) {
    playing = wanted;
    const { width, height, square, margin, focus } = board();
    if (!view.closest(".pp-water") || !wide) return frame.style.removeProperty("transform");
    const whole = Math.min(wide / width, tall / height);
    const near = Math.max(whole, LEAST / square);
    const [x, y, left, top, right, low] = (focus && (playing ?? focus)) ?? [0, 0, 0, 0, width, height];
    const scale = clamp(whole, Math.min(wide / (right - left), tall / (low - top)), near);
    const along = (room, ...lengths) => offset(room, ...lengths.map((length) => length * scale));
    const shift = [along(wide, width, margin, x, left, right), along(tall, height, margin, y, top, low)];
    // Laid out at its largest, so that the canvas has the pixels for it.
    frame.style.setProperty("--near", `${width * near}px`);
    frame.style.transform = `translate(${shift.map(Math.round).join("px, ")}px) scale(${scale / near})`;
    view.classList.toggle("pp-zooms", near > whole * 1.04);
  }

  const watch = new ResizeObserver(([{ contentRect }]) => {
    [wide, tall] = [contentRect.width, contentRect.height];
    aim();
  });
  watch.observe(view);
  return { aim, stop: () => watch.disconnect() };
}
