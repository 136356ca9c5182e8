#!/usr/bin/env python3
"""Put the coach to Fairy-Stockfish: does it agree with the puzzles, and does the review find blunders that it plants?

Usage: compare_coach.py XIANGQI_CLI FAIRY_STOCKFISH
"""

import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from compare_engine import Engine

PUZZLES = Path(__file__).resolve().parent.parent / "assets" / "puzzles.txt"
SAMPLES = 100
BLUNDERS_PER_GAME = 5
GAME_PLIES = 70
MATE = 30_000
# In the peer's hundredths: a game that is still open, and the loss of about a horse.
OPEN, BLUNDER = 200, 300


class Peer(Engine):
    """Over UCCI, where it counts ranks from 0."""

    def __init__(self, path: str) -> None:
        self.process = subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.ask("ucci\nisready", "readyok")

    def search(self, fen: str, moves: list[str], nodes: int) -> tuple[str, int]:
        lines = self.ask(f"position fen {fen} moves {' '.join(moves)}\ngo nodes {nodes}", "bestmove")
        words = [line for line in lines if " score " in line][-1].split(" score ")[1].split()
        score = MATE * (1 if int(words[1]) > 0 else -1) if words[0] == "mate" else int(words[words[0] == "cp"])
        return lines[-1].split()[1], score


def command(cli: str, *arguments: str, text: str = "") -> dict[str, Any]:
    done = subprocess.run([cli, *arguments, "--json"], input=text, capture_output=True, text=True, check=True)
    answer: dict[str, Any] = json.loads(done.stdout)
    return answer


def agrees(cli: str, peer: Peer, puzzle: str) -> bool:
    """With every one of the solver's moves. Any mate will do for the last."""
    fen, slip, solution, *_ = puzzle.split(";")
    moves = [slip, *solution.split()]
    for ply in range(1, len(moves), 2):
        choice, _ = peer.search(fen, moves[:ply], 200_000)
        if choice != moves[ply] and command(cli, "judge", "--fen", fen, *moves[:ply], choice)["legal"]:
            print(f"it prefers {choice} to {moves[ply]} in {puzzle}", file=sys.stderr)
            return False
    return True


def sound_game(own: Engine) -> list[str]:
    moves: list[str] = []
    own.ask("ucinewgame\nisready", "readyok")
    while len(moves) < GAME_PLIES:
        best = own.ask(f"position startpos moves {' '.join(moves)}\ngo movetime 40", "bestmove")[-1].split()[1]
        if best == "(none)":
            break
        moves.append(best)
    return moves


def plant(cli: str, peer: Peer, moves: list[str]) -> str | None:
    """The review's verdict on a random move that the peer thinks a blunder, if the game is open and has one."""
    position = command(cli, "judge", *moves)
    fen, legal = position["fen"], position["legal"]
    before = peer.search(fen, [], 60_000)[1] if legal else MATE
    for move in random.sample(legal, len(legal)) if abs(before) <= OPEN else []:
        if all(before + peer.search(fen, [move], nodes)[1] >= BLUNDER for nodes in (3_000, 100_000)):
            return str(command(cli, "review", "-", text=f"{fen}\n{move}")["moves"][0]["verdict"])
    return None


def main() -> None:
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    cli, peer, own = sys.argv[1], Peer(sys.argv[2]), Engine(sys.argv[1], "Threads value 1")
    random.seed(1)
    verdicts: list[str] = []
    while len(verdicts) < SAMPLES:
        game = sound_game(own)
        planted = (plant(cli, peer, game[:ply]) for ply in random.sample(range(6, len(game)), BLUNDERS_PER_GAME))
        verdicts += filter(None, planted)
    print("planted blunders:", dict(Counter(verdicts[:SAMPLES])))
    sound = command(cli, "review", "-", text=" ".join(game))["moves"]
    print("a sound game:", dict(Counter(move["verdict"] for move in sound)))
    puzzles = random.sample(PUZZLES.read_text().splitlines()[1:], SAMPLES)
    print(f"puzzles: it agrees with {sum(agrees(cli, peer, puzzle) for puzzle in puzzles)} of {SAMPLES}")


if __name__ == "__main__":
    main()
