"""The files of PyScript, its interpreters and the libraries that the site uses."""

from tools.environment import ROOT, node_modules
from tools.site.sources import Files

# folder in the site: (folder in node_modules, patterns)
_RUNTIMES = {
    "pyscript": ("@pyscript/core/dist", ("core.js", "core-*.js", "error-*.js")),
    "micropython": (
        "@micropython/micropython-webassembly-pyscript",
        ("micropython.mjs", "micropython.wasm"),
    ),
    "pyodide": (
        "pyodide",
        ("pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip"),
    ),
    "jschardet": ("jschardet/dist", ("jschardet.min.js",)),
    "qrcode": ("qrcode-generator/dist", ("qrcode.js",)),
}


def files() -> Files:
    packages = node_modules()
    found = {
        f"{folder}/{path.name}": path.read_bytes()
        for folder, (package, patterns) in _RUNTIMES.items()
        for pattern in patterns
        for path in sorted((packages / package).glob(pattern))
    }
    return found | {"pyodide/entry.mjs": _pyodide_entry(found)}


def _pyodide_entry(found: Files) -> bytes:
    fetched = [name for name in found if name.startswith("pyodide/") and not name.endswith(".mjs")]
    size = sum(len(found[name]) for name in fetched)
    script = (ROOT / "static/pyodide-entry.js").read_bytes()
    return b"const DOWNLOAD_BYTES = %d;\n%s" % (size, script)
