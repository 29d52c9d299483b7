"""Making a puzzle of one's own on "Enter a puzzle"."""

import json

import pytest
from playwright.sync_api import expect

from puzzles.kinds.registry import KINDS
from tests import formats
from tests.browser.accounts.members import sign_up
from tests.browser.pen import Finger, Mouse
from tests.browser.player import SMALL_PHONE
from tests.browser.test_enter import choose, heading, names, open_editor, stop_the_clock
from tests.browser.test_stored_formats import holding

_ = None
FUTOSHIKI = KINDS["futoshiki"]
FOUR_OPEN = FUTOSHIKI.encode(
    FUTOSHIKI.from_json({"givens": [[_, _, 3, 4], [_, _, 4, 3], [3, 4, 1, 2], [4, 3, 2, _]], "less": []})
)
VERDICT, FINISH = "**/enter/draft/verdict/", "**/enter/draft/finish/"


def open_four_open(player):
    player.page.goto(f"/enter/?puzzle={FOUR_OPEN}")
    expect(heading(player, "Several solutions")).to_be_visible()
    player.squares.first.focus()


def begin(player, *keys, way="Futoshiki"):
    open_editor(player, way)
    player.squares.first.focus()
    player.press(*keys)


def hold(player, pattern):
    """Requests then wait in the list until the test lets them go."""
    held = []
    player.page.route(pattern, lambda route: held.append(route))
    return held


def says(player, words):
    return player.page.locator("form:visible").get_by_text(words)


def drafts(player):
    return player.page.locator(".drafts:visible .draft b")


def open_squares(player):
    return player.page.get_by_title("open to several answers")


def shape_on(element):
    return element.evaluate("e => (({content, borderStyle}) => [content, borderStyle])(getComputedStyle(e, '::after'))")


class TestTheVerdict:
    def test_it_marks_open_squares_and_then_spare_clues_by_shape(self, device):
        player = device(**SMALL_PHONE)
        open_four_open(player)
        expect(open_squares(player)).to_have_count(4)
        assert shape_on(player.squares.first.locator(".number"))[0] == '"?"'
        expect(player.page.locator(".solutions")).to_be_hidden()
        player.page.get_by_text("Show two solutions").click()
        expect(player.page.locator(".solutions .picture:visible")).to_have_count(2)
        player.expect_accessible()

        player.squares.first.focus()
        player.press("<", "^")
        expect(says(player, "It has one solution, graded Easy.")).to_be_visible()
        expect(open_squares(player)).to_have_count(0)
        expect(player.squares.first).to_be_focused()
        expect(player.squares.first).to_have_accessible_description(
            "the sign to its right could go, the sign below it could go"
        )
        assert shape_on(player.squares.first.locator("[data-gap=right]"))[1] == "dashed"
        assert shape_on(player.squares.nth(2).locator(".number"))[1] == "dashed"
        player.expect_accessible()
        player.expect_no_sideways_scroll()

    def test_two_solutions_stay_unfolded_from_edit_to_edit(self, player):
        open_four_open(player)
        player.page.get_by_text("Show two solutions").click()
        player.squares.last.click()
        player.press("1")
        expect(player.page.locator(".solutions")).to_be_visible()

    def test_a_run_of_edits_makes_one_request(self, player):
        open_four_open(player)
        stop_the_clock(player)
        sent = []
        player.page.on("request", lambda request: "/verdict/" in request.url and sent.append(request.post_data_json))
        for key in "1234" * 5 + "2":
            player.press(key)
            player.page.clock.run_for(100)
        player.page.clock.run_for(300)
        expect(heading(player, "One solution")).to_be_visible()
        assert [board["givens"][0][0] for board in sent] == [2]

    def test_a_late_one_is_never_shown(self, player):
        open_four_open(player)
        held = hold(player, VERDICT)
        player.press("1")
        expect(open_squares(player)).to_have_count(0)
        player.wait_until(lambda: held)
        player.press("3")
        held[0].continue_()
        player.wait_until(lambda: len(held) == 2)
        expect(player.page.locator("#finding")).to_have_text("Checking…", use_inner_text=True)
        held[1].continue_()
        expect(heading(player, "No solution")).to_be_visible()

    def test_a_late_one_does_not_follow_to_another_kind(self, player):
        open_four_open(player)
        held = hold(player, VERDICT)
        player.press("1")
        player.wait_until(lambda: held)
        choose(player, "Four Winds")
        player.squares.first.focus()
        player.press("2")
        held[0].continue_()
        player.wait_until(lambda: len(held) == 2)
        expect(player.page.locator(".finding")).to_have_count(0)

    def test_with_no_network_it_says_so_and_returns_with_the_network(self, player):
        open_four_open(player)
        player.page.context.set_offline(True)
        player.press("1")
        expect(says(player, "There is no connection, so no verdict yet.")).to_be_visible()
        player.button("Finish it for me").click()
        expect(says(player, "This needs the server")).to_be_visible()
        assert player.saved("entering:futoshiki")[0]["clues"]["0 0 number"] == 1
        player.page.context.set_offline(False)
        expect(heading(player, "One solution")).to_be_visible()

    def test_it_can_be_asked_for_again_after_a_server_error(self, player):
        open_four_open(player)
        player.page.route(VERDICT, lambda route: route.fulfill(status=502), times=1)
        player.press("1")
        player.button("Try again").click()
        expect(heading(player, "One solution")).to_be_visible()

    def test_a_digit_too_large_for_a_smaller_board_is_named(self, player):
        begin(player, "5")
        player.page.get_by_label("Size").select_option("4")
        expect(player.page.locator("#finding")).to_contain_text("row 1, column 1")
        expect(says(player, "Something on this board is not allowed.")).to_be_visible()
        expect(player.button("Try again")).to_be_hidden()

    def test_it_waits_for_a_busy_server_by_itself(self, player):
        open_four_open(player)
        stop_the_clock(player)
        player.page.route(VERDICT, lambda route: route.fulfill(status=429, headers={"Retry-After": "9"}), times=1)
        player.press("1")
        player.page.clock.run_for(300)
        expect(says(player, "The server is busy.")).to_be_visible()
        player.page.clock.run_for(9000)
        expect(heading(player, "One solution")).to_be_visible()

    def test_it_follows_pasted_text_without_taking_the_caret(self, player):
        open_editor(player, "Paste it")
        box = player.page.get_by_label("The puzzle, as text")
        box.fill("2 . . 1\n. . . .\n. 3 .\n. . . 4")
        expect(says(player, "Line 3: this row has 3 squares")).to_be_visible()
        assert box.evaluate("box => box.selectionStart === box.selectionEnd")
        box.fill(FOUR_OPEN)
        expect(player.page.get_by_text("There are 4 squares still open")).to_be_visible()
        expect(box).to_be_focused()


class TestFinishing:
    def test_it_keeps_the_clues_can_be_undone_and_leads_to_play(self, phone, cases):
        begin(phone, "2", "Shift+ArrowRight", "Shift+ArrowRight", way=cases.kind.name)
        mine = names(phone)
        phone.button("Finish it for me").tap()
        expect(says(phone, "It has one solution, graded Easy.")).to_be_visible()
        assert names(phone)[0].startswith(mine[0])
        assert len(names(phone)) > len(mine)
        phone.expect_accessible()
        phone.button("Undo").tap()
        assert names(phone) == mine

        phone.page.locator("form:visible").get_by_label("No harder than").select_option("Hard")
        with phone.page.expect_request(FINISH) as sent:
            phone.button("Finish it for me").tap()
        assert cases.kind.level_labels[sent.value.post_data_json["level"]].name == "Hard"
        phone.page.get_by_role("link", name="Play it").tap()
        phone.ready()

    def test_it_never_overwrites_an_edit_made_while_it_worked(self, player):
        begin(player, "2")
        held = hold(player, FINISH)
        player.button("Finish it for me").click()
        player.wait_until(lambda: held)
        player.button("Finishing…").press("Enter")
        player.squares.last.focus()
        player.press("3")
        held[0].continue_()
        expect(says(player, "nothing was added")).to_be_visible()
        expect(heading(player, "Several solutions")).to_be_visible()
        assert (names(player), len(held)) == (["Row 1, column 1, 2", "Row 5, column 5, 3"], 1)

    def test_it_says_when_it_cannot(self, player):
        begin(player, "5", "<")
        player.button("Finish it for me").click()
        expect(says(player, "These clues contradict each other")).to_be_visible()
        assert len(names(player)) == 1


class TestDrawing:
    def test_a_mouse_draws_a_whole_puzzle_and_each_drag_is_one_undo(self, player):
        open_editor(player, "Four Winds")
        player.page.get_by_label("Across").select_option("3")
        player.page.get_by_label("Down").select_option("2")
        Mouse(player).drag(0, 1, 2)
        Mouse(player).drag(3, 4, 5)
        expect(heading(player, "One solution")).to_be_visible()
        assert player.squares.all_text_contents() == ["2", "", "", "2", "", ""]
        player.press("Control+z")
        Mouse(player).drag(3, 4, 3)
        assert player.squares.all_text_contents() == ["2", "", "", "", "", ""]
        player.press("Control+z")
        assert names(player) == []

    def test_a_finger_draws_only_when_asked_to(self, phone):
        open_editor(phone, "Four Winds")
        Finger(phone).drag(7, 8, 9)
        assert names(phone) == []
        phone.button("Draw lines").tap()
        phone.squares.first.scroll_into_view_if_needed()
        Finger(phone).drag(7, 14, 21)
        assert names(phone)[0] == "Row 2, column 1, 2, a line of 2 going down"

    def test_keys_draw_and_cut_lines_which_outlive_a_reload(self, player):
        begin(player, *["Shift+ArrowRight"] * 3, "ArrowRight", "ArrowRight", "Backspace", way="Four Winds")
        drawn = [
            "Row 1, column 1, 1, a line of 1 going right",
            "Row 1, column 2, empty, on the line from row 1, column 1",
        ]
        assert names(player) == drawn
        player.page.reload()
        expect(heading(player, "Not finished yet")).to_be_visible()
        assert names(player) == drawn


class TestDrafts:
    def test_they_are_made_switched_and_deleted(self, player):
        begin(player, "1")
        player.button("New draft").click()
        player.press("2", "<")
        expect(drafts(player)).to_have_text(["5×5, 1 clue", "5×5, 2 clues"])
        drafts(player).first.click()
        player.page.reload()
        expect(heading(player, "Several solutions")).to_be_visible()
        assert names(player) == ["Row 1, column 1, 1"]

        for answer, left in [("Cancel", 2), ("Delete", 1)]:
            player.button("Delete the draft 5×5, 1 clue").press("Enter")
            player.button(answer).press("Enter")
            expect(drafts(player)).to_have_count(left)
        assert names(player) == ["Row 1, column 1, 2, less than the square to the right"]
        assert len(player.saved("entering:futoshiki")) == 1

    def test_a_link_opens_beside_the_draft_that_was_there_and_only_once(self, player):
        begin(player, "1")
        open_four_open(player)
        player.press("Control+z")
        assert names(player) == ["Row 1, column 1, 1"]
        for _ in range(2):
            open_four_open(player)
            expect(drafts(player)).to_have_text(["5×5, 1 clue", "5×5, 1 clue", "4×4, 11 clues"])

    def test_a_new_member_can_bring_over_those_made_as_a_guest(self, player):
        begin(player, "1")
        open_editor(sign_up(player), "Futoshiki")
        player.button("Bring them here").click()
        expect(drafts(player)).to_have_text(["5×5, 1 clue"])
        expect(player.button("Bring them here")).to_be_hidden()
        assert names(player) == ["Row 1, column 1, 1"]
        assert not [key for key in player.storage() if key.startswith("orderfern:guest:entering:futoshiki")]

    def test_two_tabs_on_one_draft_see_each_others_edits(self, player):
        begin(player, "1")
        other = player.new_tab()
        begin(other, "End", "2")
        player.wait_until(lambda: player.board() == other.board())
        player.press("ArrowDown", "3")
        other.wait_until(lambda: other.board() == player.board())
        expect(drafts(other)).to_have_text(["5×5, 3 clues"])

    def test_a_tab_that_missed_anothers_edit_saves_beside_it(self, player):
        player.page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
        begin(player, "1")
        other = player.new_tab()
        begin(other, "End", "2", "v")
        player.wait_until(lambda: len(player.saved("entering:futoshiki")[0]["clues"]) == 3)
        player.press("ArrowDown", "3")
        expect(drafts(other)).to_have_text(["5×5, 3 clues", "5×5, 2 clues"])

    def test_one_deleted_in_another_tab_stays_on_the_board_and_is_saved_by_its_next_edit(self, player):
        begin(player, "1")
        other = player.new_tab()
        open_editor(other, "Futoshiki")
        other.button("Delete the draft 5×5, 1 clue").click()
        other.button("Delete").press("Enter")
        player.wait_until(lambda: not player.saved("entering:futoshiki"))
        player.press("<")
        expect(drafts(other)).to_have_text(["5×5, 2 clues", "5×5, 0 clues"])

    def test_there_is_a_limit_to_their_number(self, device, site):
        text = json.dumps({"format": 2, "rows": 4, "columns": 4, "clues": {}})
        player = holding(device, site, {f"orderfern:guest:entering:futoshiki:{each}": text for each in range(30)})
        open_editor(player, "Futoshiki")
        player.button("New draft").click()
        expect(player.page.get_by_text("You can keep 30 drafts")).to_be_visible()
        expect(drafts(player)).to_have_count(30)

    def test_the_single_draft_of_format_1_opens_whole_and_becomes_one_of_several(self, device, site):
        frozen = formats.document("browser-1.json")
        player = holding(device, site, frozen["guest"])
        open_editor(player, "Futoshiki")
        player.button("New draft").click()
        player.press("1")
        drafts(player).first.click()
        assert player.board() == frozen["editor"]
        player.squares.last.focus()
        player.press("2")
        player.page.reload()
        expect(drafts(player)).to_have_text(["4×4, 1 clue", "4×4, 12 clues"])
        assert player.board()[:-1] == frozen["editor"][:-1]
        assert {draft["format"] for draft in player.saved("entering:futoshiki")} == {2}

    @pytest.mark.parametrize("way", ["Futoshiki", "Four Winds"])
    def test_format_2_opens_whole(self, device, site, way):
        frozen = formats.document("drafts-2.json")
        player = holding(device, site, frozen["storage"])
        open_editor(player, way)
        assert names(player) == frozen["boards"][way]
