// From clicks, keys and files to the ids of actions.

const MAX_FILE = 5_000_001; // One byte over Python's limit, so that Python can refuse it.
const PIECE = 1_500_000; // A message may be 10 MB, but a long one holds up the socket's pings.
const PATIENCE = 60_000;

const inBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });

/** Sends the files end to end. The chooser's `data-wanted` asks for each next piece. */
async function sendInPieces(root, chooser, send) {
  const files = [...chooser.files];
  const [all, stamp] = [new Blob(files), String(Math.random())];
  const wanted = () => root.querySelector(`[data-act="${chooser.dataset.act}"]`)?.dataset.wanted;
  let first = { files: JSON.stringify(files.map((file) => [file.webkitRelativePath || file.name, file.size])) };
  for (let at = 0; ; at += PIECE) {
    send({ stamp, file: await inBase64(all.slice(at, at + PIECE)), ...first });
    first = undefined;
    if (at + PIECE >= all.size) return;
    for (const began = Date.now(); wanted() !== `${stamp} ${at + PIECE}`; ) {
      if (wanted() === `${stamp} none`) return; // It was refused.
      if (Date.now() - began > PATIENCE) throw new Error("Nobody asks for the rest.");
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
}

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
    const send = (fields) => withForm(target, fields);
    const [file] = target.files;
    if (!file) return;
    if (target.multiple) sendInPieces(root, target, send).catch(unreadable);
    else inBase64(file.slice(0, MAX_FILE)).then((data) => send({ file: data, file_name: file.name }), unreadable);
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
