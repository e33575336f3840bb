// The web worker: Pyodide, and worker.py on it. The page hands it every file, and it fetches none.

const HERE = "https://pedro.invalid/"; // where Pyodide is told that its files are

const moduleOf = (code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
const fail = (error) => postMessage({ error: String(error?.stack ?? error) });

const parcels = [];
const [runtime, app] = [0, 1].map(() => new Promise((arrive) => parcels.push(arrive)));
let numpy;

async function startPyodide(files) {
  const type = { headers: { "Content-Type": "application/wasm" } };
  self.fetch = async (address) => new Response(files[String(address).replace(HERE, "")], type);
  const [{ loadPyodide }, asm] = await Promise.all([files["pyodide.mjs"], files["pyodide.asm.mjs"]].map(moduleOf));
  // Pyodide would only log that this browser cannot run it, and then wait for good.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...all) => /** @type {Promise<any>} */ (instantiate(...all).catch(fail));
  return loadPyodide({
    indexURL: HERE,
    createPyodideModule: asm.default,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} }, // it installs nothing
  });
}

async function startPython() {
  const pyodide = await startPyodide(await runtime);
  postMessage({ step: true });
  const [extractDir] = pyodide.pyimport("site").getsitepackages();
  const unpack = (archive) => pyodide.unpackArchive(archive, "zip", { extractDir });
  Object.values(await app).forEach(unpack);
  const post = (text, data) => postMessage({ text, bytes: data?.toJs() });
  const receive = pyodide.pyimport("pedro_widget.hosts.pyodide.worker").start(post, () => unpack(numpy));
  postMessage({ step: true });
  return { receive, unpack };
}

const started = startPython();
started.catch(fail);
self.onmessage = ({ data }) => {
  if (data.contents) parcels.shift()(data.contents);
  else if (data.numpy) numpy = data.numpy;
  else if (data.extra) started.then(({ unpack }) => unpack(data.extra)).catch(fail);
  else started.then(({ receive }) => receive(data.text)).catch(fail);
};
