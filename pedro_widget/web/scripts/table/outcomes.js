// An OutcomeTable: a board, and beside it a table whose taps and drags go to Python.
import { dispose, make, morph, parse, partsOf, viewsOf } from "./dom.js";
import { keepKeys } from "./keys.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export async function render({ model, el, find }) {
  const { board } = await viewsOf(model, await partsOf(model, find));
  const [turn, outcomes, sheet] = [make("div", { className: "pp-outcomes-turn" }), make("div"), make("div")];
  const [words, verdict] = [make("p", { role: "status" }), make("p", { role: "status", className: "pp-outcomes-verdict" })];
  turn.append(board.el, words);
  outcomes.append(sheet, verdict);
  el.append(turn, outcomes);
  el.classList.add("pp-outcomes");

  const draws = {
    _words: (text) => (words.textContent = text),
    _verdict: (text) => (verdict.textContent = text),
    _html(html) {
      morph(sheet, parse(html));
      // The cells are one stop for Tab, and the arrow keys move among them.
      const cells = [...sheet.querySelectorAll("[data-row]")];
      const stop = cells.find((cell) => cell.ariaPressed === "true") ?? cells[0];
      for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
    },
  };
  for (const [trait, draw] of Object.entries(draws)) {
    model.on(`change:${trait}`, () => draw(model.get(trait)));
    draw(model.get(trait));
  }

  sheet.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button) model.send({ ...button.dataset });
  });
  sheet.addEventListener("input", ({ target }) => model.send({ column: target.dataset.column, percent: target.valueAsNumber }));
  // `morph` leaves a slider alone while it has the focus, which Safari keeps there when a button is tapped.
  sheet.addEventListener("pointerdown", ({ target }) => target.closest("button, input")?.focus({ preventScroll: true }));
  sheet.addEventListener("keydown", (event) => {
    const cell = event.target.closest("tbody td");
    if (!cell || !STEPS[event.key]) return;
    event.preventDefault();
    const [down, right] = STEPS[event.key];
    const row = cell.closest("tbody").rows[cell.parentNode.sectionRowIndex + down];
    row?.cells[cell.cellIndex + right]?.querySelector("button")?.focus();
  });
  keepKeys(sheet);
  return () => dispose(board);
}
