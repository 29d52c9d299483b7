"""Standings, drills that are remembered, and rounds of Train."""

import json
import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from puzzles.models import Drill
from puzzles.teaching.solving import solve
from tests.accounts.documents import position, training
from tests.browser.accounts.members import module, plant
from tests.browser.test_learn import DRILLS, answer
from tests.cases import CASES
from tests.clocks import NOON

FUTOSHIKI, FOUR_WINDS = CASES["futoshiki"], CASES["four-winds"]
DRILL = DRILLS["futoshiki"]
BOXES = "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"


def open_train(player):
    player.page.goto("/train/")
    expect(player.page.locator(".train:not([aria-busy])")).to_be_visible()
    return player.page.get_by_role("list", name="Positions").get_by_role("listitem")


def at_place(player, place):
    expect(player.page.get_by_role("heading", level=1)).to_contain_text(f"{place} of 5")
    return player.ready()


def make_the_step(player):
    """In a Futoshiki drill that is answered with a digit."""
    start = json.loads(player.page.locator("#drill-start").text_content())["entries"]
    square, digit = FUTOSHIKI.kind.explain(*solve(player.data["code"]), tuple(start)).move[0]
    answer(player, square, [str(digit)])
    expect(player.page.get_by_role("heading", name="Right.")).to_be_visible()


def be_shown(player):
    player.button("Explain").click()
    player.button("Show why").click()


def tries(player, count):
    player.wait_until(lambda: len(player.saved("training:")) >= count)
    return [record["tries"] for record in sorted(player.saved("training:"), key=lambda record: record["at"])]


def test_learn_shows_each_standing_in_words_and_follows_new_summaries(phone):
    went_well = [{"sign": True, "chain": count < 3, "only-digit": False} for count in range(5)]
    plant(phone, training=[training(FUTOSHIKI, tries=each) for each in went_well])
    phone.page.goto("/learn/")
    standings = {"sign": "Fluent", "chain": "Steady", "only-digit": "Learning", "x-wing": "Not met yet"}
    for technique, word in standings.items():
        expect(phone.page.locator(f"[data-technique={technique}] .standing")).to_have_text(word)
    phone.expect_accessible()
    phone.page.evaluate(f"""async () => (await {module("training/records")}).saveSummary(
        {{attempt: 'a', kind: 'futoshiki', finishedAt: 1, finishedOn: '2026-03-10'}},
        {{tries: {{'x-wing': true}}, positions: []}})""")
    expect(phone.page.get_by_role("link", name="X-wing")).to_contain_text("Learning")


@pytest.mark.parametrize(("path", "ready"), [("learn", ".courses[data-ready]"), ("train", ".train:not([aria-busy])")])
@pytest.mark.parametrize("played", [[], [FUTOSHIKI, FOUR_WINDS]], ids=["new", "played"])
def test_nothing_moves_when_a_page_is_filled_in(phone, path, ready, played):
    plant(phone, training=map(training, played))
    held = []
    phone.page.route(f"**/pages/{path}.js", lambda route: held.append(route))
    phone.page.goto(f"/{path}/", wait_until="domcontentloaded")
    phone.wait_until(lambda: held)
    before = phone.page.locator(".card, .footer").evaluate_all(BOXES)
    held[0].continue_()
    expect(phone.page.locator(ready)).to_be_visible()
    assert phone.page.locator(".card, .footer").evaluate_all(BOXES) == before


def test_a_drill_saves_only_its_first_answer_through_a_reload_and_a_second_tab(player):
    other = player.open(DRILL["path"]).new_tab().open(DRILL["path"])
    answer(player, *DRILL["other"])
    expect(player.page.get_by_role("heading", name="Correct, but not this step")).to_be_visible()
    answer(player, *DRILL["right"])
    assert tries(player, 1) == [{"last-square": True}]
    for tab in (player.reload(), other):
        answer(tab, *DRILL["wrong"])
        expect(tab.page.get_by_text("0 of 1 right")).to_be_visible()
    assert tries(player, 1) == [{"last-square": True}]


def test_a_first_round_starts_at_the_first_lesson_keeps_its_place_and_ends_with_advice(phone):
    page = phone.page
    page.goto("/learn/")
    page.get_by_role("link", name="Train", exact=True).tap()
    expect(page.locator(".round li").first).to_contain_text("Last square A new technique")
    phone.expect_accessible()
    phone.button("Start").click()
    make_the_step(at_place(phone, 1))
    phone.expect_accessible()
    be_shown(phone.reload())
    phone.button("Continue").click()

    second = at_place(phone, 2).page.url
    page.go_back()
    expect(page.get_by_role("heading", name="1 of 5 done")).to_be_visible()
    phone.button("Continue").click()
    assert at_place(phone, 2).page.url == second
    phone.button("Skip").click()
    be_shown(at_place(phone, 3))
    phone.button("Continue").click()
    at_place(phone, 4).button("Skip").click()
    make_the_step(at_place(phone, 5))
    phone.button("Continue").click()

    expect(page.get_by_role("heading", name="2 of 5 right")).to_be_visible()
    expect(page.locator("[data-result]")).to_have_text(["Right", "Skipped", "Missed", "Skipped", "Right"])
    expect(page.get_by_role("link", name="Read the lesson")).to_have_attribute("href", "/learn/futoshiki/only-digit/")
    assert tries(phone, 3) == [{"last-square": True}, {"only-digit": False}, {"only-place": True}]
    phone.expect_accessible()
    phone.button("Train again").click()
    expect(at_place(phone, 1).page.get_by_role("heading", level=1)).to_contain_text("Only digit")


def test_with_no_history_train_takes_the_kind_that_learn_shows(player):
    player.page.goto("/learn/#four-winds")
    expect(player.page.locator(".courses[data-ready]")).to_be_visible()
    player.page.get_by_role("link", name="Train", exact=True).click()
    expect(player.page.locator(".round li").first).to_contain_text("One way in")


def test_an_own_position_that_is_missed_comes_back_turned_on_a_later_day(at_noon, player, cases):
    own = position(cases)
    plant(player, training=[training(cases, positions=[own])])
    open_train(player)
    player.button("Start").click()
    expect(at_place(player, 1).page.get_by_text("From your own game")).to_be_visible()
    assert player.data["code"] == cases.code
    be_shown(player)
    tries(player, 2)

    player.page.context.clock.set_system_time(NOON + timedelta(days=1))
    expect(open_train(player).first).to_contain_text("You missed this one")
    player.button("Start").click()
    expect(at_place(player, 1).page.get_by_text("You missed this one")).to_be_visible()
    assert player.data["code"] == cases.kind.encode(cases.kind.versions(cases.kind.decode(cases.code))[1])
    be_shown(player)
    tries(player, 3)
    assert [record["positions"] for record in player.saved("training:")] == [[own]] * 3


def test_a_position_that_makes_no_drill_gives_way_and_is_not_dealt_again(at_noon, player):
    solved = position(FUTOSHIKI, entries=".".join(map(str, FUTOSHIKI.solution)))
    plant(player, training=[training(FUTOSHIKI, positions=[solved])])
    expect(open_train(player).first).to_contain_text("From your own game")
    player.button("Start").click()
    expect(at_place(player, 1).page.get_by_text("One to practise")).to_be_visible()
    player.page.context.clock.set_system_time(NOON + timedelta(days=1))
    expect(open_train(player).filter(has_text="From your own game")).to_have_count(0)


def test_a_technique_with_no_drills_is_skipped(player):
    Drill.objects.filter(technique="last-square").delete()
    open_train(player)
    player.button("Start").click()
    at_place(player, 3)


def test_with_no_connection_train_says_that_it_needs_the_server_and_loses_nothing(player):
    open_train(player)
    player.page.route("**/drill/", lambda route: route.abort(), times=1)
    player.button("Start").click()
    expect(player.status).to_contain_text("Train needs the server")
    player.button("Start").click()
    at_place(player, 1)


def test_a_drill_from_another_round_is_recorded_as_itself_and_leads_to_train(player):
    answer(player.open(f"{DRILL['path']}&train=2"), *DRILL["right"])
    assert tries(player, 1) == [{"last-square": True}]
    player.button("Continue").click()
    expect(player.button("Start")).to_be_visible()


def test_a_turning_point_lights_its_square_and_leads_back_to_the_review(player):
    player.open(DRILL["path"].replace("/drill/last-square/", "/again/") + f"&aim=11.3&from={'a' * 32}")
    expect(player.status).to_contain_text("Look at row 3, column 4.")
    expect(player.squares.nth(11)).to_have_attribute("data-look", "")
    answer(player, *DRILL["right"])
    assert tries(player, 1) == [{"last-square": True}]
    player.button("To the review").click()
    expect(player.page).to_have_url(re.compile(r"/review/\?attempt=a{32}$"))


def test_nothing_of_train_overflows_sideways_with_text_at_twice_its_size(phone):
    open_train(phone)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.expect_no_sideways_scroll()
