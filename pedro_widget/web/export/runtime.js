// Starting Pyodide in a web worker, from files that have been downloaded already.

const HERE = "https://pedro.invalid/"; // where Pyodide is told that its files are

const moduleOf = (code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));

export async function startPyodide(files, fail) {
  const type = { headers: { "Content-Type": "application/wasm" } };
  const outside = self.fetch;
  self.fetch = async (address, ...more) =>
    String(address).startsWith(HERE) ? new Response(files[String(address).slice(HERE.length)], type) : outside(address, ...more);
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
