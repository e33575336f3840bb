// Every widget carries only this. It fetches the real script from the kernel's one kit.
export default {
  async render({ model, el }) {
    const find = (reference) => model.widget_manager.get_model(reference.replace("IPY_MODEL_", ""));
    const kit = await find(model.get("_kit"));
    // In an export, or from a notebook's saved state: no kernel would paint it or answer a click.
    if (!kit.comm_live) return;
    if (!kit.urls) {
      kit.urls = {};
      document.head.append(Object.assign(document.createElement("style"), { textContent: kit.get("styles") }));
    }
    const linked = (name) => kit.get("scripts")[name].replace(/"\.\/(\w+\.js)"/g, (_, other) => `"${url(other)}"`);
    const url = (name) => (kit.urls[name] ??= URL.createObjectURL(new Blob([linked(name)], { type: "text/javascript" })));
    // A canvas would keep the stand-in letters that it was painted with.
    const [{ render }] = await Promise.all([import(url(model.get("_script"))), document.fonts.load("1em pp-Fredoka")]);
    const mark = () => (el.lang = model.get("_lang").replace("_", "-"));
    model.on("change:_lang", mark);
    mark();
    const cleanUp = await render({ model, el, find });
    // A widget that stays open holds on to its old views.
    return () => {
      cleanUp();
      el.replaceChildren();
    };
  },
};
