#!/usr/bin/env python3
"""Time the built site in Chromium: its engine beside the native one, and the page's thread while the Dragon thinks.

Usage: benchmark.py XIANGQI_CLI SITE
"""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from conftest import QUIET, SOFTWARE_GRAPHICS, Site
from player import PHONE, Player
from playwright.sync_api import sync_playwright

RUNS = 5
BENCH = (
    "(async () => { const start = performance.now(); return [await it.bench().result, performance.now() - start]; })()"
)
# The game's frames are its drawing. A timer that comes late, less the frames meanwhile, has been held up by the rest.
WATCH_FOR_STALLS = """
window.times = { stall: 0, frame: 0, inFrames: 0 };
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((time) => {
  const start = performance.now();
  callback(time);
  times.inFrames += performance.now() - start;
  times.frame = Math.max(times.frame, performance.now() - start);
});
let last = performance.now();
setInterval(() => {
  times.stall = Math.max(times.stall, performance.now() - last - times.inFrames);
  [last, times.inFrames] = [performance.now(), 0];
}, 4);
"""


def compare_engines(player: Player, cli: str) -> None:
    ratios = []
    for _ in range(RUNS):
        start = time.perf_counter()
        native = subprocess.run([cli, "bench"], capture_output=True, text=True, check=True).stdout
        seconds = time.perf_counter() - start
        nodes, milliseconds = player.call("workers.js", BENCH)
        if str(nodes) not in native.split():
            raise SystemExit(f"the worker searched {nodes} nodes, and the native engine says {native}")
        ratios.append(1000 * seconds / milliseconds)
    print(
        f"The worker has {statistics.median(ratios):.2f} of the native speed ({min(ratios):.2f} to {max(ratios):.2f})"
    )


def watch_the_dragon(player: Player) -> None:
    player.press("Play the computer: options", "Dragon", "Play Dragon")
    stalls, frames = [], []
    for plies, move in enumerate(["a3a4", "i3i4", "a0a1", "i0i1"], start=1):
        player.page.evaluate("times.stall = times.frame = 0")
        player.page.keyboard.type(f"{move}\n")
        player.until_stored("current.pgn", f'PlyCount "{2 * plies}"')
        stalls.append(round(player.page.evaluate("times.stall")))
        frames.append(round(player.page.evaluate("times.frame")))
        player.rest()
    print(f"While the Dragon thinks, the longest stalls are {stalls} ms, and the longest frames {frames} ms")


def main(cli: str, site: Path) -> None:
    os.environ["XIANGQI_SITE"] = str(site.resolve())
    with sync_playwright() as playwright:
        flags = QUIET + SOFTWARE_GRAPHICS
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        player = Player(browser.new_context(locale="en-GB", **PHONE), Site().address)
        player.context.add_init_script(WATCH_FOR_STALLS)
        player.start().go_to_menu()
        watch_the_dragon(player)
        compare_engines(player, cli)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
