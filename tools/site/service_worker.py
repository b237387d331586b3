"""Writes ``sw.js``, which has to know every file of its build."""

import hashlib
import json
from base64 import b64encode
from urllib.parse import quote

from tools.environment import ROOT
from tools.site.sources import Files

SOURCE = ROOT / "static/sw.js"
_LIVE = ROOT / "static/sw-live.js"


def render(build: str, site: Files, live: bool = False) -> bytes:
    hashes = {quote(path): _integrity(path, site[path]) for path in sorted(site)}
    description = json.dumps({"id": build, "files": hashes}, indent=1)
    script = (_LIVE.read_bytes() if live else b"") + SOURCE.read_bytes()
    return f"const BUILD = {description};\n\n".encode() + script


def _integrity(path: str, content: bytes) -> str:
    if path == "index.html" or not content:
        return ""  # The page is known by its id, and `play` fills in an empty accelerator later.
    return "sha256-" + b64encode(hashlib.sha256(content).digest()).decode()
