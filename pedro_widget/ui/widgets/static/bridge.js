// What Python cannot reach: the DOM, focus, timers, storage, files and the address bar.
// It knows nothing of the game.

const PREFIX = "pedro:";
const MAX_FILE = 5_000_001; // One byte over Python's limit, so that Python can refuse it.
const CANVAS_EVENTS =
  "mousemove mousedown mouseup mouseout wheel touchstart touchend touchmove touchcancel keydown";

/** Make `old`'s children like `next`'s, keeping nodes, so focus, typing and animations go on. */
function morph(old, next) {
  const wanted = [...next.childNodes];
  wanted.forEach((node, at) => {
    const have = old.childNodes[at];
    if (!have) return old.append(node);
    if (have.nodeName !== node.nodeName || have.dataset?.key !== node.dataset?.key) {
      return have.replaceWith(node);
    }
    if (node.nodeType !== Node.ELEMENT_NODE) {
      if (have.data !== node.data) have.data = node.data;
      return;
    }
    if (have.dataset.slot !== node.dataset.slot) return have.replaceWith(node);
    for (const name of have.getAttributeNames()) {
      if (!node.hasAttribute(name)) have.removeAttribute(name);
    }
    for (const { name, value } of node.attributes) {
      if (have.getAttribute(name) === value) continue;
      have.setAttribute(name, value);
      // A slider that is being dragged is ahead of the answers to its earlier positions.
      if (name === "value" && !have.matches("[type=range]:focus")) have.value = value;
      if (name === "selected") have.selected = true;
    }
    if (!node.dataset.slot) morph(have, node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function readStorage() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {}; // Storage is blocked. The first write says so.
  }
}

function isDark() {
  const asked = new URLSearchParams(location.search).get("theme");
  if (asked) return asked === "dark";
  const jupyter = document.body.dataset.jpThemeLight;
  if (jupyter && !document.body.classList.contains("pp-page")) return jupyter === "false";
  return matchMedia("(prefers-color-scheme: dark)").matches;
}

function warn(root, text, reload) {
  const dismiss = () => {
    const restoreFocus = root.focusKeeper();
    notice.remove();
    restoreFocus();
  };
  root.querySelector(".pp-warning")?.remove();
  const notice = Object.assign(document.createElement("div"), {
    className: "pp-notice pp-warning",
    role: "alert",
  });
  const button = Object.assign(document.createElement("button"), {
    className: "pp-button",
    textContent: reload ? "Reload" : "OK",
    onclick: () => (reload ? location.reload() : dismiss()),
  });
  notice.append(Object.assign(document.createElement("p"), { textContent: text }), button);
  root.append(notice);
  return notice;
}

function watchKernel(model, root) {
  const kernel = model.widget_manager.kernel;
  // Voilà gives each load a kernel of its own, and names it in the page.
  const onPage = document.getElementById("jupyter-config-data")?.text.includes('"kernelId"');
  let notice, gone, rejoining;
  const rejoin = async () => {
    const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => {});
    if (!answer?.ok) return;
    clearInterval(rejoining);
    location.reload();
  };
  const check = () => {
    gone ||= ["dead", "restarting", "autorestarting"].includes(kernel.status);
    const lost = gone || kernel.connectionStatus !== "connected";
    root.classList.toggle("pp-lost", lost);
    notice?.remove();
    const advice = onPage ? "Reload to carry on where you were." : "Run this cell again.";
    if (lost && root.querySelector("[data-rejoins]")) {
      notice = warn(root, "The connection was lost. Looking for the class again…", true);
      rejoining ??= setInterval(rejoin, 1500 + 1000 * Math.random());
    } else if (lost) notice = warn(root, `The connection to the game was lost. ${advice}`, onPage);
  };
  const signals = kernel ? [kernel.statusChanged, kernel.connectionStatusChanged] : [];
  signals.forEach((signal) => signal.connect(check));
  return () => signals.forEach((signal) => signal.disconnect(check));
}

function serve(root, request, buffers) {
  if ("link" in request) {
    const theme = new URLSearchParams(location.search).get("theme");
    const query = [request.link, theme && `theme=${encodeURIComponent(theme)}`].filter(Boolean);
    history.replaceState(null, "", location.pathname + (query.length ? `?${query.join("&")}` : ""));
  } else if ("store" in request) {
    try {
      localStorage.setItem(PREFIX + request.store, request.text);
    } catch {
      root.warned ||= warn(root, "This browser blocks storage, so a reload will start afresh.");
    }
  } else if ("download" in request) {
    const href = URL.createObjectURL(new Blob(buffers));
    Object.assign(document.createElement("a"), { href, download: request.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

function listen(root, send) {
  const act = (element, extra) => {
    const named = element.closest("form")?.querySelectorAll("[name]") ?? [];
    const fields = Object.fromEntries([...named].map((field) => [field.name, field.value]));
    send(element.dataset.act, { ...fields, ...extra });
  };
  // A double click's second half would land on whatever took the first button's place.
  const single = (event) => {
    if (event.detail > 1 && event.target.closest("button:not(.pp-repeat)")) event.stopPropagation();
  };
  root.addEventListener("click", single, true);
  root.addEventListener("click", (event) => {
    const element = event.target.closest("button[data-act], .pp-board[data-act]");
    if (!element) return;
    const box = element.getBoundingClientRect();
    const [x, y] = [(event.x - box.left) / box.width, (event.y - box.top) / box.height];
    act(element, { x: `${x}`, y: `${y}` });
  });
  root.addEventListener("input", ({ target }) => {
    if (!target.dataset.act) return;
    if (target.type !== "file") return act(target, { value: target.value });
    if (!target.files.length) return;
    const reader = new FileReader();
    reader.onload = () => act(target, { file: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => warn(root, "That file could not be read. Choose it again.");
    reader.readAsDataURL(target.files[0].slice(0, MAX_FILE));
    target.value = "";
  });
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Escape") [...root.querySelectorAll(".pp-escape")].at(-1)?.click();
    if (key === "Enter" && event.repeat) event.preventDefault();
    if (key === "Enter" && target.matches("input[type=text]")) {
      event.preventDefault();
      target.form?.querySelector(".pp-primary")?.click();
    }
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    const row = [...(target.closest(".pp-hand")?.querySelectorAll("button:enabled") ?? [])];
    if (step && row.length) {
      event.preventDefault();
      row.at((row.indexOf(target) + step) % row.length).focus();
    }
  });
  // The canvas would trap Tab, block scrolling and send every mouse move to the kernel.
  for (const type of CANVAS_EVENTS.split(" ")) {
    const shield = (event) => event.target.matches?.("canvas") && event.stopPropagation();
    root.addEventListener(type, shield, { capture: true, passive: true });
  }
}

/** Returns a function to call before each change, whose result is to be called after it. */
function keepFocus(root) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const usable = (node) =>
    root.contains(node) && !node.disabled && !node.closest("[inert]") && node.offsetWidth > 0;
  let ours, opener;
  return () => {
    const before = document.activeElement;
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
      ].find(usable);
      if (!target || target === document.activeElement) return;
      target.focus({ preventScroll: true });
      if (target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest" });
    };
  };
}

async function render({ model, el }) {
  const manager = model.widget_manager;
  const views = {};
  await Promise.all(
    Object.entries(model.get("slots")).map(async ([name, reference]) => {
      const child = await manager.get_model(reference.replace("IPY_MODEL_", ""));
      views[name] = await manager.create_view(child);
    }),
  );
  views.board.el.removeAttribute("tabindex");

  const root = document.createElement("div");
  root.innerHTML = '<div class="pp-stage"></div><div class="pp-unseen" role="log"></div>';
  root.dataset.lmSuppressShortcuts = "true"; // JupyterLab would take the keys for itself.
  const [stage, live] = root.children;
  el.append(root);

  const send = (act, fields = {}) => model.send({ act, fields });
  root.focusKeeper = keepFocus(root);
  let timer, timerKey;
  let said = [];

  function wind() {
    const { act, wait } = stage.querySelector("[data-wait]")?.dataset ?? {};
    if (act === timerKey) return;
    clearTimeout(timer);
    timerKey = act;
    if (!act) return;
    timer = setTimeout(async () => {
      // On a slow device, let the canvas finish its frames before asking for more.
      await views.board.model.get("_canvas_manager").currentProcessing;
      send(act);
    }, Number(wait));
  }

  function fillSlots() {
    for (const slot of stage.querySelectorAll("[data-slot]")) {
      const { slot: name, label, pressed, off } = slot.dataset;
      const child = views[name].el;
      if (child.parentNode !== slot) slot.replaceChildren(child);
      if (!label) continue;
      Object.assign(child, { ariaLabel: label, ariaPressed: pressed, disabled: off !== undefined });
      child.removeAttribute("title");
    }
  }

  function update() {
    const restoreFocus = root.focusKeeper();
    const next = document.createElement("template");
    next.innerHTML = model.get("html");
    morph(stage, next.content);
    root.classList.toggle("pp", stage.textContent !== "");
    fillSlots();
    restoreFocus();
    wind();
  }

  function announce() {
    const lines = model.get("say").split("\n");
    const news = lines.filter((line) => !said.includes(line)).join(" ");
    said = lines;
    if (!news) return;
    live.append(Object.assign(document.createElement("p"), { textContent: news }));
    if (live.children.length > 4) live.firstChild.remove();
  }

  function theme() {
    root.dataset.theme = isDark() ? "dark" : "light";
  }

  const stop = new AbortController();
  const themeWatch = new MutationObserver(theme);
  themeWatch.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", theme, stop);
  addEventListener("storage", () => model.send({ stored: readStorage() }), stop);
  const unwatch = watchKernel(model, root);
  listen(root, send);
  model.on("change:html", update);
  model.on("change:say", announce);
  model.on("msg:custom", (request, buffers) => serve(root, request, buffers));
  theme();
  update();
  model.send({
    url: location.origin + location.pathname + location.search,
    stored: readStorage(),
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
  });

  return () => {
    stop.abort();
    themeWatch.disconnect();
    unwatch();
    clearTimeout(timer);
    Object.values(views).forEach((view) => view.remove());
  };
}

export default { render };
