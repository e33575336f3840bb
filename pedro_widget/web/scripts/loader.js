// Every widget carries only this. It fetches the real script from the kernel's one kit.
const finder = (model) => (reference) => model.widget_manager.get_model(reference.replace("IPY_MODEL_", ""));

async function load(model, script) {
  const kit = await finder(model)(model.get("_kit"));
  // In an export, or from a notebook's saved state: no kernel would paint it or answer a click.
  if (!kit.comm_live) return;
  if (!kit.urls) {
    kit.urls = {};
    document.head.append(Object.assign(document.createElement("style"), { textContent: kit.get("styles") }));
  }
  const linked = (name) => kit.get("scripts")[name].replace(/"\.\/(\w+\.js)"/g, (_, other) => `"${url(other)}"`);
  const url = (name) => (kit.urls[name] ??= URL.createObjectURL(new Blob([linked(name)], { type: "text/javascript" })));
  return import(url(script));
}

export default {
  initialize({ model }) {
    // Only an editor has a notebook. Not awaited, since anywidget gives this just two seconds.
    const notebook = model.widget_manager.context?.model;
    if (notebook?.sharedModel) load(model, "editor.js").then((editor) => editor?.join(model, notebook));
  },
  async render({ model, el }) {
    const script = await load(model, model.get("_script"));
    if (!script) return;
    // A canvas would keep the stand-in letters that it was painted with.
    await document.fonts.load("1em pp-Fredoka");
    const mark = () => (el.lang = model.get("_lang").replace("_", "-"));
    model.on("change:_lang", mark);
    mark();
    const cleanUp = await script.render({ model, el, find: finder(model) });
    // A widget that stays open holds on to its old views.
    return () => {
      cleanUp();
      el.replaceChildren();
    };
  },
};
