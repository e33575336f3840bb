// Updating HTML in place, and setting other widgets into it.

export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const parse = (html) => make("template", { innerHTML: html }).content;

/** Make `old`'s children like `next`'s, keeping nodes, so focus, typing and animations go on. */
export function morph(old, next) {
  const wanted = [...next.childNodes];
  for (const [at, node] of wanted.entries()) {
    const have = old.childNodes[at];
    if (!have) old.append(node);
    else if (!alike(have, node)) have.replaceWith(node);
    else if (node.nodeType === Node.ELEMENT_NODE) patch(have, node);
    else if (have.data !== node.data) have.data = node.data;
  }
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

const alike = (a, b) => a.nodeName === b.nodeName && a.dataset?.key === b.dataset?.key && a.dataset?.slot === b.dataset?.slot;

function patch(have, node) {
  for (const name of have.getAttributeNames()) {
    if (!node.hasAttribute(name)) have.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (have.getAttribute(name) === value) continue;
    have.setAttribute(name, value);
    // A slider that is being dragged, or a field being typed in, is ahead of the answers to it.
    if (name === "value" && !have.matches(":is([type=range], [data-act]):focus")) have.value = value;
    if (name === "selected") have.selected = true;
  }
  if (!node.dataset.slot) morph(have, node);
}

/** A widget's parts by name. They are made just after it, and may not have arrived yet. */
export async function partsOf(model, find) {
  while (!Object.keys(model.get("_parts")).length) {
    await new Promise((done) => model.on("change:_parts", done));
  }
  const named = Object.entries(model.get("_parts"));
  return Object.fromEntries(await Promise.all(named.map(async ([name, id]) => [name, await find(id)])));
}

export async function viewsOf(model, parts) {
  const view = async ([name, part]) => [name, await model.widget_manager.create_view(part)];
  return Object.fromEntries(await Promise.all(Object.entries(parts).map(view)));
}

/** A view forgets to remove its layout's and its style's views, and those would keep it alive. */
export function dispose(view) {
  view.remove();
  for (const inner of [view.layoutPromise, view.stylePromise]) inner?.then((one) => one?.remove());
}

/** Put each view into the element that names it as `data-slot`, and return those elements. */
export function fillSlots(root, views) {
  const slots = [...root.querySelectorAll("[data-slot]")].filter(({ dataset }) => views[dataset.slot]);
  for (const slot of slots) {
    const { el } = views[slot.dataset.slot];
    if (el.parentNode !== slot) slot.replaceChildren(el);
  }
  return slots;
}
