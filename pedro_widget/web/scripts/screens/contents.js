// The front page of the notebooks: a stage whose links open notebooks, and which keeps up to date.
import { render as renderStage } from "./stage.js";

export async function render(view) {
  const { model, el } = view;
  const cleanUp = await renderStage(view);
  const stop = new AbortController();

  // Stars are won in other tabs: the browser's, or JupyterLab's.
  const look = () => model.send({ act: "look", fields: {} });
  const watch = new IntersectionObserver((changes) => changes.at(-1).isIntersecting && look());
  watch.observe(el);
  for (const news of ["storage", "focus"]) addEventListener(news, look, { signal: stop.signal });

  // JupyterLab opens a link in a tab of its own only if it has been shown the link.
  const { resolver, linkHandler } = model.widget_manager.rendermime ?? {};
  el.addEventListener(
    "click",
    async (event) => {
      const link = event.target.closest("a[href]");
      if (!link || !resolver || !linkHandler) return;
      event.preventDefault();
      const path = decodeURIComponent(await resolver.resolveUrl(link.getAttribute("href")));
      const opener = document.body.appendChild(document.createElement("a"));
      linkHandler.handleLink(opener, path);
      opener.click();
      opener.remove();
    },
    { signal: stop.signal },
  );

  return () => {
    stop.abort();
    watch.disconnect();
    cleanUp();
  };
}
