// What Python cannot reach in a browser's tab: storage, the address bar, files and the theme.
import { make } from "./dom.js";

const PREFIX = "pedro:";

function readStorage() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {}; // Storage is blocked. The first write says so.
  }
}

/** Tell Python the address, what is stored and the local time, now and at each change of the first two. */
export function report(send, signal) {
  const clock = () => Math.round(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const address = () => location.origin + location.pathname + location.search;
  const arrive = () => send({ url: address(), stored: readStorage(), clock: clock() });
  const changed = ({ key, newValue }) =>
    key?.startsWith(PREFIX) && send({ stored: { [key.slice(PREFIX.length)]: newValue ?? "" } });
  addEventListener("popstate", arrive, { signal });
  addEventListener("storage", changed, { signal });
  arrive();
}

/** Carry out a request from Python. `blocked` is called if storage refuses. */
export function serve(request, buffers, blocked) {
  if ("link" in request) {
    const theme = new URLSearchParams(location.search).get("theme");
    const query = [request.link, theme && `theme=${encodeURIComponent(theme)}`].filter(Boolean);
    const address = location.pathname + (query.length ? `?${query.join("&")}` : "");
    history.scrollRestoration = "manual"; // The screen that comes back is not drawn yet.
    history[request.step ? "pushState" : "replaceState"](null, "", address);
  } else if ("store" in request) {
    try {
      const { store, text, was, spare } = request;
      const overtaken = spare && ![null, was].includes(localStorage.getItem(PREFIX + store));
      if (text) localStorage.setItem(PREFIX + (overtaken ? spare : store), text);
      else localStorage.removeItem(PREFIX + store);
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
