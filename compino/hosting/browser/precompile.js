// Compiles the modules of sources.zip that a lesson uses, and those of course.zip that every start imports.
// Bytecode belongs to one version of Python, so Pyodide itself has to make it.

import { pathToFileURL } from "node:url";

const PYTHON = `
import contextlib, importlib, marshal, site, sys, zipfile
from importlib.util import MAGIC_NUMBER

UNCHECKED_HEADER = MAGIC_NUMBER + bytes([1]) + bytes(11)
root = next(entry for entry in sys.path if entry.endswith(".zip"))

[installed] = site.getsitepackages()
zipfile.ZipFile("course.zip").extractall(installed)
importlib.invalidate_caches()

import kernel_start
kernel_start.load_ipython()
kernel_start.load_the_course()
import pyodide_kernel, piplite.piplite
# These are imported only in the middle of some call.
import _ast_unparse, _pylong, encodings.cp1252, encodings.utf_8_sig, encodings.utf_16, tqdm.auto

for name in modules:
    with contextlib.suppress(ImportError):
        importlib.import_module(name)
shell = pyodide_kernel.ipython_shell
shell.Completer.use_jedi = False
for cell in ("1", "def wrong(tile):\\n    return tile[2]\\nwrong([])", "if a = 1"):
    shell.run_cell(cell, store_history=True)
shell.kernel.complete("wro", 3)
used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

with zipfile.ZipFile("compiled.zip", "w") as compiled:
    for folder, sources in ((root, zipfile.ZipFile(root)), (installed, zipfile.ZipFile("course.zip"))):
        for name in sources.namelist():
            if f"{folder}/{name}" in used:
                # IPython's magics and ipywidgets build on their docstrings, and ours are for help().
                needs_docstrings = name.startswith(("IPython/core/magic", "ipywidgets/", "compino"))
                code = compile(sources.read(name), f"{folder}/{name}", "exec", optimize=0 if needs_docstrings else 2)
                compiled.writestr(name, UNCHECKED_HEADER + marshal.dumps(code))
`;

const [indexURL, ...modules] = Deno.args;
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`).href);
const pyodide = await loadPyodide({
  indexURL,
  lockFileURL: "pyodide-lock.json",
  stdLibURL: "sources.zip",
  // Without the column of each instruction, which only tracebacks use, bytecode is much smaller.
  env: { PYTHONNODEBUGRANGES: "1" },
  stdout: console.error,
});
pyodide.FS.writeFile("course.zip", Deno.readFileSync("course.zip"));
pyodide.runPython(PYTHON, { globals: pyodide.toPy({ modules }) });
await new Blob([pyodide.FS.readFile("compiled.zip")]).stream().pipeTo(Deno.stdout.writable);
