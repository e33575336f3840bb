// Voilà calls these while a notebook runs.
window.voila_heartbeat = window.voila_finish = () => {};

// The loading notice gives way to the game, or to whatever the notebook shows instead.
new MutationObserver((_, observer) => {
  const shown = ".pp, .jupyter-widgets:not(.pp-widget, :empty), .pp-frame, .pp-hand, .jp-RenderedMarkdown, .jp-RenderedText, .jupyter-widgets-error-widget";
  if (document.querySelector(shown)) {
    document.getElementById("page-loading").remove();
    observer.disconnect();
  }
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });

// Plain Voilà refuses its own request to free the kernel unless this cookie is set.
if (!/\b_xsrf=/.test(document.cookie)) {
  const token = crypto.getRandomValues(new Uint32Array(4)).join("x");
  document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
}

// Voilà says goodbye only once it has loaded, and with an event that phones do not send.
addEventListener("pagehide", () => {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.text ?? "{}");
  if (config.goodbyeUrl) navigator.sendBeacon(config.goodbyeUrl + config.kernelId);
});
