// Art that flies between the board and the things around it. table/playback.py describes a flight.
import { calm, make } from "./dom.js";

/** The middle and the width of a place, within `root`. */
function locate(root, place) {
  const origin = root.getBoundingClientRect();
  const node = root.querySelector(typeof place === "string" ? place : ".pp-frame");
  if (!node) return null;
  const { left, top, width, height } = node.getBoundingClientRect();
  const unit = width / node.style.getPropertyValue("--width");
  const [x, y, size] = typeof place === "string" ? [width / 2, height / 2, Math.min(width, height)] : place.map((n) => n * unit);
  return { x: left + x - origin.left, y: top + y - origin.top, size };
}

/** Those of the beat before have landed, or were skipped. */
export function fly(root, { flights = [], ms }) {
  for (const flier of root.querySelectorAll(".pp-flier")) flier.remove();
  for (const flight of calm() ? [] : flights) {
    const [from, to] = [flight.from, flight.to].map((place) => locate(root, place));
    if (!from || !to) continue;
    const size = Math.max(from.size, to.size);
    const flier = make("span", { className: `pp-icon pp-flier ${flight.look}`, style: `width:${size}px` });
    const arc = Math.min(Math.hypot(to.x - from.x, to.y - from.y) / 4, 90);
    const frames = Array.from({ length: 9 }, (_, n) => {
      const [t, rise] = [n / 8, Math.sin((Math.PI * n) / 8)];
      const at = (key) => from[key] + (to[key] - from[key]) * t;
      const scale = (at("size") / size) * (1 + rise / 3);
      const place = `translate(${at("x") - size / 2}px, ${at("y") - size / 2 - arc * rise}px)`;
      // The art faces left.
      return { transform: `${place} scale(${to.x > from.x ? -scale : scale}, ${scale}) rotate(${n % 2 ? 14 : -14}deg)` };
    });
    root.appendChild(flier).animate(frames, { duration: ms, fill: "forwards" }).onfinish = () => flier.remove();
  }
}
