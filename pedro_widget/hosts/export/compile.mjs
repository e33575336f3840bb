// Run by Node, in a folder with Pyodide. For each NAME given: source-NAME to compiled-NAME.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Tracebacks keep their lines and lose their columns, which are a quarter of the download.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const compile = python.runPython(`
import marshal, site
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

def compile_all(archive):
    # By its path, a pupil's code is told from a library's.
    folder = "/lib/python314.zip/" if archive == "python_stdlib.zip" else site.getsitepackages()[0] + "/"
    with ZipFile("/source") as sources, ZipFile("/compiled", "w") as compiled:
        for name in sources.namelist():
            # These may read their own docstrings, and ours keeps its asserts.
            whole = archive == "kernel.zip" or name.startswith(("pedro_widget/", "pyodide/", "_pyodide/"))
            code = compile(sources.read(name), folder + name, "exec", dont_inherit=True, optimize=0 if whole else 2)
            compiled.writestr(name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

compile_all
`);

for (const name of process.argv.slice(2)) {
  python.FS.writeFile("/source", readFileSync(new URL(`source-${name}`, import.meta.url)));
  compile(name);
  writeFileSync(new URL(`compiled-${name}`, import.meta.url), python.FS.readFile("/compiled"));
}
