// Keeps Jupyter's colours in step with the page's: `data-pp-theme`, or else the system's.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const asked = new URLSearchParams(location.search).get("theme");
  if (asked === "light" || asked === "dark") root.dataset.ppTheme = asked;

  window.followTheme = () => {
    const dark = root.dataset.ppTheme ? root.dataset.ppTheme === "dark" : system.matches;
    document.getElementById("pp-dark-theme")?.setAttribute("media", dark ? "all" : "not all");
    document.body?.setAttribute("data-jp-theme-light", String(!dark));
  };
  system.addEventListener("change", followTheme);
  new MutationObserver(followTheme).observe(root, { attributeFilter: ["data-pp-theme"] });
}
