// A `data-print` button prints the page. Some browsers allow that only within the click itself.

export function printOnClick(root) {
  root.addEventListener("click", ({ target }) => target.closest("[data-print]") && window.print());
}
