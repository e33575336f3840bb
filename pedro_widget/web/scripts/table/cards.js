// A CardPicker: ipywidgets buttons, set into the HTML of a hand.
import { dispose, fillSlots, make, morph, parse, partsOf, viewsOf } from "./dom.js";
import { keepKeys } from "./keys.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const PATIENCE = 10_000; // Then the page says that the game is not answering.

/** A tapped card lifts at once, and stays up until Python has answered that tap, with whatever result. */
function liftOnTap(root, model) {
  const taps = [];
  // Answers come in order, so any earlier tap was lost.
  const settle = (isIt) => {
    for (const { lift } of taps.splice(0, taps.findIndex(isIt) + 1)) lift.cancel();
  };
  root.addEventListener("click", ({ target }) => {
    const card = target.closest("button")?.closest("[data-card]");
    if (!card) return;
    // Not a class, which the answer to an earlier tap would wipe.
    const lift = card.animate({ translate: "0 var(--lift)" }, { fill: "forwards" });
    taps.push({ name: card.dataset.card, lift });
    setTimeout(settle, PATIENCE, (tap) => tap.lift === lift);
  });
  model.on("msg:custom", ({ answered }) => settle(({ name }) => name === answered));
}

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
  liftOnTap(root, model);
  keepKeys(root);
  model.on("change:_html", update);
  update();
  return () => Object.values(views).forEach(dispose);
}
