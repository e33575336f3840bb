// A BoardView: its canvas, its playback, and choosing a square.
import { camera } from "./camera.js";
import { mount } from "./canvas.js";
import { make, partsOf } from "./dom.js";
import { keepKeys } from "./keys.js";
import { Player } from "./player.js";

export async function render({ model, el, find }) {
  const frame = make("div", { className: "pp-frame" });
  el.classList.add("pp-board-view");
  el.append(frame);
  el.player = new Player(frame, () => model.get("_river"));
  const { aim, stop } = camera(el, frame, () => model.get("_frame"));
  frame.addEventListener("beat", ({ detail: beat }) => (!beat || beat.focus) && aim(beat?.focus ?? null));

  function update() {
    const { width, height, label, pickable } = model.get("_frame");
    for (const { style } of [el, frame]) {
      style.setProperty("--width", width);
      style.setProperty("--height", height);
    }
    frame.classList.toggle("pp-pickable", pickable);
    // Inside a table, the page names the board and offers its own buttons for the squares.
    for (const [name, value] of Object.entries({ role: "img", "aria-label": label, tabindex: 0 })) {
      if (label) frame.setAttribute(name, value);
      else frame.removeAttribute(name);
    }
    aim();
  }

  frame.addEventListener("click", ({ x, y }) => {
    if (frame.querySelector(".pp-playback")) return el.closest(".pp") ? undefined : el.player.hurry();
    if (!model.get("_frame").pickable) return;
    const box = frame.getBoundingClientRect();
    model.send({ x: (x - box.left) / box.width, y: (y - box.top) / box.height });
  });
  frame.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    model.send({ arrow: event.key.slice(5).toLowerCase() });
  });
  keepKeys(frame);
  model.on("change:_frame", update);
  model.on("msg:custom", (timeline) => frame.offsetWidth && el.player.play(timeline));
  update();

  const repaint = () => model.send({ blank: true });
  const unmount = await mount(model.widget_manager, frame, await partsOf(model, find), repaint);
  return () => {
    el.player.skip();
    delete el.player;
    stop();
    unmount();
  };
}
