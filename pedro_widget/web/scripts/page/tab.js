// What Python cannot reach in a browser's tab: storage, the address bar, files and the theme.
import { make } from "./dom.js";

const PREFIX = "pedro:";
const PERSON = `${PREFIX}person`;
// A `storage` event reaches only other tabs. This one reaches the widgets of this tab.
const AMENDED = "pedro-amended";

function readStorage() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {}; // Storage is blocked. The first write says so.
  }
}

/** Who said that they have this tab. It outlasts a reload, and no other tab knows of it. */
function person() {
  try {
    return sessionStorage.getItem(PERSON);
  } catch {
    return null; // Storage is blocked, so nobody else is known.
  }
}

/** What `Person.prefix` in page/people.py will be, for a page that cannot wait for Python. */
export function personsPrefix() {
  const entries = Object.entries(readStorage()).filter(([key]) => key.startsWith("person:"));
  const people = entries.map(([, text]) => parsed(text)).filter(isRecord);
  const me = people.find(({ id }) => id === person()) ?? people.sort((a, b) => b.chosen - a.chosen)[0];
  return !me || me.id === "0" ? "" : `@${me.id}:`;
}

/** An export's JupyterLite keeps a person's notebooks in databases whose names have their prefix. */
async function dropDatabases(prefix) {
  for (const { name } of await indexedDB.databases()) if (name.startsWith(prefix)) indexedDB.deleteDatabase(name);
}

/** Tell Python the address, what is stored, the local time and the browser's languages, now and at each change of the first two. */
export function report(send, signal) {
  const clock = () => Math.round(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const address = () => location.origin + location.pathname + location.search;
  const arrive = () => send({ url: address(), stored: readStorage(), person: person(), clock: clock(), languages: navigator.languages });
  const changed = ({ key, newValue }) => key?.startsWith(PREFIX) && send({ stored: { [key.slice(PREFIX.length)]: newValue ?? "" } });
  addEventListener("popstate", arrive, { signal });
  for (const news of /** @type {"storage"[]} */ (["storage", AMENDED])) addEventListener(news, changed, { signal });
  arrive();
}

const isRecord = (value) => value?.constructor === Object;

/** `theirs`, with the changes that turned `base` into `ours`. */
function merged(base, ours, theirs) {
  if (JSON.stringify(base) === JSON.stringify(ours)) return theirs;
  if (!isRecord(ours) || !isRecord(theirs)) return ours;
  const keys = Object.keys({ ...theirs, ...ours });
  return Object.fromEntries(keys.map((key) => [key, merged(base?.[key], ours[key], theirs[key])]));
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Python's copy may be behind another widget's write, or another tab's, which must not be lost. */
function amend(key, since, text) {
  const kept = localStorage.getItem(key);
  const [base, ours, theirs] = [since, text, kept].map(parsed);
  // What is damaged, or from a later release, is for Python to set aside once it has heard of it.
  const foreign = kept && !(theirs?.version <= ours.version);
  const newValue = foreign ? kept : JSON.stringify(kept ? merged(base, ours, theirs) : ours);
  localStorage.setItem(key, newValue);
  dispatchEvent(new StorageEvent(AMENDED, { key, newValue }));
}

function store({ store: name, text, was, spare, since }) {
  const key = PREFIX + name;
  if (text && since !== undefined) return amend(key, since, text);
  const overtaken = spare && ![null, was].includes(localStorage.getItem(key));
  if (text) localStorage.setItem(overtaken ? PREFIX + spare : key, text);
  else localStorage.removeItem(key);
  if (since !== undefined) dispatchEvent(new StorageEvent(AMENDED, { key, newValue: null }));
}

/** By key, the requests for which there was no room. Each later write may have made some. */
const waiting = new Map();

function keep(request, refused) {
  const before = waiting.get(request.store);
  waiting.delete(request.store);
  for (const one of [before ? { ...request, was: before.was, since: before.since } : request, ...waiting.values()]) {
    try {
      store(one);
      waiting.delete(one.store);
    } catch (error) {
      if (error.name !== "QuotaExceededError") return refused("blocked");
      waiting.set(one.store, one);
    }
  }
  if (!before && waiting.has(request.store)) refused("full");
}

let askedToKeep = false;
const served = new WeakSet(); // Each view of a widget hears the same request.

/** Carry out a request from Python. `refused` is told if storage is "blocked" or "full". */
export function serve(request, buffers, refused) {
  if (served.has(request)) return;
  served.add(request);
  if ("link" in request) {
    const theme = new URLSearchParams(location.search).get("theme");
    const query = [request.link, theme && `theme=${encodeURIComponent(theme)}`].filter(Boolean);
    const address = location.pathname + (query.length ? `?${query.join("&")}` : "");
    if (request.load) return location[request.step ? "assign" : "replace"](address);
    history.scrollRestoration = "manual"; // The screen that comes back is not drawn yet.
    history[request.step ? "pushState" : "replaceState"](null, "", address);
  } else if ("forget" in request) {
    const rest = location.search
      .slice(1)
      .split("&")
      .filter((part) => part.split("=")[0] !== request.forget);
    history.replaceState(null, "", location.pathname + (rest.join("") ? `?${rest.join("&")}` : ""));
  } else if ("person" in request) {
    try {
      sessionStorage.setItem(PERSON, request.person);
    } catch {
      refused("blocked");
    }
  } else if ("drop" in request) {
    dropDatabases(request.drop);
  } else if ("store" in request) {
    keep(request, refused);
    // Or a browser that is short of room may clear it. Plain HTTP has no `navigator.storage`.
    if (!askedToKeep) navigator.storage?.persist();
    askedToKeep = true;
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
