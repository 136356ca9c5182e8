#!/usr/bin/env python3
"""Measure xiangqi-cli beside Fairy-Stockfish: perft, nodes a second, the answer to `stop`, and memory. Linux only.

Usage: compare_engine.py XIANGQI_CLI FAIRY_STOCKFISH
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

ROUNDS = 3
STOPS = 40
POSITIONS = [
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
    "r1bakabr1/9/1cn3nc1/p1p1p2Rp/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKAB2 b - - 0 1",
    "2bakab2/3r5/n3c1n2/p1p1p3p/6p2/2P2N3/P3P3P/2N1B1C2/4A4/2BAK2R1 w - - 0 1",
    "3akab2/9/4b1n2/p3p3p/2r6/5R3/P3P3P/4B1N2/4A4/2BAK4 b - - 0 1",
    "2b1ka3/4a4/4b4/3N4p/2P6/6c2/8P/4B4/4A4/3AK1B2 w - - 0 1",
]


class Engine:
    def __init__(self, path: str, option: str) -> None:
        self.process = subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.ask(f"uci\nsetoption name {option}\nisready", "readyok")

    def ask(self, commands: str, answer: str) -> list[str]:
        """The lines up to and including the one that starts with `answer`."""
        assert self.process.stdin and self.process.stdout
        print(commands, file=self.process.stdin)
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(answer):
                return lines
        raise SystemExit(f"the engine ended before it said {answer}")

    def nodes_a_second(self, fen: str) -> float:
        lines = self.ask(f"ucinewgame\nposition fen {fen}\ngo movetime 1000", "bestmove")
        return float([line for line in lines if " nps " in line][-1].split(" nps ")[1].split()[0])

    def seconds_to_stop(self, after: float) -> float:
        self.ask("position startpos\ngo infinite\nisready", "readyok")
        time.sleep(after)
        return seconds(lambda: self.ask("stop", "bestmove"))

    def peak_megabytes(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1000


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def main(own_path: str, peer_path: str) -> None:
    engines = own, peer = Engine(own_path, "OwnBook value false"), Engine(peer_path, "UCI_Variant value xiangqi")
    perfts = [
        (
            seconds(lambda: subprocess.run([own_path, "perft", "5"], check=True, capture_output=True)),
            seconds(lambda: peer.ask("position startpos\ngo perft 5", "Nodes searched")),
        )
        for _ in range(ROUNDS)
    ]
    ours, theirs = (statistics.median(times) for times in zip(*perfts, strict=True))
    print(f"perft 5: {ours:.2f} s against {theirs:.2f} s, {theirs / ours:.1f} times as fast")

    speeds = [[engine.nodes_a_second(fen) for engine in engines] for fen in POSITIONS * ROUNDS]
    ours, theirs = (statistics.mean(speed) / 1e6 for speed in zip(*speeds, strict=True))
    print(f"search: {ours:.2f} million nodes a second against {theirs:.2f}, {ours / theirs:.1f} times")

    slowest = max(own.seconds_to_stop(0.005 * number) for number in range(STOPS))
    print(f"stop to bestmove, slowest of {STOPS}: {1000 * slowest:.1f} ms")
    print(f"memory: {own.peak_megabytes():.0f} MB against {peer.peak_megabytes():.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
