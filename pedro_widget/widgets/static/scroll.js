// A new screen opens at its top, or where the reader was. A move plays in view.

/** Returns a function to call after each change. */
export function keepInView(root) {
  let shown = {};
  return (playing) => {
    const [screen, table] = ["screen", "table"].map((name) => root.querySelector(`[data-${name}]`)?.dataset[name]);
    const before = shown;
    shown = { screen, table, playing };
    const fresh = screen !== before.screen || table !== before.table || (playing && !before.playing);
    // In a notebook, a table that is played from another cell must not pull the reader to it.
    const ours = root.closest(".pp-page main:not(.page-lesson)") || root.matches(":focus-within, :hover");
    if (!fresh || !ours) return;
    const here = root.querySelector(".pp-step.pp-here");
    if (here) here.scrollIntoView({ block: "center" });
    else if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
  };
}
