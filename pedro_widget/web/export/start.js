// Starts the worker, feeds it its files, and joins it to the stage.
import { downloads, Gone } from "./downloads.js";

const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
const NUMPY = "numpy.zip";
const STARTING = 10; // of the bar's 100, for each of the worker's two steps

const loading = document.getElementById("loading");
const kept = () => document.querySelector("[data-kept]")?.dataset.act;
const languageFile = (code) => `language-${code}.zip`; // English has none
const only = (files, names) => Object.fromEntries(names.map((name) => [name, files[name]]));

/** Until it works. After each failure it waits for the visitor, or for the network to come back. */
async function insisting(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      loading.dataset.state = "failed";
      await new Promise((again) => (loading.querySelector("button").onclick = window.ononline = again));
      if (error instanceof Gone) return new Promise(() => location.reload());
      loading.dataset.state = kept() ? "kept" : "loading";
    }
  }
}

function giveUp(cause) {
  console.error(cause);
  loading.querySelector("button").onclick = () => location.reload();
  loading.dataset.state = "broken";
}

/** Python starts while our own code is still on its way. */
async function feed(worker, files, onShare) {
  const groups = [RUNTIME, ["app.zip", languageFile(pedroLanguage)].filter((name) => name in files)];
  const fetchAll = downloads(only(files, groups.flat()), onShare);
  for (const names of groups) {
    const contents = await insisting(() => fetchAll(names));
    worker.postMessage({ contents }, Object.values(contents));
  }
}

/** Returns a function that tries once. Python shows how it goes, if anybody is waiting. */
function numpyFetcher(worker, files, send) {
  let told, gone;
  const fetchAll = downloads(only(files, [NUMPY]), (share) => {
    const step = Math.floor(share * 20) / 20;
    if (step !== told) send({ numpy: (told = step) });
  });
  return async () => {
    if (gone) return location.reload();
    try {
      const numpy = (await fetchAll([NUMPY]))[NUMPY];
      worker.postMessage({ numpy }, [numpy]);
      send({ numpy: 1, whole: true });
    } catch (error) {
      [told, gone] = [undefined, error instanceof Gone];
      send({ numpy: null });
    }
  };
}

/** The service worker keeps only those extras that it is told of. */
function keepOffline(file) {
  if (file) navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(file.url));
}

/** A language, or the teacher's screens. Gives whether it came whole. */
async function fetchExtra(worker, files, name) {
  try {
    const contents = await downloads(only(files, [name]), () => {})([name]);
    worker.postMessage({ extra: contents[name] });
    keepOffline(files[name]);
    return true;
  } catch {
    return false;
  }
}

/** The stage takes the place of the Home that came as HTML, with its focus and its kept click. */
function takeOver(el) {
  const [first, marks] = [document.getElementById("first-sight"), [kept(), document.activeElement.getAttribute("data-act")]];
  first.replaceWith(el);
  const [clicked, focused] = marks.map((act) => el.querySelector(`[data-act="${act}"]`));
  clicked?.setAttribute("data-kept", "");
  focused?.focus();
}

export async function start({ files, cards, words }, url) {
  const worker = new Worker(url("worker.js"), { type: "module" });
  const send = (message) => worker.postMessage({ text: JSON.stringify(message) });
  const fetchNumpy = numpyFetcher(worker, files, send);
  let [share, steps, ready] = [0, 0, false];
  const showProgress = (fetched, taken) => {
    [share, steps] = [fetched, taken];
    loading.querySelector("progress").value = share * (100 - 2 * STARTING) + steps * STARTING;
  };
  worker.onerror = ({ message }) => giveUp(message);

  const _html = document.querySelector(".pp-stage").innerHTML.replace(' data-kept=""', "");
  const hear = (said) => (ready || !said.message.act) && send(said);
  // The downloads do not wait for these. A canvas would keep the stand-in letters that it was painted with.
  const mounted = Promise.all([import("./widgets.js"), document.fonts.load("1em pp-Fredoka")]).then(([{ mount }]) =>
    mount({ _html, _speech: "", _words: words[pedroLanguage], _lang: pedroLanguage }, cards, hear),
  );

  function begin() {
    const act = kept();
    ready = true;
    removeEventListener("click", window.keepClick);
    if (act) send({ message: { act, fields: {} } });
    window.ononline = null;
    loading.dataset.state = "ready";
    document.documentElement.classList.remove("page-linked", "page-returning");
    document.querySelector("[data-kept]")?.removeAttribute("data-kept");
    dispatchEvent(new Event("pedro-ready"));
    keepOffline(files[languageFile(pedroLanguage)]);
  }

  worker.onmessage = async ({ data: { step, error, text, bytes } }) => {
    if (error) return giveUp(error);
    if (step) return showProgress(share, steps + 1);
    const [message, { deliver }] = [JSON.parse(text), await mounted];
    const { language } = message;
    if (message.fetch === "language") return send({ language, whole: await fetchExtra(worker, files, languageFile(language)) });
    if (message.fetch === "desk") return send({ desk: await fetchExtra(worker, files, "desk.zip") });
    if (message.fetch) return fetchNumpy();
    if (!ready && message.to === "stage" && message.set) begin();
    deliver(message, bytes && [bytes]);
    // Python has nothing to do while a move plays.
    if (message.to === "board" && message.custom) send({ idle: true });
  };
  const fed = feed(worker, files, (now) => showProgress(now, steps));
  takeOver((await mounted).el);
  await fed;
  await fetchNumpy();
}
