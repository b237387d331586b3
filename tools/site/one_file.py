"""Packs a built site into ``mines-and-stones.html``, which ``static/one-file.js`` runs."""

import gzip
import html
import json
import re
from base64 import b64encode
from urllib.parse import quote

from mines_and_stones.server import content_type
from tools.environment import ROOT, ToolError
from tools.site.sources import Files

NAME = "mines-and-stones.html"
MOST_BYTES = 5_000_000

# Every folder that is named after its content is packed, but for these.
_FOLDER = r"[a-z]+-[0-9a-f]{12}/"
_LEFT_OUT = re.compile(r"^icons-|/pyodide/|/engine\.zip$")
# As in ui/platform/assets.py. MicroPython's loader would not call `fetch` for a file: URL.
_BASE = "one-file://site/"
# The browser itself then refuses any request.
_POLICY = "default-src 'unsafe-inline' 'unsafe-eval' blob: data:"


def render(site: Files, published_at: str = "") -> bytes:
    """Links that are shared from the file lead to ``published_at``. Without it there are none."""
    paths = [path for path in sorted(site) if re.match(_FOLDER, path)]
    packed = {quote(path): site[path] for path in paths if not _LEFT_OUT.search(path)}
    types = json.dumps({path: content_type(path) for path in packed})
    loader = (ROOT / "static/one-file.js").read_text(encoding="utf-8")
    head = (
        f'\n<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />'
        f"\n<script>\nconst TYPES = {types};\n{loader}</script>"
    )
    tail = [_packed(path, content) for path, content in packed.items()] + [_licences(site)]

    page = _without_requests(site["index.html"].decode())
    page = page.replace("<html", f'<html data-one-file="{html.escape(published_at)}"', 1)
    page = page.replace("</title>", "</title>" + head, 1)
    start, end, rest = page.rpartition("</body>")
    content = "\n".join([start, *tail, end + rest]).encode()
    if len(content) > MOST_BYTES:
        largest = max(packed, key=lambda path: len(packed[path]))
        raise ToolError(
            f"{NAME} would be {len(content):,} bytes, and the limit is {MOST_BYTES:,}. "
            f"Its largest part is {largest}."
        )
    return content


def _without_requests(page: str) -> str:
    page = re.sub(r'\s*<link\b[^>]*\bhref="(?!data:)[^>]*>', "", page)
    page = re.sub(rf"(?:\./)?({_FOLDER})", rf"{_BASE}\1", page)
    return re.sub(
        r'<script type="module" src="([^"]+)"[^>]*>',
        r'<script type="module">minesAndStonesImport("\1")',
        page,
    )


def _packed(path: str, content: bytes) -> str:
    text = b64encode(gzip.compress(content, mtime=0)).decode()
    return f'<script type="application/gzip" data-path="{path}">{text}</script>'


def _licences(site: Files) -> str:
    """As plain text, for Help to show and for anyone who opens the file in an editor."""
    paths = sorted(path for path in site if path.startswith("licenses/"))
    paths.sort(key=lambda path: "README" not in path)
    texts = ["Of what is listed here, this file leaves out Pyodide and its Python."]
    texts += [f"==== {path.partition('/')[2]} ====\n\n{site[path].decode()}" for path in paths]
    text = html.escape("\n\n".join(texts), quote=False)
    return f'<template id="licenses">{text}</template>'
