#!/usr/bin/env python3
"""Write the licences of the typefaces, and of every crate that goes into the two programs.

They are for this system, unless CARGO_BUILD_TARGET names another.

Usage: licences.py FILE
"""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)


def output(*command: str) -> str:
    return subprocess.run(command, cwd=PROJECT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def main() -> None:
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    system = os.environ.get("CARGO_BUILD_TARGET") or output("rustc", "--print", "host-tuple").strip()
    programs = ["-p", "xiangqi", "-p", "xiangqi-worker" if system.startswith("wasm") else "xiangqi-cli"]
    tree = output("cargo", "tree", "--locked", *programs, f"--target={system}", "--edges=normal", "--prefix=none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={system}"))

    index: list[str] = []
    users: defaultdict[str, list[str]] = defaultdict(list)
    for file in sorted(PROJECT.glob("assets/fonts/*.txt")):
        users[file.read_text(encoding="utf-8").strip()].append(f"the typeface {file.stem.partition('-')[2]}")
    for package in metadata["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name in linked and package["source"]:
            index.append(f"{name}: {package['license']}, {package['repository'] or ', '.join(package['authors'])}")
            folder = Path(package["manifest_path"]).parent
            # A crate's tables may have a licence of their own.
            for file in sorted([*folder.iterdir(), *folder.glob("data/*")]):
                if NOTICE.match(file.name) and file.is_file():
                    users[file.read_text(encoding="utf-8", errors="replace").strip()].append(name)

    texts = [f"Used by {', '.join(names)}:\n\n{text}" for text, names in users.items()]
    Path(sys.argv[1]).write_text(f"\n\n{'=' * 79}\n".join(["\n".join(index), *texts]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
