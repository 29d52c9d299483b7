import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import SMALL_PHONE
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]


def shared_link(player):
    player.page.evaluate("() => { window.shared = ''; navigator.share = async ({text}) => { window.shared = text } }")
    player.button("Share result").click()
    return player.page.wait_for_function("window.shared").json_value().splitlines()[-1]


def outcome(player):
    return player.page.locator(".finish #shared-time")


@pytest.mark.usefixtures("at_noon")
def test_a_dailys_link_carries_its_time_to_a_friend(player, device):
    player.open("/daily/").page.clock.fast_forward("30:00")
    player.press("h")
    expect(player.button("Undo")).to_be_enabled()
    player.solve_by_digits()
    time, link = player.page.locator(".finish-time").text_content(), shared_link(player)
    player.page.goto("/")
    assert shared_link(player) == link

    friend = device(**SMALL_PHONE).open(link)
    expect(friend.status).to_contain_text(f"Time to beat: {time}, with help. Put 1 to 4")
    expect(friend.reload().page.get_by_text(f"Beat {time}", exact=True)).to_be_visible()
    friend.expect_accessible()
    friend.expect_no_sideways_scroll()
    friend.solve_by_digits()
    words = re.compile(rf"You were \d+:\d\d faster than the shared {time}\. They had help, and you had none\.")
    expect(outcome(friend)).to_have_text(words)
    expect(outcome(friend.reload())).to_have_text(words)
    friend.expect_accessible()
    assert re.search(r"/\?beat=\d+s$", shared_link(friend))


@pytest.mark.usefixtures("at_noon")
def test_a_repeat_is_shared_as_one_and_its_first_solve_is_compared(player):
    player.open(FUTOSHIKI.path + "?beat=600s").page.clock.fast_forward("30:00")
    player.play(FUTOSHIKI.moves)
    expect(outcome(player)).to_contain_text("slower than the shared 10:00.")
    player.button("Play again").click()
    player.solve_by_digits()
    expect(outcome(player)).to_have_text(re.compile(r"Your first solve was \d+:\d\d slower than the shared 10:00\.$"))
    assert re.search(r"\?beat=repeat-\d+s$", shared_link(player))


def test_the_time_keeps_clear_of_the_longest_heading_on_a_small_phone(device):
    phone = device(**SMALL_PHONE).open("/daily/four-winds/")
    day = phone.data["context"].split(":")[-1]
    time = phone.open(f"/daily/four-winds/{day}/?beat=750s").page.get_by_text("Beat 12:30", exact=True).bounding_box()
    heading = phone.page.get_by_role("heading", level=1).bounding_box()
    assert heading["x"] + heading["width"] <= time["x"]
    phone.expect_no_sideways_scroll()


def test_the_time_stays_with_its_own_puzzle(player):
    expect(player.open(FUTOSHIKI.path + "?beat=600s").page.get_by_text("Beat 10:00")).to_be_visible()
    player.play(FUTOSHIKI.moves)
    player.swap(player.page.locator("[data-action=playNext]"))
    assert "beat" not in player.page.url
    expect(player.page.get_by_text("Beat 10:00")).to_have_count(0)
    player.page.go_back()
    expect(outcome(player)).to_contain_text("the shared 10:00")


@pytest.mark.parametrize("path", [FUTOSHIKI.path + "?beat=60", "/daily/?beat=60s"])
def test_a_mangled_time_or_one_with_no_date_is_ignored(player, path):
    with player.page.expect_response("**/sharing/times.js"):
        player.open(path)
    player.page.evaluate("import(document.querySelector('[src$=\"main.js\"]').src.replace('main', 'sharing/beat'))")
    player.solve_by_digits()
    expect(outcome(player)).to_have_count(0)


def test_a_plain_link_loads_no_code_for_sharing(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open(FUTOSHIKI.path).solve_by_digits()
    assert not [url for url in asked if re.search("/sharing/|beat|export|embed", url)]
