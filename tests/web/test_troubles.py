"""Other tabs, hidden tabs, and browsers that lack something."""

from playwright.sync_api import expect

HIDE = """
Object.defineProperty(document, "hidden", { value: true });
window.isHidden = true;
document.dispatchEvent(new Event("visibilitychange"));
"""
NO_FRAMES_WHILE_HIDDEN = """
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((time) => window.isHidden || callback(time));
"""


def test_a_second_tab_takes_over_and_the_first_can_take_the_game_back(visit):
    player = visit().start()
    player.go_to_menu()
    player.press("Two players")
    player.play("h2e2")
    player.until_stored("current.pgn", 'PlyCount "1"')

    first, player.page = player.page, player.context.new_page()
    player.start().press("Continue")
    expect(first.get_by_role("alert")).to_contain_text("another tab")
    player.play("h9g7")
    player.until_stored("current.pgn", 'PlyCount "2"')

    player.page.close()
    player.page = first
    with first.expect_navigation():
        first.get_by_role("button", name="Play here").click()
    player.arrive().press("Continue")
    player.sees("g7, Black")


def test_the_computer_moves_in_a_hidden_tab(visit):
    player = visit()
    player.context.add_init_script(NO_FRAMES_WHILE_HIDDEN)
    player.start().press("Just play")
    player.page.keyboard.type("h2e2\n")
    player.page.evaluate(HIDE)
    player.until_stored("current.pgn", 'PlyCount "2"')


def test_full_storage_is_said_and_the_game_is_saved_once_there_is_room(visit):
    player = visit().start()
    player.go_to_menu()
    player.press("Two players")
    devtools, origin = player.context.new_cdp_session(player.page), player.page.evaluate("location.origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium asks how much room there is only now and then.
    player.page.wait_for_timeout(31_000)
    player.play("h2e2")
    player.sees("no room left")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    player.until_stored("current.pgn", 'PlyCount "1"')


def test_refused_storage_is_said_and_the_game_can_be_played(visit):
    player = visit()
    player.context.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    player.start().sees("does not let the game keep anything")
    player.press("Just play")
    player.play("h2e2")
    player.sees("e2, Red")


def test_a_browser_without_webgl_2_is_told_so(visit):
    player = visit()
    player.context.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    player.page.goto(player.address)
    expect(player.page.get_by_role("alert")).to_contain_text("needs WebGL 2")


def test_a_file_past_the_limit_is_refused(visit):
    player = visit().start()
    player.go_to_menu()
    player.choose_file("Open…", "huge.pgn", bytes(17 << 20))
    player.sees("16 MB")
