// A new screen opens at its top, or where the reader was. A move plays in view.

/** The map scrolls within itself, which moves nothing around it. */
function findPedro(root) {
  const [valley, stone] = [".pp-valley", ".pp-stood-on"].map((name) => root.querySelector(name));
  if (!valley) return;
  const below = stone ? stone.getBoundingClientRect().top - valley.getBoundingClientRect().top : -Infinity;
  valley.scrollTop = Math.max(0, valley.scrollTop + below - valley.clientHeight / 3);
}

/** Returns a function to call after each change. */
export function keepInView(root) {
  let shown = {};
  return (playing) => {
    const [screen, table] = ["screen", "table"].map((name) => root.querySelector(`[data-${name}]`)?.dataset[name]);
    const before = shown;
    shown = { screen, table, playing };
    // A notebook's widget is drawn before it is set into the page, and has no size until then.
    if (screen !== before.screen) root.offsetHeight ? findPedro(root) : requestAnimationFrame(() => findPedro(root));
    const fresh = screen !== before.screen || table !== before.table || (playing && !before.playing);
    // In a notebook, a table that is played from another cell must not pull the reader to it.
    const ours = root.closest(".pp-page main:not(.page-lesson)") || root.matches(":focus-within, :hover");
    if (!fresh || !ours) return;
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
    root.querySelector(".pp-rung.pp-up-next")?.scrollIntoView({ block: "nearest" });
  };
}
