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

/** `warn(word, reload)` shows a notice, and returns it. */
export function watchKernel(model, root, warn, signal) {
  const { kernel } = model.widget_manager;
  // Voilà gives each load a kernel of its own, and names it in the page.
  const onPage = document.getElementById("jupyter-config-data")?.textContent.includes('"kernelId"');
  let notice, said, gone, silent;
  const say = (word) => {
    if (word === said) return;
    said = word;
    root.classList.toggle("pp-lost", Boolean(word) && word !== "silent");
    notice?.remove();
    notice = word ? warn(word, onPage) : null;
  };
  if (!kernel) {
    model.widget_manager.trouble = say; // Whatever stands in for Jupyter watches its own line.
    return;
  }
  const check = () => {
    gone ||= ["dead", "restarting", "autorestarting"].includes(kernel.status);
    const lost = gone || kernel.connectionStatus !== "connected";
    say(lost ? (onPage ? "lostPage" : "lostCell") : silent ? "silent" : "");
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
