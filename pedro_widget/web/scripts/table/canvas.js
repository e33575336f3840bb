// Gives an ipycanvas as many pixels as it is shown with, and takes them back when nobody looks.
import { dispose } from "./dom.js";

const MOST_PIXELS = 2400;
const EVENTS = "mousemove mousedown mouseup mouseout wheel touchstart touchend touchmove touchcancel";

/** Python paints from 0 to 1 both ways. The old picture stays until the new one comes. */
function resize(model, width, height) {
  const old = new OffscreenCanvas(model.canvas.width, model.canvas.height);
  old.getContext("2d").drawImage(model.canvas, 0, 0);
  model.set({ width, height }); // Never saved: each browser has a size of its own.
  model.ctx.setTransform(width, 0, 0, height, 0, 0);
  model.ctx.drawImage(old, 0, 0, 1, 1);
  model.syncViews();
  old.width = 0;
}

/** Show `canvas` in `frame`. `repaint` asks Python for a whole picture. Returns a clean-up. */
export async function mount(manager, frame, { canvas, ground }, repaint) {
  const view = await manager.create_view(canvas);
  view.el.removeAttribute("tabindex");
  frame.prepend(view.el);
  // The canvas would block scrolling, and send every mouse move to the kernel.
  for (const type of EVENTS.split(" ")) {
    frame.addEventListener(type, (event) => event.stopPropagation(), { capture: true, passive: true });
  }

  const frames = (canvas.frames ??= new Set()).add(frame);
  function fit() {
    const widest = [...frames].reduce((a, b) => (b.offsetWidth > a.offsetWidth ? b : a));
    const scale = Math.min(devicePixelRatio, MOST_PIXELS / widest.offsetWidth);
    const [width, height] = [widest.offsetWidth, widest.offsetHeight].map((n) => Math.round(n * scale));
    const near = (want, have) => want > 0.8 * have && want < 1.05 * have;
    if (!width || !height || (near(width, canvas.get("width")) && near(height, canvas.get("height")))) return;
    for (const model of [ground, canvas]) resize(model, width, height);
    repaint();
  }
  const watch = new ResizeObserver(fit);
  watch.observe(frame);
  // After a lost connection, the kernel's own idea of the size comes back.
  const reset = () => canvas.get("width") === 1 && setTimeout(() => frames.size && fit());
  canvas.on("change:width", reset);

  return () => {
    watch.disconnect();
    frames.delete(frame);
    canvas.off("change:width", reset);
    if (!frames.size) for (const model of [ground, canvas]) model.set({ width: 1, height: 1 });
    canvas.off(null, null, view); // ipycanvas forgets to, and so keeps every view for good.
    dispose(view);
  };
}
