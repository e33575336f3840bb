// A new screen opens at its top, or at what it marks `data-in-view`. A move plays in view.

/** A `data-scrolls` pane scrolls within itself, which moves nothing around it. */
function scrollPane(root) {
  const pane = root.querySelector("[data-scrolls]");
  if (!pane) return;
  const here = pane.querySelector("[data-in-view]");
  const below = here ? here.getBoundingClientRect().top - pane.getBoundingClientRect().top : -Infinity;
  pane.scrollTop = Math.max(0, pane.scrollTop + below - pane.clientHeight / 3);
}

/** Returns a function to call after each change. */
export function keepInView(root) {
  let shown = {};
  return (playing) => {
    const [screen, table] = ["screen", "table"].map((name) => root.querySelector(`[data-${name}]`)?.dataset[name]);
    const before = shown;
    shown = { screen, table, playing };
    // A notebook's widget is drawn before it is set into the page, and has no size until then.
    if (screen !== before.screen) root.offsetHeight ? scrollPane(root) : requestAnimationFrame(() => scrollPane(root));
    const fresh = screen !== before.screen || table !== before.table || (playing && !before.playing);
    // In a notebook, a table that is played from another cell must not pull the reader to it.
    const ours = root.closest(".pp-page main:not(.page-lesson)") || root.matches(":focus-within, :hover");
    if (!fresh || !ours) return;
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
    root.querySelector("[data-in-view]:not([data-scrolls] *)")?.scrollIntoView({ block: "nearest" });
  };
}
