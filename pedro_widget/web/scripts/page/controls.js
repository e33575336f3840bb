// From clicks, keys and files to the ids of actions.

const MAX_FILE = 5_000_001; // One byte over Python's limit, so that Python can refuse it.

/** `act(element, fields)` is called for each use of an element that has `data-act`. */
export function listen(root, act, unreadable) {
  const withForm = (element, extra) => {
    const named = element.closest("form")?.querySelectorAll("[name]") ?? [];
    act(element, { ...Object.fromEntries([...named].map(({ name, value }) => [name, value])), ...extra });
  };
  // A double click's second half would land on whatever took the first button's place.
  const single = (event) => {
    if (event.detail > 1 && event.target.closest("button:not(.pp-repeat)")) event.stopPropagation();
  };
  root.addEventListener("click", single, true);
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-act]");
    if (button) withForm(button);
    if (target.dataset.copied) {
      // The clipboard's own API is missing on plain HTTP, as on a school's network.
      target.previousElementSibling.select();
      if (document.execCommand("copy")) target.textContent = target.dataset.copied;
    }
  });
  root.addEventListener("input", ({ target }) => {
    if (!target.dataset.act) return;
    if (target.type !== "file") return withForm(target, { value: target.value });
    // A message for each file, since thirty notebooks in one would be too big for the socket.
    for (const file of target.files) {
      const reader = new FileReader();
      reader.onload = () => withForm(target, { file: String(reader.result).split(",")[1] ?? "", file_name: file.name });
      // Among many, an empty one is refused by its name.
      reader.onerror = target.multiple ? () => withForm(target, { file: "", file_name: file.name }) : unreadable;
      reader.readAsDataURL(file.slice(0, MAX_FILE));
    }
    target.value = "";
  });
  root.addEventListener("submit", (event) => event.preventDefault());
  // On the way down, since the cards keep their keys from going up to Jupyter.
  const keys = (event) => {
    const { key, target } = event;
    if (key === "Escape") [...root.querySelectorAll(".pp-escape")].at(-1)?.click();
    if (key === "Enter" && event.repeat) event.preventDefault();
    if (key === "Enter" && target.matches("input[type=text]")) {
      event.preventDefault();
      target.form?.querySelector(".pp-primary, .pp-submit")?.click();
    }
  };
  root.addEventListener("keydown", keys, true);
}
