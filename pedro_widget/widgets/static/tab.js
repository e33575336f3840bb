// What Python cannot reach in a browser's tab: storage, the address bar, files and the theme.
import { make } from "./dom.js";

const PREFIX = "pedro:";

export function readStorage() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {}; // Storage is blocked. The first write says so.
  }
}

/** Carry out a request from Python. `blocked` is called if storage refuses. */
export function serve(request, buffers, blocked) {
  if ("link" in request) {
    const theme = new URLSearchParams(location.search).get("theme");
    const query = [request.link, theme && `theme=${encodeURIComponent(theme)}`].filter(Boolean);
    history.replaceState(null, "", location.pathname + (query.length ? `?${query.join("&")}` : ""));
  } else if ("store" in request) {
    try {
      localStorage.setItem(PREFIX + request.store, request.text);
    } catch {
      blocked();
    }
  } else if ("download" in request) {
    const href = URL.createObjectURL(new Blob(buffers));
    make("a", { href, download: request.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

export function followTheme(root, signal) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  function isDark() {
    const asked = new URLSearchParams(location.search).get("theme");
    if (asked) return asked === "dark";
    const jupyter = document.body.dataset.jpThemeLight;
    if (jupyter && !document.body.classList.contains("pp-page")) return jupyter === "false";
    return system.matches;
  }
  const follow = () => (root.dataset.theme = isDark() ? "dark" : "light");
  const watch = new MutationObserver(follow);
  watch.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  system.addEventListener("change", follow, { signal });
  signal.addEventListener("abort", () => watch.disconnect());
  follow();
}
