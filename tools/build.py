"""``python3 -m tools build DIR``: write the whole static site."""

import argparse
import re
import shutil
from pathlib import Path

from tools.environment import ToolError, digest, say
from tools.site import assets, page, runtimes, sources
from tools.site.sources import Files

_HASHED_FOLDER = re.compile(r"(app|runtime|accelerator)-[0-9a-f]{12}")


def site_files() -> Files:
    """The site. All but its entry points lies in folders named after their content."""
    runtime = runtimes.files()
    page_files = sources.for_micropython(sources.page_modules()) | assets.languages()
    app = assets.data() | {
        "page.bundle": sources.bundle(page_files),
        "accelerator.bundle": sources.bundle(
            sources.for_micropython(sources.accelerator_modules())
        ),
        "thinker.zip": sources.archive(sources.thinker_modules()),
        "style.css": assets.stylesheet(),
    }
    site: Files = {}
    folders = {}
    for name, files in (("app", app), ("runtime", runtime)):
        folders[name] = f"{name}-{_digest_of(files)}"
        site |= {f"{folders[name]}/{path}": content for path, content in files.items()}
    site["index.html"] = page.render(folders, runtime)
    site[".nojekyll"] = b""
    return site


def _digest_of(files: Files) -> str:
    return digest(*(part for path in sorted(files) for part in (path.encode(), files[path])))


def write_site(site: Files, folder: Path) -> None:
    """Write the site, in place of an earlier build. Nobody else's files are touched."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = [path for path in folder.iterdir() if _HASHED_FOLDER.fullmatch(path.name)]
        taken = [path for path in site if site[path] and (folder / path).exists()]
        if taken and not earlier:
            raise ToolError(f"{folder} has its own {taken[0]}. Choose a new or empty folder.")
        for path in earlier:
            shutil.rmtree(path)
        for name, content in site.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise ToolError(f"Could not write the site to {folder}: {error.strerror}.") from error


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools build", description="Write the whole static site to a folder."
    )
    parser.add_argument("folder", type=Path, metavar="DIR")
    options = parser.parse_args(arguments)
    write_site(site_files(), options.folder)
    say(f"The site is in {options.folder}.")
    return 0
