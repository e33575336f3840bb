// The web worker: Pyodide, and worker.py on it. The page hands it every file, and it fetches none.

import { startPyodide } from "./runtime.js";

const fail = (error) => postMessage({ error: String(error?.stack ?? error) });

const parcels = [];
const [runtime, app] = [0, 1].map(() => new Promise((arrive) => parcels.push(arrive)));
let numpy;

async function startPython() {
  const pyodide = await startPyodide(await runtime, fail);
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
