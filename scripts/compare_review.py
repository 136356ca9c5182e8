#!/usr/bin/env python3
"""Put the review to itself at twenty times the nodes: do its mistakes and blunders stand, and does it miss any?

The games and their reviews are kept in FOLDER, so that a run goes on where it was stopped.

Usage: compare_review.py XIANGQI_CLI FOLDER
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from compare_coach import command
from compare_engine import Engine

GAMES = 20
PLIES = 40
LEVELS = [4, 5, 6, 7, 8]
USUAL_NODES = 15_000


def kept(file: Path, make: Callable[[], list[str]]) -> list[str]:
    if not file.exists():
        file.write_text(json.dumps(make()))
    words: list[str] = json.loads(file.read_text())
    return words


def play(cli: str, level: int) -> list[str]:
    engine = Engine(cli, f"Level value {level}")
    moves: list[str] = []
    while len(moves) < PLIES and command(cli, "judge", *moves)["legal"]:
        moves.append(engine.ask(f"position startpos moves {' '.join(moves)}\ngo", "bestmove")[-1].split()[1])
    return moves


def verdicts(cli: str, moves: list[str], nodes: int) -> list[str]:
    review = command(cli, "review", "-", "--nodes", str(nodes), text=" ".join(moves))
    return [move["verdict"] for move in review["moves"]]


def main(cli: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    usual, deep = faults = [set[tuple[int, int]]() for _ in range(2)]
    for number in range(GAMES):
        moves = kept(folder / f"{number}.json", partial(play, cli, LEVELS[number % len(LEVELS)]))
        for found, nodes in zip(faults, (USUAL_NODES, 20 * USUAL_NODES), strict=True):
            judged = kept(folder / f"{number}-{nodes}.json", partial(verdicts, cli, moves, nodes))
            found.update((number, ply) for ply, verdict in enumerate(judged) if verdict in ("mistake", "blunder"))
        both = len(usual & deep)
        print(f"{number + 1} games: {both} of {len(usual)} stand, {both} of {len(deep)} are found", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
