"""What holds for a board of any kind, run from each kind's cases."""

import re

import pytest
from playwright.sync_api import expect

from puzzles.kinds.registry import decode
from tests.browser.player import PHONE

HIDE_TAB = """state => {
    Object.defineProperty(document, 'visibilityState', {value: state, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""


def test_a_move_shows_at_once_and_asks_nothing_of_the_server(player, cases):
    player.open(cases.path)
    player.page.wait_for_load_state("networkidle")
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    blank = player.board()
    player.page.evaluate(
        """addEventListener('keydown', () => {
            window.afterKey = [...document.querySelectorAll('[role=gridcell]')].map(cell => cell.ariaLabel);
        })"""
    )
    player.play(cases.moves[:1])
    assert player.page.evaluate("afterKey") == player.board() != blank
    assert [url for url in requests if "/django_htmx/" not in url] == []


def test_reload_back_and_reopening_restore_the_board_and_its_history(player, cases):
    player.open(cases.path)
    boards = [player.board()]
    for keys in cases.moves[:3]:
        player.press(*keys)
        boards.append(player.board())
    player.press("u")

    assert player.reload().board() == boards[2]
    player.page.get_by_role("link", name="Orderfern").click()
    expect(player.page.get_by_role("heading", name="Unfinished games")).to_be_visible()
    player.page.go_back()
    assert player.ready().board() == boards[2]

    reopened = player.new_tab()
    player.page.close()
    reopened.open(cases.path).press("y")
    assert reopened.board() == boards[3]
    reopened.press("u", "u")
    assert reopened.board() == boards[1]


def test_every_way_to_undo_and_redo_takes_one_step(player, cases):
    player.open(cases.path).play(cases.moves[:1])
    first = player.board()
    player.play(cases.moves[1:2])
    second = player.board()
    for undo, redo in [("u", "y"), ("Control+z", "Control+y"), ("Meta+z", "Meta+Shift+Z"), ("U", "Control+Shift+Z")]:
        player.press(undo)
        assert player.board() == first
        player.press(redo)
        assert player.board() == second
    expect(player.button("Redo")).to_be_disabled()
    player.button("Undo").click()
    assert player.board() == first
    player.button("Redo").click()
    assert player.board() == second


def test_letters_do_nothing_while_the_focus_is_outside_the_game(player, cases):
    player.open(cases.path).play(cases.moves[:1])
    moved = player.board()
    player.page.get_by_role("link", name="Orderfern").focus()
    player.press("u")
    assert player.board() == moved


def test_the_clock_counts_visible_play_only(player, cases):
    clock = player.page.clock
    clock.install(time="2026-03-10T10:00:00Z")
    clock.pause_at("2026-03-10T11:00:00Z")
    player.open(cases.path)
    clock.run_for(7000)
    expect(player.clock).to_have_text("0:07")

    player.press("p")
    clock.run_for(20_000)
    player.press("p")
    player.page.evaluate(HIDE_TAB, "hidden")
    clock.run_for(20_000)
    player.page.evaluate(HIDE_TAB, "visible")
    clock.set_system_time("2026-03-10T15:00:00Z")
    clock.run_for(2000)
    expect(player.clock).to_have_text("0:09")
    expect(player.reload().clock).to_have_text("0:09")

    player.play(cases.moves)
    clock.run_for(20_000)
    expect(player.page.get_by_role("region", name="Solved")).to_contain_text("0:09")


def test_a_pause_hides_the_board_and_blocks_input(player, cases):
    player.open(cases.path).play(cases.moves[:1])
    moved = player.board()
    player.button("Pause").click()
    expect(player.page.get_by_role("grid")).to_be_hidden()
    player.press("u", *(key for key in cases.moves[1] if key not in ("Enter", "Space")))
    player.press("p")
    assert player.board() == moved


def test_a_setting_hides_the_clock_and_f_fills_the_screen(player, cases):
    player.open(cases.path).press("f")
    player.page.wait_for_function("() => document.fullscreenElement")
    player.press("f")
    player.page.wait_for_function("() => !document.fullscreenElement")
    player.page.get_by_label("Show the clock").uncheck()
    expect(player.clock).to_be_hidden()
    expect(player.reload().clock).to_be_hidden()


def test_a_finish_is_recognised_offline_and_reported_later(player, cases):
    player.open(cases.path)
    expect(player.solved).to_be_hidden()
    player.page.context.set_offline(True)
    player.play(cases.moves)
    expect(player.solved).to_be_focused()
    expect(player.solved).to_have_accessible_description(re.compile(r"\d:\d\d .*No help used"))
    expect(player.page.locator(".finish .primary")).to_be_visible()
    [result] = player.saved("result:")
    assert (result["entries"], result["assisted"]) == (cases.saved_solution, False)

    with player.page.expect_response("**/finish/") as reply:
        player.page.context.set_offline(False)
    assert reply.value.ok
    player.wait_until(lambda: not player.saved("unreported:"))


def test_a_finish_is_final_and_playing_again_keeps_its_result(player, cases):
    blank = player.open(cases.path).board()
    player.play(cases.moves)
    finished = player.board()
    player.press("u")
    assert player.reload().board() == finished
    player.button("Play again").click()
    assert player.board() == blank
    player.reload().play(cases.moves)
    assert len(player.saved("result:")) == 2


def test_help_makes_a_solve_assisted_for_good(player, cases):
    blank = player.open(cases.path).board()
    player.page.locator("[data-help=hint]").click()
    expect(player.button("Undo")).to_be_enabled()
    player.press("u")
    assert player.reload().board() == blank
    player.play(cases.moves)
    expect(player.page.get_by_role("region", name="Solved")).to_contain_text("Assisted: 1 hint")
    assert player.saved("result:")[0]["assisted"]


@pytest.mark.parametrize(
    ("fail", "words"),
    [
        (lambda route: route.abort(), "could not be reached"),
        (lambda route: route.fulfill(status=502, content_type="text/html", body="<h1>Bad</h1>"), "had a problem"),
    ],
    ids=["no reply", "error page"],
)
def test_a_failed_request_is_told_in_words_and_changes_nothing(player, cases, fail, words):
    player.open(cases.path).play(cases.moves[:1])
    moved = player.board()
    player.page.route("**/explain/**", fail)
    player.button("Explain").click()
    expect(player.status).to_contain_text(words)
    assert player.board() == moved
    assert player.saved("game:")[0]["help"] == []


def test_a_new_puzzle_is_one_not_met_lately_and_the_old_one_waits(player, cases):
    preset = next(iter(cases.kind.presets))
    player.open(f"/{cases.kind.slug}/deal/{preset}/")
    first = player.page.url
    player.page.locator("[data-help=hint]").click()
    expect(player.button("Undo")).to_be_enabled()
    begun = player.board()

    codes = [player.data["code"]] + [player.swap(player.button("New Puzzle")).data["code"] for _ in range(3)]
    met = [cases.kind.fingerprint(decode(code)) for code in codes]
    assert len(set(met[:3])) == 3
    assert met[3] == met[0], "with the whole bank met, the one met longest ago"
    expect(player.status).to_contain_text("You have met every puzzle of this level")

    player.page.route("**/deal/**", lambda route: route.abort())
    player.button("New Puzzle").click()
    expect(player.status).to_contain_text("could not be reached")
    assert player.data["code"] == codes[3]

    player.page.goto("/")
    player.page.get_by_role("region", name="Unfinished games").get_by_role("link").click()
    assert (player.ready().page.url, player.board()) == (first, begun)


def test_back_after_a_new_puzzle_returns_to_the_old_one(player, cases):
    player.open(f"/{cases.kind.slug}/deal/{next(iter(cases.kind.presets))}/")
    first = player.data["code"]
    player.swap(player.button("New Puzzle"))
    with player.page.expect_event("load"):
        player.page.evaluate("history.back()")
    assert player.ready().data["code"] == first


def test_a_board_and_its_dialogs_are_accessible(device, cases):
    player = device(reduced_motion="reduce").open(cases.path)
    assert player.squares.count() == cases.puzzle.rows * cases.puzzle.columns
    player.play(cases.moves[:2])
    player.expect_accessible()
    player.button("Rules").click()
    player.expect_accessible()
    player.press("Escape", "u", "u")
    player.reload().play(cases.moves)
    expect(player.solved).to_be_visible()
    assert player.page.evaluate("document.getAnimations().length") == 0
    player.expect_accessible()


def test_the_largest_board_fits_a_phone(device, cases):
    largest = max(cases.kind.presets.values(), key=lambda preset: preset.size)
    phone = device(**PHONE).open(f"/{cases.kind.slug}/deal/{largest.slug}/")
    assert phone.page.evaluate("document.documentElement.scrollHeight") <= 640
    assert phone.page.get_by_role("grid").bounding_box()["width"] >= 340

    for width, height in [(360, 640), (320, 568), (568, 320), (844, 390)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.expect_no_sideways_scroll()
        for control in [phone.squares.first, phone.squares.last, phone.button("Pause"), phone.button("More")]:
            control.scroll_into_view_if_needed()
            expect(control).to_be_in_viewport(ratio=0.95)


def test_the_controls_stay_put_when_the_rule_gives_way_to_other_words(phone, cases):
    for width, height in [(360, 640), (568, 320)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        before = phone.open(cases.path).button("Undo").bounding_box()
        phone.play([*cases.moves[:1], ["u"]])
        expect(phone.status).to_have_text("Undone.")
        assert phone.button("Undo").bounding_box() == before


def test_a_finger_scrolls_the_page_but_not_from_the_grid(device, cases):
    phone = device(**PHONE | {"viewport": {"width": 320, "height": 440}}).open(cases.path)

    def swipe_up(element):
        x, y = phone.centre(element)
        phone.touch("touchStart", (x, y))
        for step in range(1, 6):
            phone.touch("touchMove", (x, y - 20 * step))
        phone.touch("touchEnd")

    swipe_up(phone.page.get_by_role("grid"))
    assert phone.page.evaluate("scrollY") == 0
    swipe_up(phone.status)
    phone.page.wait_for_function("() => scrollY > 0")
    viewport = phone.page.locator("meta[name=viewport]").get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport
