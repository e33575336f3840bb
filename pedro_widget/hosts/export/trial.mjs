// Run by Node, in a folder with an export's downloads. It starts them as worker.js does, and deals a game.
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

try {
  const python = await loadPyodide({ lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } });
  const [extractDir] = python.pyimport("site").getsitepackages();
  const unpack = (name) => python.unpackArchive(new Uint8Array(readFileSync(new URL(name, import.meta.url))), "zip", { extractDir });
  unpack("app.zip");
  let page = "";
  const post = (text) => {
    const { to, set } = JSON.parse(text);
    if (to === "stage") page = set?._html ?? page;
  };
  const receive = python.pyimport("pedro_widget.hosts.pyodide.worker").start(post, () => unpack("numpy.zip"));
  const messages = [{ message: { url: "?play", stored: {} } }, { numpy: 1, whole: true }, { idle: true }];
  for (const message of messages) receive(JSON.stringify(message));
  if (!page.includes('data-slot="board"')) throw new Error("The page showed no game.");
} catch (error) {
  console.error(error.message); // or Node would print a whole line of Pyodide's source
  process.exitCode = 1;
}
