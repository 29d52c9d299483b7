import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from puzzles.kinds.registry import KINDS, decode
from puzzles.models import StoredPuzzle
from puzzles.starter import load_starter_banks
from tests.accounts.documents import record
from tests.browser.accounts.members import plant
from tests.browser.offline.caching import (
    begin,
    cached_pages,
    expect_offline_page,
    path_of,
    until,
    wait_until_cached,
    wait_until_prefetched,
)
from tests.cases import CASES
from tests.clocks import NOON

FUTOSHIKI = CASES["futoshiki"]


def test_the_very_first_page_reopens_with_nothing_prefetched(commuter, tunnel, cases):
    commuter.open(cases.path)
    wait_until_cached(commuter, cases.path)
    assert cached_pages(commuter) == {cases.path, "/offline/"}

    tunnel.state = "down"
    commuter.reload().play(cases.moves[:1])
    played = commuter.board()
    assert commuter.open(f"{cases.path}?from=a-chat").board() == played
    commuter.press("u")
    commuter.play(cases.moves)
    expect(commuter.solved).to_be_visible()


@pytest.mark.usefixtures("at_noon")
def test_the_site_and_its_games_open_with_no_connection_and_behind_a_failed_proxy(commuter, tunnel):
    page = commuter.page
    games = dict([begin(commuter.open("/futoshiki/deal/4-easy/"))])
    page.goto("/four-winds/")
    games |= [begin(commuter.swap(page.get_by_role("button", name="Level 1")))]
    games |= [begin(commuter.open(CASES["four-winds"].path))]
    page.goto("/stats/")
    last_stats = page.locator("[data-summary]:not([aria-busy])").text_content()
    wait_until_cached(commuter, *games, "/practice/")

    for tunnel.state in ("down", "bad gateway"):
        page.goto("/")
        expect(page.get_by_role("heading", name="Today’s puzzles")).to_be_visible()
        expect(page.locator(".unfinished a")).to_have_count(3)
        for path, board in games.items():
            assert commuter.open(path).board() == board
        commuter.press("e")
        expect(commuter.status).to_contain_text(re.compile("needs the server|server had a problem"))
        page.goto("/stats/")
        expect(commuter.page.get_by_role("heading", name="Nothing solved yet")).to_be_visible()
        assert page.locator("[data-summary]").text_content() == last_stats
        for path in ("/enter/", "/accounts/login/", "/admin/"):
            expect_offline_page(commuter, path)

    for path in ("/daily/", "/daily/futoshiki/", "/daily/four-winds/"):
        assert commuter.open(path).data["context"].endswith(f"{NOON:%Y-%m-%d}")
    practised = {commuter.open("/practice/").data["code"]}
    practised |= {commuter.swap(commuter.button("New Puzzle")).data["code"] for _ in range(2)}
    assert len(practised) == 3

    expect_offline_page(commuter, "/enter/")
    assert page.evaluate("getComputedStyle(document.querySelector('.masthead')).display") == "flex"
    commuter.expect_accessible()
    tunnel.state = "open"
    page.get_by_role("link", name="Try again").click()
    expect(page).to_have_title(re.compile("Enter a puzzle"))


def test_a_connection_that_hangs_is_not_waited_for(commuter, tunnel):
    path, board = begin(commuter.open("/futoshiki/deal/4-easy/"))
    wait_until_prefetched(commuter)
    tunnel.state = "stalled"
    assert commuter.reload().board() == board
    tunnel.state = "hung"
    assert commuter.reload().board() == board
    assert path_of(commuter.swap(commuter.button("New Puzzle"))) != path

    [worker] = commuter.page.context.service_workers
    worker.evaluate("TIMEOUTS.notCached = 100")
    expect_offline_page(commuter, "/enter/")


def test_new_puzzles_come_from_those_prefetched_and_none_was_met(commuter, tunnel):
    load_starter_banks(per_bank=6)
    commuter.open("/futoshiki/deal/5-hard/")
    met = [commuter.data["fingerprint"]]
    begin(commuter)
    wait_until_prefetched(commuter)
    # Its twin is played in another tab, so one of those prefetched is no longer new.
    unmet_boards = cached_pages(commuter, "/p/") - {path_of(commuter)}
    kind, spare = KINDS["futoshiki"], decode(min(unmet_boards).split("/")[2])
    twin = next(version for version in kind.versions(spare) if version != spare)
    tunnel.state = "down"
    plant(commuter, [record(FUTOSHIKI, code=kind.encode(twin), fingerprint=kind.fingerprint(twin))])
    met.append(kind.fingerprint(twin))

    commuter.page.goto("/futoshiki/")
    met.append(commuter.swap(commuter.button("Start")).data["fingerprint"])
    met += [commuter.swap(commuter.button("New Puzzle")).data["fingerprint"] for _ in range(len(unmet_boards) - 2)]
    assert len(unmet_boards) >= 2
    assert len(set(met)) == len(met) == 1 + len(unmet_boards)
    assert commuter.data["preset"] == "5-hard"

    board = commuter.board()
    commuter.button("New Puzzle").click()
    expect(commuter.status).to_contain_text("no new puzzle of this level is stored")
    assert commuter.board() == board
    assert commuter.reload().board() == board


def test_no_what_ifs_holds_for_prefetching_and_for_dealing_offline(commuter, tunnel):
    def needs_what_if(path):
        return "what-if" in KINDS["futoshiki"].grade(decode(path.split("/")[2])).techniques

    def choose_no_what_ifs():
        commuter.page.goto("/futoshiki/")
        commuter.page.get_by_label("Hard").check()
        commuter.page.get_by_label("No what-ifs").check()

    load_starter_banks(per_bank=20)
    plain = StoredPuzzle.objects.filter(hardest_technique="x-wing")
    plain.update(status="retired")
    begin(commuter.open("/futoshiki/deal/5-hard/"))
    wait_until_prefetched(commuter)
    tunnel.state = "down"
    choose_no_what_ifs()
    commuter.button("Start").click()
    expect(commuter.page.locator(".chooser [role=status]")).to_contain_text("no new puzzle of this level")

    tunnel.state = "open"
    plain.update(status="published")
    played, _ = begin(commuter.swap(commuter.button("Start")))
    until(lambda: sum(not needs_what_if(path) for path in cached_pages(commuter, "/p/") - {played}) == 3)
    tunnel.state = "down"
    dealt = {path_of(commuter.swap(commuter.button("New Puzzle"))) for _ in range(3)}
    assert [needs_what_if(path) for path in dealt] == [False] * 3


def test_the_level_that_a_solve_unlocks_is_there_offline(commuter, tunnel):
    begin(commuter.open("/four-winds/deal/1/"))
    wait_until_prefetched(commuter)
    tunnel.state = "down"
    solution = KINDS["four-winds"].prove(decode(commuter.data["code"])).solutions[0]
    [game] = commuter.saved("game:")
    commuter.page.goto("/four-winds/")
    last = next(slot for slot, length in enumerate(solution) if length)
    almost = [length - (slot == last) for slot, length in enumerate(solution)]
    plant(commuter, [game | {"base": almost, "log": []}])
    commuter.swap(commuter.page.get_by_role("button", name="Level 1 5×5"))
    commuter.page.locator("[role=gridcell][data-colour]").nth(last // 4).focus()
    commuter.press("Shift+Arrow" + ["Up", "Right", "Down", "Left"][last % 4])
    assert commuter.swap(commuter.button("Next: Level 2")).data["context"] == "level:2"


@pytest.mark.parametrize("days", [1, 3])
def test_a_cached_daily_is_todays_only_on_its_own_day(commuter, tunnel, time_machine, days):
    page = commuter.page
    evening = NOON.replace(hour=20)
    time_machine.move_to(evening)
    page.clock.set_system_time(evening)
    commuter.open("/daily/futoshiki/")
    wait_until_cached(commuter, "/offline/")
    commuter.reload()
    wait_until_prefetched(commuter)

    tunnel.state = "down"
    later = evening + timedelta(days)
    page.clock.set_system_time(later)
    page.goto("/")
    if days == 1:  # It had begun somewhere, and so was prefetched.
        expect(page.locator("[data-context]").first).to_have_attribute("data-context", f"daily:4x4:{later:%Y-%m-%d}")
        expect(page.get_by_role("heading", level=1)).to_have_text("Today’s puzzles")
        assert commuter.open("/daily/futoshiki/").data["context"] == f"daily:futoshiki:{later:%Y-%m-%d}"
        return
    expect(page.get_by_role("heading", level=1)).to_have_text(f"The puzzles of {evening.day} {evening:%B}")
    assert "Today" not in page.title()
    commuter.open("/daily/futoshiki/")
    expect(page.get_by_text(f"This is the daily of {evening.day} {evening:%B %Y}.")).to_be_visible()
    commuter.button("Play today’s puzzle").click()
    expect(commuter.status).to_contain_text("needs the server")


def test_the_list_of_solves_opens_with_no_connection_and_keeps_its_filter(commuter, tunnel):
    for cases in CASES.values():
        commuter.open(cases.path).play(cases.moves)
        expect(commuter.solved).to_be_visible()
    wait_until_cached(commuter, "/solves/")
    tunnel.state = "down"
    commuter.page.goto("/solves/?puzzle=four-winds")
    expect(commuter.page.locator("[data-list] li")).to_have_text([re.compile(r"Four Winds[\s\S]*Review")])


def test_a_returning_player_costs_the_server_nothing_more(commuter, tunnel):
    path, _ = begin(commuter.open("/futoshiki/deal/4-easy/"))
    wait_until_prefetched(commuter)
    pages = [asked for asked in tunnel.asked if not asked.startswith("/static/")]
    assert len(pages) <= 53, pages

    tunnel.asked.clear()
    # Only a whole round removes what is not wanted.
    commuter.page.evaluate("async () => (await caches.open((await caches.keys())[0])).put('/stray/', new Response())")
    commuter.reload()
    until(lambda: not cached_pages(commuter, "/stray/"))
    # The bank is too small for three unmet boards, which each page finds out once.
    assert [asked for asked in tunnel.asked if not re.search("/deal/|^/p/|/app/|fern.svg", asked)] == []
    assert tunnel.asked.count(path) <= 2
    assert sum("/deal/" in asked for asked in tunnel.asked) == 1
