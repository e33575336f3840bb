// The first script of an exported page. It needs nothing of the others.
(() => {
  const { edition, notebooks } = document.currentScript.dataset;
  const advice = /** @type {HTMLTemplateElement} */ (document.getElementById("pp-as-a-file")).content;

  if (location.protocol === "file:") {
    addEventListener("DOMContentLoaded", () => document.body.replaceChildren(advice));
    return;
  }

  // A notebook is a page of its own, and need not wait for the rest of this one.
  const asked = new URLSearchParams(location.search)
    .get("notebook")
    ?.toLowerCase()
    .replace(/^[/ ]+|(\.ipynb)?[/ ]*$/g, "");
  const shelf = new Map(Object.entries(JSON.parse(notebooks)));
  if (asked !== undefined && shelf.size) {
    stop();
    return location.replace(shelf.get(asked || "start") ?? `${shelf.get("start")}#missing`);
  }

  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));

  // With no service worker, as over plain HTTP, a browser may show its copy for days unasked.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!navigator.serviceWorker?.controller && arrival?.transferSize === 0 && arrival.type !== "reload") {
    fetch(location.href, { cache: "no-cache" })
      .then(async (now) => now.ok && !(await now.text()).includes(edition) && location.reload())
      .catch(() => {}); // offline: the copy will do
  }

  // Not at once, or its downloads would slow those that the visitor is waiting for.
  const keep = () =>
    navigator.serviceWorker
      ?.register("offline.js", { updateViaCache: "none" })
      .then((keeper) => keeper.update())
      .catch((cause) => console.info("The copy for use offline was not renewed:", cause));
  addEventListener("pedro-ready", keep, { once: true });
})();
