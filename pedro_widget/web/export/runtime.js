// Starting Pyodide in a web worker, from files that have been downloaded already.

const HERE = "https://pedro.invalid/"; // where Pyodide is told that its files are

const moduleOf = (code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));

// An iPad may call itself a Mac, and a worker cannot tell them apart. Chrome on iOS is "CriOS".
const ON_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

/** Pyodide's two small wasm-gc modules crash iOS 18. If they do not compile, it uses JavaScript. */
function refuseWasmGc() {
  const checked = (bytes) => {
    const found = bytes.byteLength < 1000 && /Jsv_GetError_import|trampoline_call/.exec(new TextDecoder().decode(bytes));
    if (!found) return bytes;
    console.debug(`JavaScript stands in for ${found[0]}`);
    throw new WebAssembly.CompileError("wasm-gc is not safe here.");
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
}

export async function startPyodide(files, fail) {
  if (ON_WEBKIT) refuseWasmGc();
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
