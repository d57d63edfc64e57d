"""Lays out the web folder: web_site.py BUILD_FOLDER LIBRARY_SOURCES SITE

All but the page and the service worker goes in a folder named after a hash of its contents, so no
cache can pass one release's file to another.
"""

import gzip
import hashlib
import json
import shutil
import sys
from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
WORKER = "service_worker.js"
PACKED = (".wasm", ".ttf", "game.js")

# The game opens these without asking whether they have arrived.
NEEDED_TO_START = ["game.wasm", "game.js", "fonts/round.ttf", "images/ui/icon.png"]
# The title would ask for these itself. Naming them saves time, and keeps the progress bar true.
NEEDED_FOR_TITLE = [
    "images/ui/logo.png", "images/ui/paw.png", "images/rooms/nursery.png",
    "images/effects/glow.png",
    *(f"images/bears/{name}.png" for name in ("big", "plain", "sleepy", "hat", "pot")),
    *(f"images/cards/{name}.png" for name in ("bears", "bubbles", "invaders", "bread")),
    *(f"images/cards/{name}.png" for name in ("workshop", "lab", "trophies")),
]
# Of the rest, these come first.
SOONEST = ["images/effects/*", "images/bears/*", "fonts/*", "sounds/*", "images/ui/*", "images/*"]

Files = dict[str, bytes]


def read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def licences(sources: Path) -> bytes:
    texts = {"Bumper Bears": ROOT / "LICENSE"}
    texts |= {path.parts[-3]: path for path in sorted(sources.glob("*/debian/copyright"))}
    for package in ("emscripten", "fonts-quicksand", "fonts-dejavu-core"):
        texts[package] = Path("/usr/share/doc", package, "copyright")
    texts["Apache License 2.0"] = Path("/usr/share/common-licenses/Apache-2.0")
    return b"".join(
        f"======== {name} ========\n\n".encode() + path.read_bytes() + b"\n\n"
        for name, path in texts.items()
    )


def matching(files: Files, patterns: list[str]) -> list[str]:
    """In the order of the patterns."""
    names = (name for pattern in patterns for name in files if fnmatch(name, pattern))
    return list(dict.fromkeys(names))


def stored_path(name: str) -> str:
    """Not NAME.gz, which some servers would have the browser unpack."""
    return f"{name}.packed" if name.endswith(PACKED) else name


def release_script(files: Files) -> bytes:
    """What web/release.d.ts describes. It lists its own size, so it is padded to a known one."""
    size = 50 * len(files)
    sizes = {name: len(files[name]) for name in matching(files, [*SOONEST, "*"])}
    tables = {
        "SIZES": sizes | {"release.js": size},
        "PACKED": PACKED,
        "NEEDED_TO_START": matching(files, NEEDED_TO_START),
        "NEEDED_FOR_TITLE": matching(files, NEEDED_FOR_TITLE),
    }
    lines = (f"export const {name} = {json.dumps(rows)};\n" for name, rows in tables.items())
    script = "".join(lines).encode()
    assert len(script) <= size, "allow more bytes for each file"
    return script.ljust(size)


def write_site(files: Files, site: Path) -> None:
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for name, contents in files.items():
        digest.update(name.encode() + hashlib.sha256(contents).digest())
    release = f"release-{digest.hexdigest()[:12]}"

    files = {
        name: gzip.compress(contents, mtime=0) if name.endswith(PACKED) else contents
        for name, contents in files.items()
    }
    files["index.html"] = files["index.html"].replace(b"@RELEASE@", release.encode())
    files["release.js"] = release_script(files)

    shutil.rmtree(site, ignore_errors=True)
    for name, contents in files.items():
        path = site / release / stored_path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    (site / "index.html").write_bytes(files["index.html"])
    (site / WORKER).write_bytes((WEB / WORKER).read_bytes())


def main(build: Path, sources: Path, site: Path) -> None:
    assets = read_folder(build / "share/bumper-bears")
    scripts = [path for path in sorted(WEB.glob("*.js")) if path.name != WORKER]
    page = (WEB / "index.html").read_bytes().replace(b"@STYLE@", (WEB / "style.css").read_bytes())
    files = assets | {path.name: path.read_bytes() for path in scripts} | {
        "index.html": page,
        "game.js": (build / "bumper-bears.js").read_bytes(),
        "game.wasm": (build / "bumper-bears.wasm").read_bytes(),
        "licences.txt": licences(sources),
    }
    write_site(files, site)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
