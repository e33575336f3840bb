// A page of JupyterLite: it shows the notebook's words at once, runs it, and keeps each edit.
import { personsPrefix, report, serve } from "./tab.js";

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const PAUSE = 300; // milliseconds without typing, before a save

const [words, loading] = ["first-words", "loading"].map((id) => document.getElementById(id));
const root = new URL("..", location.href);
const within = (path) => new URL(path, root).href;
const notebook = new URLSearchParams(location.search).get("path") ?? "";

export async function start({ config, python }, page) {
  if (location.hash === "#missing") tell("missing");
  if (page === "notebooks") await showWords();
  const app = await openJupyter(config, python, page);
  app.shell.node.querySelector("#top-panel").prepend(document.getElementById("way-home"));
  const panel = page === "tree" ? null : await opened(app);
  words.remove();
  if (panel) keepEdits(panel.context);
  if (page === "notebooks") await runAll(panel);
  if (loading.dataset.state === "loading") tell("running");
}

/** JupyterLite itself takes seconds to come. */
async function showWords() {
  const path = notebook.split("/").map(encodeURIComponent).join("/");
  const text = await fetch(within(`text/${path}.html`));
  if (text.ok) words.innerHTML = await text.text(); // a pupil's own notebook has none
  for (const link of words.querySelectorAll("a")) link.removeAttribute("href");
}

/** In place of JupyterLite's own config-utils.js, which takes six requests to find these settings. */
async function openJupyter(config, { url, worker, packages, downloads }, page) {
  const files = Object.entries(downloads).map(([name, file]) => [name, { ...file, url: within(`../${file.url}`) }]);
  const pedro = { downloads: Object.fromEntries(files), channel: listenToKernel(), notebook };
  if (page === "notebooks") startEarly(within(worker), within(url), pedro);
  document.getElementById("jupyter-config-data").textContent = JSON.stringify({
    ...config,
    baseUrl: root.pathname,
    contentsStorageName: `${personsPrefix()}JupyterLite Storage - ${root.pathname}`,
    appUrl: `/${page}`,
    notebookPage: page,
    fullStaticUrl: `${root.pathname}build`,
    fullLabextensionsUrl: `${root.pathname}extensions`,
    settingsUrl: `${root.pathname}build/schemas`,
    themesUrl: "./build/themes",
    litePluginSettings: { [KERNEL]: { pyodideUrl: within(url), loadPyodideOptions: { packages, pedro } } },
  });
  const app = await new Promise((resolve, reject) => {
    const set = (value) => {
      Object.defineProperty(window, "jupyterapp", { value });
      resolve(value);
    };
    Object.defineProperty(window, "jupyterapp", { set, configurable: true });
    const src = within(`build/${page}/bundle.js?${config.appVersion}`);
    document.head.append(Object.assign(document.createElement("script"), { src, onerror: reject }));
  });
  await Promise.all([app.started, app.restored]);
  return app;
}

/** Python starts beside JupyterLite and not after it, in the worker that it will ask for. */
function startEarly(script, python, pedro) {
  if (crossOriginIsolated) return; // then it asks for another kind
  const [from, first, options] = [python, script, { pedro }].map((one) => JSON.stringify(one));
  const code = `import { loadPyodide } from ${from}; import ${first}; loadPyodide(${options});`;
  const early = [new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" })];
  window.Worker = new Proxy(Worker, {
    construct: (Plain, [address, settings]) => (String(address).startsWith(script) && early.pop()) || new Plain(address, settings),
  });
}

/** A worker has no `localStorage`, so its progress comes and goes through this page. */
function listenToKernel() {
  const kernel = new BroadcastChannel(`pedro ${Math.random()}`);
  let reporting = new AbortController();
  kernel.onmessage = ({ data }) => {
    if (data.request) serve(data.request, [], tell);
    else if (data.state) tell(data.state);
    else if (data.listening) {
      reporting.abort(); // to the kernel before a restart
      reporting = new AbortController();
      report((message) => kernel.postMessage(message), reporting.signal);
    } else loading.querySelector("progress").value = data.share;
  };
  return kernel.name;
}

export function tell(state) {
  loading.dataset.state = state;
}

async function opened({ shell }) {
  while (!shell.currentWidget?.context) await new Promise((changed) => shell.currentChanged.connect(() => changed(null)));
  await shell.currentWidget.context.ready;
  return shell.currentWidget;
}

/** Only an edited notebook is saved, so one that was just run still follows a new export. */
function keepEdits(context) {
  const { model } = context;
  const written = () => JSON.stringify(model.cells ? [...model.cells].map((cell) => cell.sharedModel.getSource()) : model.toString());
  let [kept, timer] = [written(), 0];
  async function save() {
    const now = written();
    if (now === kept) return;
    await context.save();
    kept = now;
  }
  model.contentChanged.connect(() => {
    if (written() === kept) return;
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE);
  });
  addEventListener("beforeunload", (event) => written() === kept || event.preventDefault());
  // Jupyter opens each notebook in a new tab, and a tablet has no memory for a Python in each.
  const open = window.open;
  window.open = (address, ...more) => {
    const { href, search, searchParams } = new URL(address ?? "about:blank", location.href);
    if (!(href.startsWith(root.href) && searchParams.get("path")?.endsWith(".ipynb"))) return open(address, ...more);
    save().then(() => location.assign(within(`notebooks/index.html${search}`)));
    return null;
  };
}

/** One by one, so that each picture stays until its cell has run, and nothing scrolls. */
async function runAll({ content, sessionContext }) {
  await sessionContext.ready;
  await sessionContext.session.kernel.requestExecute({ code: "", silent: true, store_history: false }).done;
  for (const cell of [...content.widgets]) {
    if (cell.isDisposed || cell.model.type !== "code") continue;
    try {
      await cell.constructor.execute(cell, sessionContext);
    } catch (error) {
      if (error.message.startsWith("Canceled")) return; // the pupil ran this cell, or restarted the kernel
      throw error;
    }
  }
}
