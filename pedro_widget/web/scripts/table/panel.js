// A Panel: a picture, and beside it its controls and their caption.
import { dispose, make, partsOf, viewsOf } from "./dom.js";
import { keepKeys } from "./keys.js";

export async function render({ model, el, find }) {
  const views = Object.values(await viewsOf(model, await partsOf(model, find)));
  const [picture, ...controls] = views.map((view) => view.el);
  const [left, right] = [make("div", { className: "pp-beside-picture" }), make("div", { className: "pp-beside-controls" })];
  const caption = make("div", { role: "status", className: "pp-beside-caption" });
  left.append(picture);
  right.append(...controls, caption);
  el.append(left, right);
  el.classList.add("pp-beside");
  // A Label writes nothing until it hears this, which only a box of ipywidgets would tell it.
  for (const view of views) view.trigger("displayed", view);

  // ipywidgets does not give a slider's handle the name that stands beside it.
  for (const slider of right.querySelectorAll(".widget-slider, .widget-hslider")) {
    slider.querySelector("[role=slider]")?.setAttribute("aria-label", slider.querySelector("label").textContent);
  }
  const update = () => (caption.textContent = model.get("_caption"));
  model.on("change:_caption", update);
  update();
  keepKeys(right);
  return () => views.forEach(dispose);
}
