import pytest
from playwright.sync_api import expect

PAPER = {"light": "rgb(247, 245, 239)", "dark": "rgb(19, 24, 21)"}


@pytest.mark.parametrize(("devices", "chosen"), [("light", "dark"), ("dark", "light")])
def test_a_chosen_theme_overrules_the_devices_before_any_module_runs(device, devices, chosen):
    page = device(color_scheme=devices).page
    body = page.locator("body")
    page.goto("/settings/")
    page.get_by_label(chosen.title(), exact=True).check()
    expect(body).to_have_css("background-color", PAPER[chosen])

    page.route("**/main.js", lambda route: route.abort(), times=1)
    page.goto("/")
    expect(body).to_have_css("background-color", PAPER[chosen])
    page.goto("/settings/")
    page.get_by_label("Device", exact=True).check()
    expect(body).to_have_css("background-color", PAPER[devices])


def test_the_settings_reach_a_board_that_is_open_in_another_tab(player, cases):
    player.open(cases.path)
    other = player.new_tab()
    other.page.goto("/settings/")
    other.page.get_by_label("Show the clock").uncheck()
    expect(player.clock).to_be_hidden()
    other.expect_accessible()


def test_all_levels_open_only_by_choice(player):
    last = player.page.get_by_role("button", name="Level 8")
    player.page.goto("/four-winds/")
    expect(last).to_contain_text("Locked")
    player.page.goto("/settings/")
    player.page.get_by_label("Open all levels").check()
    player.page.goto("/four-winds/")
    expect(last).to_contain_text("Open")
    assert player.swap(last).reload().data["context"] == "level:8"
