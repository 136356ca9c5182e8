"""What a player does, at the size of a desktop and of a phone."""

import re

import pytest
from player import PHONE, PHONE_ON_ITS_SIDE

BOOK = '[Red "<img src=x onerror=alert(1)>"]\n[Black "赵国荣"]\n1. 炮二平五 马8进7 *\n'.encode("gbk")


def test_a_game_against_the_computer_survives_a_reload_and_an_offline_start(player, site):
    # A beginner would be asked before a blunder, which a fixed move may be.
    player.go_to_menu()
    player.press("Play the computer")
    player.play("h2e2")
    player.until_stored("current.pgn", 'PlyCount "2"')
    player.reload().press("Continue")
    player.sees("e2, Red")

    player.until("navigator.serviceWorker.controller !== null")
    site.close()
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload().press("Continue")
    player.play("a3a4")
    player.until_stored("current.pgn", 'PlyCount "4"')
    player.press("More", "Save and share")
    player.page.go_back()
    player.sees("Resign")
    player.page.go_back()
    player.sees("Two players")


def test_the_first_stop_of_the_journey_is_won(player):
    player.press("Teach me", "Play")
    player.sees("Now you")
    player.play("b1b5 b5g5 g5g2")
    player.press("On with the race")
    player.sees("3 / 216")
    player.reload().press("The Great Race")
    player.sees("3 / 216")


def test_a_file_is_opened_as_text_and_saved_again(player):
    player.go_to_menu()
    player.choose_file("Open…", "对局.pgn", BOOK)
    player.sees("<img src=x")
    assert player.page.locator("img").count() == 1
    player.press("Save and share")
    name, saved = player.save_file("Save as…")
    assert name.endswith("赵国荣.pgn")
    assert re.search(r"赵国荣.*1\. C2.5 H8\+7", saved.decode("gbk"), re.DOTALL), saved


def test_a_link_opens_the_game_in_another_browser(visit):
    sender = visit().start()
    sender.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sender.go_to_menu()
    sender.choose_file("Open…", "game.pgn", BOOK)
    sender.press("Save and share", "Copy a link to this game")
    link = sender.page.evaluate("navigator.clipboard.readText()")
    receiver = visit(PHONE).start(link)
    receiver.sees("<img src=x")
    assert "#" not in receiver.page.url


def test_a_name_is_typed_on_a_phone_and_its_player_carried_to_a_desktop(visit):
    phone = visit(PHONE).start()
    phone.go_to_menu()
    phone.press("Settings", "Play", "Players", "Your name")
    assert phone.page.evaluate("document.activeElement.tagName") == "INPUT"
    phone.page.keyboard.insert_text("Lân 小明")
    phone.page.keyboard.press("Enter")
    phone.control("Lân 小明").wait_for(state="attached")
    name, saved = phone.save_file("Save this player as a file…")

    desktop = visit().start()
    desktop.go_to_menu()
    desktop.choose_file("Open…", name, saved)
    desktop.sees("Lân 小明")


def test_imported_games_are_in_the_library_after_a_reload(visit):
    player = visit().start()
    player.go_to_menu()
    player.press("Library")
    player.choose_file("Import files…", "two.pgn", BOOK + b"\n1. c3c4 *\n")
    player.sees("2 games")
    player.until_stored("library.sqlite", "two.pgn")
    player.reload().press("Library")
    player.sees("2 games")


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_the_board_fills_a_phones_shorter_side_and_the_page_stays_put(visit, device):
    player = visit(device).start()
    player.go_to_menu()
    player.press("Two players", "More", "Switch between 3D and 2D")
    first, last = (player.control(point).bounding_box() for point in ("a9", "i0"))
    shares = [(last[axis] - first[axis]) / side for axis, side in zip("xy", device["viewport"].values(), strict=True)]
    assert max(shares) > 0.76

    gestures = player.context.new_cdp_session(player.page)
    gestures.send("Input.synthesizePinchGesture", {"x": 150, "y": 250, "scaleFactor": 2, "gestureSourceType": "touch"})
    gestures.send("Input.synthesizeScrollGesture", {"x": 150, "y": 250, "yDistance": -99, "gestureSourceType": "touch"})
    assert player.page.evaluate("[visualViewport.scale, visualViewport.pageTop]") == [1, 0]


def test_the_game_keeps_clear_of_a_notch_and_can_be_installed(visit):
    player = visit(PHONE)
    browser = player.context.new_cdp_session(player.page)
    browser.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    player.start().press("Just play")
    assert player.control("Menu").bounding_box()["y"] >= 47
    last = player.control("Resign").bounding_box()
    assert last["y"] + last["height"] <= PHONE["viewport"]["height"] - 34
    # A test's own profile is a private one, into which nothing installs.
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors] == ["in-incognito"]
