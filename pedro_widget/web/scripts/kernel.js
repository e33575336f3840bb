// Noticing that the kernel is gone, or does not answer. It only listens, and sends nothing.

const PATIENCE = 10_000;

/** Calls `report(true)` when a message from `root` goes unanswered, and `report(false)` after it. */
function answerWatcher(root, onPage, report, signal) {
  let awaited, timer;
  // In a notebook, other widgets talk to the same kernel.
  let inUse = onPage;
  for (const use of ["click", "keydown", "input"]) root.addEventListener(use, () => (inUse = true), true);
  signal.addEventListener("abort", () => clearTimeout(timer));
  const wait = () => (timer = setTimeout(report, PATIENCE, true));
  return (_, { direction, msg: { header, parent_header: request, content } }) => {
    if (direction === "send" && header.msg_type === "comm_msg" && inUse) {
      if (!awaited) wait();
      awaited = header.msg_id;
    } else if (awaited && request.msg_type === "comm_msg") {
      clearTimeout(timer);
      report(false);
      // Requests are served in order, so the last one's end is the end of all.
      if (request.msg_id === awaited && content.execution_state === "idle") [awaited, inUse] = [null, onPage];
      else wait();
    }
  };
}

async function reloadOnceServed() {
  const served = () =>
    fetch(location.pathname, { method: "HEAD" }).then(
      ({ ok }) => ok,
      () => false,
    );
  do await new Promise((resume) => setTimeout(resume, 1500 + 1000 * Math.random()));
  while (!(await served()));
  location.reload();
}

/** `warn(word, reload)` shows a notice, and returns it. */
export function watchKernel(model, root, warn, signal) {
  const kernel = model.widget_manager.kernel;
  if (!kernel) return;
  // Voilà gives each load a kernel of its own, and names it in the page.
  const onPage = document.getElementById("jupyter-config-data")?.textContent.includes('"kernelId"');
  const rejoinWord = () => (model.get("_rejoins") ? "rejoining" : root.querySelector("[data-rejoins]") && "reseating");
  const lostWord = () => rejoinWord() || (onPage ? "lostPage" : "lostCell");
  let notice, said, gone, silent, rejoining;
  const check = () => {
    gone ||= ["dead", "restarting", "autorestarting"].includes(kernel.status);
    const lost = gone || kernel.connectionStatus !== "connected";
    const word = lost ? lostWord() : silent ? "silent" : undefined;
    if (word === said) return;
    said = word;
    root.classList.toggle("pp-lost", lost);
    notice?.remove();
    notice = word && warn(word, onPage);
    if (lost && rejoinWord() && !rejoining) rejoining = reloadOnceServed();
  };
  const onMessage = answerWatcher(
    root,
    onPage,
    (now) => {
      silent = now;
      check();
    },
    signal,
  );
  for (const [change, listener] of [
    [kernel.statusChanged, check],
    [kernel.connectionStatusChanged, check],
    [kernel.anyMessage, onMessage],
  ]) {
    change.connect(listener);
    signal.addEventListener("abort", () => change.disconnect(listener));
  }
}
