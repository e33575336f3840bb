// JupyterLab would take a widget's keys for itself: `d d` deletes the cell. It gets only those that save and run.

const KEEPS = "data-keeps-keys";

let unsent = null; // the box in which an answer has been typed, and not yet sent

function forJupyter({ key, target, ctrlKey, metaKey, shiftKey }) {
  // Running the cell again would wipe that answer, so Shift+Enter sends it first.
  if (key === "Enter") return (shiftKey || ctrlKey || metaKey) && target !== unsent;
  return (ctrlKey || metaKey) && key?.toLowerCase() === "s";
}

// On the window, and on the way down, so as to be before Jupyter.
addEventListener(
  "keydown",
  (event) => {
    const ours = !forJupyter(event);
    for (const node of event.composedPath()) {
      if (node instanceof Element && node.hasAttribute(KEEPS)) node.toggleAttribute("data-lm-suppress-shortcuts", ours);
    }
    if (event.key === "Enter") unsent = null;
  },
  true,
);

export function keepKeys(root) {
  root.toggleAttribute(KEEPS, true);
  root.addEventListener("input", ({ target }) => (unsent = target.matches("form [type=text]") ? target : null));
  root.addEventListener("click", ({ target }) => target.closest("button") && (unsent = null));
  root.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey || forJupyter(event))) event.stopPropagation();
  });
}
