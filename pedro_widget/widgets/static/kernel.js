// Noticing that the kernel is gone.

/** `warn(word, reload)` shows a notice, and returns it. */
export function watchKernel(model, root, warn, signal) {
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
    if (lost && model.get("_rejoins")) {
      notice = warn("rejoining", true);
      rejoining ??= setInterval(rejoin, 1500 + 1000 * Math.random());
    } else if (lost) notice = warn(onPage ? "lostPage" : "lostCell", onPage);
  };
  for (const change of kernel ? [kernel.statusChanged, kernel.connectionStatusChanged] : []) {
    change.connect(check);
    signal.addEventListener("abort", () => change.disconnect(check));
  }
}
