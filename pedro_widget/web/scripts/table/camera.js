// In a table, fits the board to its place. Where squares would be small, it shows where the action is.

const LEAST = 33; // pixels for a square
const SMALLEST = 25; // if that shows every square

const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** Along one axis, in the board's units: where the view begins. `stops` are the tidy places for that. */
function start(room, length, stops, middle, from, to) {
  if (length <= room + 0.5) return (length - room) / 2;
  const allFit = length - 2 * stops[2] <= room;
  const wish = clamp(0, (allFit ? length / 2 : middle) - room / 2, length - room);
  const tidy = stops.reduce((a, b) => (Math.abs(b - wish) < Math.abs(a - wish) ? b : a));
  return clamp(0, clamp(to - room, allFit ? Math.min(tidy, stops[1]) : tidy, from), length - room);
}

/** `board()` gives its measures, and a focus as in art/focus.py. Returns `aim(focus)` and `stop`. */
export function camera(view, frame, board) {
  let [wide, tall] = [0, 0];
  let playing; // the focus of the move being played

  function aim(wanted = playing) {
    playing = wanted;
    const { width, height, square, bank, margin, focus } = board();
    if (!view.closest(".pp-water") || !wide) return frame.style.removeProperty("transform");
    const whole = Math.min(wide / width, tall / height);
    // A board that all but fits is not worth cutting.
    const bankless = Math.min(wide / (width - 2 * bank), tall / (height - 2 * bank));
    const close = bankless * square >= SMALLEST ? Math.min(bankless, LEAST / square) : LEAST / square;
    const near = whole * square < LEAST - 1 ? close : whole;
    const [x, y, left, top, right, low] = (focus && (playing ?? focus)) ?? [0, 0, 0, 0, width, height];
    const scale = clamp(whole, Math.min(wide / (right - left), tall / (low - top)), near);
    // The bank, the coordinates, and then each square.
    const stops = [0, bank, ...Array.from({ length: 26 }, (_, n) => margin + n * square)];
    const [across, down] = [wide / scale, tall / scale];
    const corner = [start(across, width, stops, x, left, right), start(down, height, stops, y, top, low)];
    const shift = corner.map((length) => -length * scale);
    const cut = [corner[0], corner[1], width - corner[0] - across, height - corner[1] - down];
    // The style sheet blurs a side on which squares are cut off, so that it is not taken for the edge.
    view.dataset.cut = ["left", "top", "right", "bottom"].filter((_, n) => cut[n] > margin + 2).join(" ");
    // Laid out at its largest, so that the canvas has the pixels for it.
    frame.style.setProperty("--near", `${width * near}px`);
    frame.style.transform = `translate(${shift.map(Math.round).join("px, ")}px) scale(${scale / near})`;
    view.classList.toggle("pp-zooms", near > whole);
  }

  const watch = new ResizeObserver(([{ contentRect }]) => {
    [wide, tall] = [contentRect.width, contentRect.height];
    aim();
  });
  watch.observe(view);
  return { aim, stop: () => watch.disconnect() };
}
