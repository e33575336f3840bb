// A CardPicker: ipywidgets buttons, set into the HTML of a hand.
import { dispose, fillSlots, keepKeys, make, morph, parse, partsOf, viewsOf } from "./dom.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export async function render({ model, el, find }) {
  const views = await viewsOf(model, await partsOf(model, find));
  const root = el.appendChild(make("div"));
  el.classList.add("pp-card-picker");

  function update() {
    const change = (name) => root.dispatchEvent(new Event(name, { bubbles: true }));
    change("beforecards");
    morph(root, parse(model.get("_html")));
    // A button widget sets no aria-pressed, and has one text for the eye and the ear.
    for (const { firstChild: button, dataset } of fillSlots(root, views)) {
      const { label, pressed, off } = dataset;
      Object.assign(button, { ariaLabel: label, ariaPressed: pressed, disabled: off !== undefined });
      button.removeAttribute("title");
    }
    el.style.setProperty("--cards", root.querySelectorAll(".pp-card").length);
    change("aftercards");
  }

  root.addEventListener("keydown", (event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    const row = [...root.querySelectorAll("button:enabled")];
    row.at((row.indexOf(event.target) + STEPS[event.key]) % row.length).focus();
  });
  keepKeys(root);
  model.on("change:_html", update);
  update();
  return () => Object.values(views).forEach(dispose);
}
