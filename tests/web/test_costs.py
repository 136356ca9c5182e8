"""What the game costs a visitor, in things that can be counted. benchmark.py has the timings."""


def test_the_progress_bar_needs_nothing_but_the_page(visit):
    player = visit()
    player.page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    player.page.goto(player.address)
    assert player.page.get_by_role("progressbar").is_visible()


def test_a_first_visit_and_its_game_download_little_and_a_still_board_draws_nothing(visit, site):
    player = visit().start()
    player.press("Just play")
    player.play("h2e2")
    player.until_stored("current.pgn", 'PlyCount "2"')
    player.until("navigator.serviceWorker.controller !== null")
    print(f"{site.bytes_sent / 1e6:.2f} MB")
    assert site.bytes_sent < 12e6

    player.until("performance.now() - lastDraw > 12_000")
    assert player.page.evaluate("draws") > 0
