#!/usr/bin/env python3
"""Lay out the static site. scripts/web calls this once the two modules are built.

Usage: build_site.py MODULES SITE
"""

import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import deflate
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

PROJECT = Path(__file__).resolve().parent.parent
PAGE = PROJECT / "src/platform/browser/page"
GRAINS = ["boxwood", "rosewood", "stone", "paper"]
FILES = ["kai-common.ttf", "icons.ttf", *(f"{name}.jpg" for name in GRAINS)]
RARE_FONT = "kai-rare.ttf.pack"
TEXTS = ["assets/**/*.ftl", "assets/*.txt", "assets/*/*.toml", "docs/rules*.md", "src/**/*.rs", "crates/*/src/**/*.rs"]
IDEOGRAPHS = range(0x3400, 0xA000)


def write_packed(folder: Path, name: str, data: bytes) -> None:
    (folder / f"{name}.pack").write_bytes(deflate.gzip_compress(data, 12))


def write_subset(folder: Path, name: str, source: Path, codes: set[int]) -> None:
    font, data = TTFont(source, recalcTimestamp=False), io.BytesIO()
    subsetter = subset.Subsetter(subset.Options(notdef_outline=True))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    font.save(data)
    write_packed(folder, name, data.getvalue())


def write_icons(folder: Path) -> None:
    command = ["cargo", "metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"]
    packages = json.loads(subprocess.check_output(command, cwd=PROJECT))["packages"]
    crate = Path(next(it["manifest_path"] for it in packages if it["name"] == "lucide-icons")).parent
    codes = dict(re.findall(r"Icon::(\w+) => '\\u\{(\w+)}'", (crate / "src/icon.rs").read_text(encoding="utf-8")))
    used = re.findall(r"Lucide::(\w+)", (PROJECT / "src/ui/widgets/icons.rs").read_text(encoding="utf-8"))
    write_subset(folder, "icons.ttf", crate / "lucide.ttf", {int(codes[name], 16) for name in used})


def write_chinese(folder: Path) -> None:
    """The characters that the game itself writes come first, and the rest only for a name or a file that has one."""
    source = PROJECT / "assets/fonts/kai.ttf"
    texts = (path.read_text(encoding="utf-8") for pattern in TEXTS for path in PROJECT.glob(pattern))
    written = set(map(ord, "".join(texts)))
    known = set(TTFont(source).getBestCmap())
    common = {code for code in known if code in written or code not in IDEOGRAPHS}
    write_subset(folder, "kai-common.ttf", source, common)
    write_subset(folder, "kai-rare.ttf", source, known - common)


def write_grains(folder: Path) -> None:
    for name in GRAINS:
        data = io.BytesIO()
        Image.open(PROJECT / f"assets/textures/{name}.png").save(data, "JPEG", quality=85, optimize=True)
        write_packed(folder, f"{name}.jpg", data.getvalue())


def write_sounds(folder: Path) -> list[str]:
    """MP3 is the one small format that every browser decodes."""
    folder.mkdir()
    sounds = sorted(PROJECT.glob("assets/sounds/*.wav"))
    for sound in sounds:
        subprocess.run(["lame", "--quiet", "-V", "5", sound, folder / f"{sound.stem}.mp3"], check=True)
    return [sound.stem for sound in sounds]


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def write_version(modules: Path, site: Path) -> Path:
    """The folder is named for its contents, so no cache can mix two versions."""
    folder = site / "draft"
    folder.mkdir(parents=True)
    for name in ("game", "engine"):
        shutil.copy(modules / f"{name}.js", folder)
        write_packed(folder, f"{name}.wasm", (modules / f"{name}_bg.wasm").read_bytes())
    for script in PAGE.glob("*.js"):
        if script.name != "offline.js":
            shutil.copy(script, folder)
    write_grains(folder)
    write_icons(folder)
    write_chinese(folder)
    sounds = write_sounds(folder / "sounds")
    first_bytes = sum((folder / f"{name}.pack").stat().st_size for name in ["game.wasm", "engine.wasm", *FILES])
    facts = {"FIRST_BYTES": first_bytes, "FILES": FILES, "SOUNDS": sounds}
    (folder / "build.js").write_text(
        "".join(f"export const {name} = {json.dumps(it)};\n" for name, it in facts.items())
    )
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files_in(folder) + files_in(PAGE)))
    return folder.rename(site / digest.hexdigest()[:12])


def main(modules: Path, site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    version = write_version(modules, site).name
    shutil.copy(PROJECT / "assets/icon.png", site)
    shutil.copy(PAGE / "manifest.webmanifest", site)
    needed = [path for path in files_in(site) if path.name != RARE_FONT]
    (site / "index.html").write_bytes((PAGE / "index.html").read_bytes().replace(b"VERSION", version.encode()))
    listing = {"version": version, "files": ["./", *(path.relative_to(site).as_posix() for path in needed)]}
    (site / "offline.js").write_text(f"globalThis.SITE = {json.dumps(listing)};\n{(PAGE / 'offline.js').read_text()}")
    print(f"{site}: a first game downloads {sum(path.stat().st_size for path in needed) / 1e6:.2f} MB")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
