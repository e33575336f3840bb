// A button that has just taken another's place ignores, for a moment, a press meant for that one.

const MOMENT = 500;

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Returns a function to call before each change, whose result is to be called after it. */
export function guardTaps(root) {
  const screen = () => root.querySelector("[data-screen]")?.dataset.screen;
  const what = (node) => node?.isConnected && `${screen()} ${node.dataset.act ?? node.parentNode.dataset.slot}`;
  const guarded = new Map(); // by button: from "taps" and keys, or from "keys" alone
  let pressed, byKey;

  function mark() {
    // After each change again, since the page's own HTML does not have these.
    for (const [button, { from }] of guarded) {
      button.dataset.guarded = from;
      if (from === "taps" || byKey) button.ariaDisabled = "true";
    }
  }
  function guard(button, from) {
    if (guarded.get(button)?.from === "taps") from = "taps";
    clearTimeout(guarded.get(button)?.timer);
    const release = () => {
      guarded.delete(button);
      button.removeAttribute("aria-disabled");
      delete button.dataset.guarded;
    };
    guarded.set(button, { from, timer: setTimeout(release, MOMENT) });
  }

  const onClick = (event) => {
    const button = event.target.closest("button");
    const from = button?.dataset.guarded;
    if (event.isTrusted && (from === "taps" || (from && !event.detail))) event.stopImmediatePropagation();
    else [pressed, byKey] = [button, event.isTrusted && !event.detail];
  };
  root.addEventListener("click", onClick, true);

  return () => {
    // Skip goes by itself, under a finger that is already on its way.
    const spots = [...(byKey ? [] : [pressed]), root.querySelector("[data-act=skip]")]
      .filter(what)
      .map((node) => ({ node, was: what(node), box: node.getBoundingClientRect() }));
    const focused = root.contains(document.activeElement) && document.activeElement.closest("button");
    const focusedWas = focused && what(focused);
    return () => {
      const gone = spots.filter(({ node, was }) => what(node) !== was);
      if (gone.some(({ node }) => node === pressed)) pressed = null;
      for (const button of gone.length ? root.querySelectorAll("button:enabled") : []) {
        const place = button.getBoundingClientRect();
        if (!button.closest("[inert]") && gone.some(({ box }) => overlap(box, place))) guard(button, "taps");
      }
      const now = document.activeElement;
      if (focused && root.contains(now) && now.matches("button") && what(now) !== focusedWas) guard(now, "keys");
      mark();
    };
  };
}
