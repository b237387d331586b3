"""The files of PyScript, MicroPython and Pyodide that the site uses."""

from tools.environment import node_modules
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
}


def files() -> Files:
    packages = node_modules()
    return {
        f"{folder}/{path.name}": path.read_bytes()
        for folder, (package, patterns) in _RUNTIMES.items()
        for pattern in patterns
        for path in sorted((packages / package).glob(pattern))
    }
