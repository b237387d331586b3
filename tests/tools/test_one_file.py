import gzip
import random
import re
from base64 import b64decode

import pytest

from tools import build
from tools.environment import ToolError
from tools.site import one_file


@pytest.fixture(scope="module")
def site():
    return build.site_files(compile_search=False)


def unpacked(page):
    parts = re.findall(r'data-path="([^"]+)">([^<]*)<', page.decode())
    return {path: gzip.decompress(b64decode(text)) for path, text in parts}


def test_it_holds_whatever_the_site_does_but_pyodide(site):
    more = {"app-000000000000/lang/ja.json": b"{}", "voices-000000000000/a.ogg": b"\0"}
    files = unpacked(one_file.render(site | more))
    assert files.items() >= more.items()
    assert files.items() <= (site | more).items()
    left_out = {path for path in site.keys() - files.keys() if re.match(r"app-|runtime-", path)}
    assert left_out == {path for path in site if re.search(r"/pyodide/|/engine\.zip", path)}


def test_no_element_names_another_file(site):
    page = one_file.render(site).decode()
    assert not re.findall(r'<\w+\b[^<>]*\b(?:src|href)="(?!data:)[^"]*"', page)


def test_it_is_not_cached_for_offline_play(site):
    assert one_file.NAME.encode() not in site["sw.js"]


def test_one_that_is_too_large_is_refused(site):
    noise = random.Random(0).randbytes(3_000_000)
    with pytest.raises(ToolError, match=r"limit is 5,000,000\. Its largest part is \S+/noise"):
        one_file.render(site | {"app-000000000000/noise": noise})


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ("", ""),
        ("https://a.example", "https://a.example/"),
        ("https://a.example/b&c", "https://a.example/b&amp;c/"),
        ("http://a.example:81/b/index.html", "http://a.example:81/b/index.html"),
    ],
)
def test_the_published_address_is_written_into_it(given, address, site, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "site_files", lambda **_: {"index.html": site["index.html"]})
    build.main([str(tmp_path), "--site", given])
    assert f'data-one-file="{address}"'.encode() in (tmp_path / one_file.NAME).read_bytes()


@pytest.mark.parametrize(
    "given",
    ["a.example", "file:///a", "https://", "https://a.example/#/mines", "https://u:p@a.example"],
)
def test_an_address_that_takes_no_route_is_refused(given, tmp_path, capsys):
    with pytest.raises(SystemExit):
        build.main([str(tmp_path / "site"), "--site", given])
    assert "must be an http or https address" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
