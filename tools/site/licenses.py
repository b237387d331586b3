"""The licences that travel with the site."""

import json
from collections.abc import Iterator
from pathlib import Path

from tools.environment import ROOT, node_modules
from tools.site.sources import Files


def files() -> Files:
    """Most npm packages of the runtimes come without their licence, so ``static/`` has those."""
    packages = node_modules()
    found = {path.name: path.read_bytes() for path in (ROOT / "static/licenses").iterdir()}
    found["Mines-and-Stones.txt"] = (ROOT / "LICENSE").read_bytes()
    found["PyScript.txt"] = (packages / "@pyscript/core/LICENSE").read_bytes()
    found["jschardet.txt"] = (packages / "jschardet/LICENSE").read_bytes()
    terms = (ROOT / "LICENSE").read_bytes().partition(b"Permission")
    found["qrcode-generator.txt"] = b"Copyright (c) 2009 Kazuhiko Arase\n\n" + b"".join(terms[1:])
    libraries = sorted(set(_dependencies(packages, "@pyscript/core")))
    notices = [_notice(packages / name) for name in libraries]
    found["PyScript-libraries.txt"] = "\n\n".join(notices).encode()
    return {f"licenses/{name}": text for name, text in found.items()}


def _dependencies(packages: Path, name: str) -> Iterator[str]:
    for dependency in json.loads((packages / name / "package.json").read_bytes()).get(
        "dependencies", ()
    ):
        yield dependency
        yield from _dependencies(packages, dependency)


def _notice(package: Path) -> str:
    about = json.loads((package / "package.json").read_bytes())
    texts = [path.read_text(encoding="utf-8") for path in sorted(package.glob("LICENSE*"))]
    heading = f"== {about['name']} {about['version']}, by {about['author']} ({about['license']})"
    return "\n\n".join([heading, *texts])
