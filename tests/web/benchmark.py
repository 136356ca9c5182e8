#!/usr/bin/env python3
"""Time the built site in Chromium: its engine beside the native one, and the page's thread while the Dragon thinks.

Usage: benchmark.py XIANGQI_CLI SITE
"""

import json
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

RUNS = 15
BENCH = (
    "(async () => { const start = performance.now(); return [await it.bench().result, performance.now() - start]; })()"
)
# These parts of a task are the game's frame, and the browser handing it to the screen.
DRAWING = {"FireAnimationFrame", "Commit"}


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


def longest_work(events: list[dict]) -> tuple[float, float]:
    """The milliseconds of the longest task on the page's thread, drawing aside, and of the longest frame."""
    frames = [event for event in events if event["name"] == "FireAnimationFrame"]
    own = [it for it in events if (it["pid"], it["tid"]) == (frames[0]["pid"], frames[0]["tid"]) and "dur" in it]
    drawing = [event for event in own if event["name"] in DRAWING]
    stalls = [
        task["dur"] - sum(part["dur"] for part in drawing if 0 <= part["ts"] - task["ts"] < task["dur"])
        for task in own
        if task["name"] == "RunTask"
    ]
    return max(stalls) / 1000, max(frame.get("dur", 0) for frame in frames) / 1000


def watch_the_dragon(player: Player) -> None:
    browser = player.context.browser
    player.press("Play the computer: options", "Dragon", "Play Dragon")
    for plies, move in enumerate(["a3a4", "i3i4", "a0a1", "i0i1"], start=1):
        browser.start_tracing(
            page=player.page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
        )
        player.page.keyboard.type(f"{move}\n")
        player.until_stored("current.pgn", f'PlyCount "{2 * plies}"')
        stall, frame = longest_work(json.loads(browser.stop_tracing())["traceEvents"])
        print(f"While the Dragon answers {move}, the longest stall is {stall:.0f} ms, and frame {frame:.0f} ms")
        player.rest()


def main(cli: str, site: Path) -> None:
    os.environ["XIANGQI_SITE"] = str(site.resolve())
    with sync_playwright() as playwright:
        flags = QUIET + SOFTWARE_GRAPHICS
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        player = Player(browser.new_context(locale="en-GB", **PHONE), Site().address)
        player.start().go_to_menu()
        watch_the_dragon(player)
        # The Dragon's face would keep the software that draws it busy.
        player.press("Menu")
        compare_engines(player, cli)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
