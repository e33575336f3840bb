// Keeping the keyboard's place while the page changes under it.

/** Returns a function to call before each change, whose result is to be called after it. */
export function keepFocus(root) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const usable = (node) => root.contains(node) && !node.disabled && !node.closest("[inert]") && node.offsetWidth > 0;
  let ours, opener;
  return () => {
    const before = /** @type {HTMLElement} */ (document.activeElement);
    const { act } = before.dataset;
    ours = root.contains(before) || (ours && before === document.body);
    return () => {
      const sheet = root.querySelector(".pp-sheet");
      const wanted = sheet ? act : (opener ?? act);
      opener = sheet ? (opener ?? act ?? "") : undefined;
      if (!ours) return;
      // A node that is kept may have become another button, so go by what it does.
      const unchanged = before.dataset.act === wanted && before.tabIndex >= 0;
      const target = [
        ...(unchanged ? [before] : []),
        ...all("[data-act]").filter((node) => node.dataset.act === wanted),
        ...all("[data-focus]").map((node) => node.querySelector("button:enabled") ?? node),
        before,
        // With nothing to press, wait on the words: a stray Enter on "Home" would leave the game.
        ...all('[tabindex="-1"]'),
        ...all("button"),
      ].find((node) => node.matches("button, input, select, [tabindex]") && usable(node));
      if (!target || target === document.activeElement) return;
      target.focus({ preventScroll: true });
      if (target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest" });
    };
  };
}
