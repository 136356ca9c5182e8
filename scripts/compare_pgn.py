#!/usr/bin/env python3
"""Time xiangqi-cli and PyPI's cchess on the same games, in PGN with Chinese notation. Needs cchess.

Usage: compare_pgn.py XIANGQI_CLI GAMES

GAMES is a collection in any format. cchess reads one game to a file, so it gets a file for each, and is timed on
reading alone. xiangqi-cli gets those files joined end to end, and is timed on starting, reading, and writing JSON.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cchess


def main(cli: str, source: str) -> None:
    written = subprocess.run([cli, "convert", source, "--notation", "chinese"], check=True, capture_output=True)
    games = [f"[Game {game}".encode() for game in written.stdout.decode().split("[Game ")[1:]]
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.pgn") for number in range(len(games))]
        for path, game in zip(paths, games, strict=True):
            path.write_bytes(game)
        started = time.perf_counter()
        for path in paths:
            cchess.read_from_pgn(str(path))
        theirs = time.perf_counter() - started

    started = time.perf_counter()
    read = subprocess.run([cli, "convert", "-", "--to", "json"], input=b"".join(games), check=True, capture_output=True)
    ours = time.perf_counter() - started
    plies = sum(len(game["moves"]) for game in json.loads(read.stdout))
    print(f"{len(games)} games, {plies} plies: {ours:.3f} s against {theirs:.2f} s, {theirs / ours:.0f} times as fast")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
