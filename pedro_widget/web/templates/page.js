// Voilà calls these while a notebook runs.
window.voila_heartbeat = window.voila_finish = () => {};

// The widget manager polls for a model for 2 s, and takes no last look when they are up. A model
// that came during its last pause would be "not found" for good. Voilà sets `jupyterapp` just
// before it first asks.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    const manager = app.widgetManager;
    if (!manager) return;
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});

// Plain Voilà refuses its own request to free the kernel unless this cookie is set.
if (!/\b_xsrf=/.test(document.cookie)) {
  const token = crypto.getRandomValues(new Uint32Array(4)).join("x");
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no cookieStore
  document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
}

const pageConfig = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

// Voilà says goodbye only once it has loaded, and with an event that phones do not send.
addEventListener("pagehide", () => {
  const config = pageConfig();
  if (config.goodbyeUrl) navigator.sendBeacon(config.goodbyeUrl + config.kernelId);
});

// A theme or a language that was asked for goes along to the next lesson, and to Home.
addEventListener("click", ({ target }) => {
  /** @type {HTMLAnchorElement} */
  const link = target instanceof Element ? target.closest('a[href$=".ipynb"], .page-lesson nav a, .pp-way-home') : null;
  const theme = document.documentElement.dataset.ppTheme;
  const asked = Object.entries({ theme, lang: new URLSearchParams(location.search).get("lang") }).filter(([, value]) => value);
  if (link?.origin !== location.origin) return;
  // In a pupil's frame, the class's page opens the next lesson, since it knows who they are.
  const { classUrl } = pageConfig();
  if (classUrl && link.pathname.endsWith(".ipynb")) {
    link.target = "_top";
    link.href = `${classUrl}?notebook=${link.pathname.slice(classUrl.length, -".ipynb".length)}`;
    return;
  }
  link.search = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(link.search)), ...Object.fromEntries(asked) }).toString();
});

// Back can bring the page out of the browser's cache, long after that goodbye.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
