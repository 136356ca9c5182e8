"""A server for the built site, and Chromium at the size of a desktop or of a phone."""

import functools
import gzip
import http.server
import os
import shutil
import threading

import pytest
from player import DESKTOP, PHONE, Player
from playwright.sync_api import sync_playwright

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
SOFTWARE_GRAPHICS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]


class Site(http.server.ThreadingHTTPServer):
    """As plain a host as there is. The site is in a folder, as it is on GitHub Pages."""

    def __init__(self):
        site = os.environ["XIANGQI_SITE"]
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=os.path.dirname(site)))
        self.address = f"http://127.0.0.1:{self.server_port}/{os.path.basename(site)}/"
        self.bytes_sent = 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(http.server.SimpleHTTPRequestHandler):
    def copyfile(self, source, outputfile):
        """Counts a script as it would be from a host that gzips."""
        data = source.read()
        self.server.bytes_sent += len(gzip.compress(data) if self.path.endswith(".js") else data)
        outputfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    server = Site()
    yield server
    server.close()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET + SOFTWARE_GRAPHICS)


@pytest.fixture
def visit(browser, site):
    """Gives a new player on a device. None may see an error in the console, or a request to another host."""
    players = []

    def new_player(device=DESKTOP):
        players.append(Player(browser.new_context(locale="en-GB", **device), site.address))
        return players[-1]

    yield new_player
    for player in players:
        player.context.close()
        assert player.complaints == []


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def player(visit, request):
    return visit(request.param).start()
