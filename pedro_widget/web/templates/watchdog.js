// The loading notice gives way to the game. If none comes, the page tries once more, then says so.
{
  const PATIENCE = 20_000; // without progress
  const SHOWN = ".pp, .jupyter-widgets:not(.pp-widget, :empty), .pp-frame, .pp-hand, .page-widgetless";
  const notice = () => document.getElementById("page-loading");
  // History outlasts a reload even where storage is blocked.
  const retried = Boolean(history.state?.retried);
  const markRetried = (retried) => history.replaceState({ ...history.state, retried }, "");
  // A widget that could not be shown has no class of its own.
  const isError = (node) => node.matches(".jupyter-widgets-error-widget") || node.textContent.startsWith("Error displaying widget");
  const serverAnswers = () =>
    fetch(location.pathname, { method: "HEAD" }).then(
      ({ ok }) => ok,
      () => false,
    );
  const explain = () => notice()?.classList.add("page-stuck");
  let shown, stuck, timer, hasVoila;

  const onStuck = async () => {
    if (shown || stuck) return;
    stuck = true;
    if (retried) explain();
    // Reloading without a server would leave the browser's own error page.
    const explaining = setTimeout(explain, 2000);
    let wasAway = false;
    while (!shown && !(await serverAnswers())) {
      wasAway = true;
      await new Promise((resume) => setTimeout(resume, 2000));
    }
    if (shown || (retried && !wasAway)) return;
    clearTimeout(explaining);
    markRetried(true);
    location.reload();
  };

  // A kernel that is still starting has the server's own time limit. A whole class that reloaded
  // would only double the work of a busy machine.
  const onOverdue = () => (hasVoila && document.readyState === "loading" ? explain() : onStuck());
  const onProgress = (event) => {
    hasVoila ||= event?.target.src?.endsWith("/voila.js");
    clearTimeout(timer);
    timer = setTimeout(onOverdue, PATIENCE);
  };

  onProgress();
  for (const step of ["load", "readystatechange"]) document.addEventListener(step, onProgress, true);
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && onStuck(), true);
  new MutationObserver((_, observer) => {
    const found = [...document.querySelectorAll(SHOWN)];
    if (!found.length) return;
    if (found.every(isError)) return onStuck();
    shown = true;
    observer.disconnect();
    notice().remove();
    if (history.state?.retried) markRetried(false);
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });
}
