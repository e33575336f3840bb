// Stands in for Jupyter's widget manager, ipywidgets' buttons and ipycanvas, so that the widgets'
// own scripts run as they are.
import { render as board } from "./board.js";
import { render as hand } from "./cards.js";
import { make } from "./dom.js";
import { render as stage } from "./screens.js";

const view = (el) => ({ el, remove: () => el.remove() });

class CanvasModel {
  canvas = make("canvas", { width: 1, height: 1 });
  ctx = this.canvas.getContext("2d");
  get = (name) => this.canvas[name];
  set = (size) => Object.assign(this.canvas, size);
  view = () => view(this.canvas);
  on() {}
  off() {}
  syncViews() {}
}

/** Carries out what art/canvas.py writes. */
function paint(canvases, commands) {
  let ctx;
  for (const [name, [first, ...rest]] of commands) {
    if (name === "switchCanvas") ctx = canvases[first].ctx;
    else if (name === "set") ctx[first] = rest[0];
    else if (name === "drawImage") ctx.drawImage(canvases[first].canvas, ...rest);
    else if (first === undefined) ctx[name]();
    else ctx[name](first, ...rest);
  }
}

/** Makes the stage, with these `traits`. Returns its element, what takes the messages of hosts/wire.py, and what tells of trouble. */
export async function mount(traits, cards, send) {
  const widget_manager = { create_view: (model) => model.view(), trouble: (_word) => {} };

  function widget(name, render, _parts, own) {
    const [values, listeners] = [{ _parts, ...own }, {}];
    const model = {
      widget_manager,
      get: (trait) => values[trait],
      on: (event, listener) => (listeners[event] = listener),
      send: (message) => send({ from: name, message }),
      hear({ set = {}, custom }, buffers) {
        Object.assign(values, set);
        for (const trait of Object.keys(set)) listeners[`change:${trait}`]?.();
        if (custom) listeners["msg:custom"](custom, buffers);
      },
      async view() {
        const el = make("div");
        await render({ model, el, find: (reference) => parts[reference] });
        return view(el);
      },
    };
    return model;
  }
  const named = (...names) => Object.fromEntries(names.map((name) => [name, name]));
  const button = (card) => {
    const onclick = () => send({ from: "hand", message: { act: `card:${card}`, fields: {} } });
    return [card, { view: () => view(make("button", { type: "button", className: "pp-card-button", onclick })) }];
  };
  const parts = {
    stage: widget("stage", stage, named("board", "hand"), traits),
    board: widget("board", board, named("canvas", "ground"), { _frame: {} }),
    hand: widget("hand", hand, named(...cards), { _html: "" }),
    canvas: new CanvasModel(),
    ground: new CanvasModel(),
    painter: { hear: ({ custom }) => paint(parts, custom) },
    ...Object.fromEntries(cards.map(button)),
  };
  const { el } = await parts.stage.view();
  return { el, deliver: (message, buffers) => parts[message.to].hear(message, buffers), trouble: widget_manager.trouble };
}
