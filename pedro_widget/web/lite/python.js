// JupyterLite's worker takes this for Pyodide. It starts the export's own, from the page's downloads.
import { downloads } from "./downloads.js";
import { startPyodide } from "./runtime.js";

const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
const OWN_FILES = "files.zip"; // what lay beside a teacher's notebooks

let started;

/** lesson.js may have called this already, in the same worker. */
export const loadPyodide = ({ pedro }) => (started ??= start(pedro));

async function start(pedro) {
  const page = new BroadcastChannel(pedro.channel); // lesson.js is at its other end
  const fail = (state) => (error) => {
    console.error(String(error)); // JupyterLite would pass on no cause
    page.postMessage({ state });
    throw error;
  };
  const fetchAll = downloads(pedro.downloads, (share) => page.postMessage({ share }));
  const runtime = await fetchAll(RUNTIME).catch(fail("failed"));
  const rest = Object.keys(pedro.downloads).filter((name) => !RUNTIME.includes(name));
  const [pyodide, archives] = await Promise.all([startPyodide(runtime, fail("broken")), fetchAll(rest).catch(fail("failed"))]);
  try {
    const [libraries] = pyodide.pyimport("site").getsitepackages();
    for (const [name, archive] of Object.entries(archives)) {
      pyodide.unpackArchive(archive, "zip", { extractDir: name === OWN_FILES ? pyodide.FS.cwd() : libraries });
    }
    const post = (text) => page.postMessage({ request: JSON.parse(text) });
    const receive = pyodide.pyimport("pedro_widget.hosts.pyodide.kernel").start(post, pedro.notebook);
    // No cell may run before the pupil's progress is here.
    await new Promise((arrived) => {
      page.onmessage = ({ data }) => arrived(receive(JSON.stringify(data)));
      page.postMessage({ listening: true });
    });
  } catch (error) {
    fail("broken")(error);
  }
  return pyodide;
}
