import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.models import PuzzleSet
from play.sets.levels import fingerprint_of
from tests.play.sets.samples import CODES, NO_SOLUTION, SEVERAL, SMALLEST, at, set_of, stored

A, B, C = CODES[:3]
LEVEL = {"level": "futoshiki:4-easy", "count": 1}


def test_a_new_set_has_its_details_and_a_form_sent_twice_makes_one(owner):
    form = {"title": " Week \u202e 3\n", "byline": "Ms Ash", "description": "One\r\n\r\n\r\nTwo", "ticket": "t"}
    assert owner.post("/sets/new/", form).url == owner.post("/sets/new/", form).url
    made = PuzzleSet.objects.get()
    assert (made.title, made.byline, made.description) == ("Week 3", "Ms Ash", "One\n\nTwo")
    assert made.key in owner.get("/sets/").text


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"title": " \u200b"}, "Give the set a title."),
        ({"title": "x" * 81}, "A title can have up to 80 characters."),
        ({"title": "x" * 2_000_000}, "A title can have up to 80 characters."),
        ({"title": "x", "byline": "x" * 81}, "A byline can have up to 80 characters."),
        ({"title": "x", "description": "x" * 1001}, "A description can have up to 1,000 characters."),
    ],
)
def test_details_past_a_limit_are_refused_with_it(form, words, week, owner):
    for path in ("/sets/new/", at(week, "details/")):
        reply = owner.post(path, form)
        assert (reply.status_code, reply.text) == (400, words)
    assert PuzzleSet.objects.get().title == "Week 3"


def test_a_member_has_up_to_a_hundred_sets(member, week, owner):
    PuzzleSet.objects.bulk_create(PuzzleSet(owner=member.user, title="More") for _ in range(99))
    for path in ("/sets/new/", at(week, "copy/"), f"/p/{A}/sets/add/"):
        assert "You have 100 sets" in owner.post(path, {"title": "One more"}).text
    assert PuzzleSet.objects.count() == 100


def test_a_set_holds_up_to_a_hundred_puzzles(banks, member, owner):
    full, extra = set_of(member.user, *CODES[:100]), CODES[100]
    for path, form in [
        (at(full, "from-level/"), LEVEL),
        (at(full, "from-text/"), {"puzzles": extra}),
        (at(full, f"p/{extra}/restore/"), {"position": 1}),
        (f"/p/{extra}/sets/add/", {"set": full.key}),
    ]:
        assert "holds up to 100 puzzles" in owner.post(path, form).text
    assert stored(full).codes == CODES[:100]


def test_a_level_deals_once_for_each_form_and_never_a_version_of_a_puzzle_in_the_set(banks, member, owner):
    found = set_of(member.user)
    path = at(found, "from-level/")
    assert "Added 1 puzzle." in owner.post(path, LEVEL | {"ticket": "t"}).text
    assert "had already been added" in owner.post(path, LEVEL | {"ticket": "t"}).text
    assert "Added 1 of the 5." in owner.post(path, LEVEL | {"count": 5}).text
    assert "This level has no puzzles just now" in owner.post(path, LEVEL).text
    codes = stored(found).codes
    assert len(codes) == len(set(map(fingerprint_of, codes))) == 2


@pytest.mark.parametrize(
    ("form", "words"),
    [({"count": 0}, "1 to 100"), ({"count": 98}, "room for 97 more"), ({"level": "sudoku"}, "Choose a level.")],
)
def test_a_count_or_level_that_cannot_be_dealt_is_refused(form, words, week, owner):
    reply = owner.post(at(week, "from-level/"), LEVEL | form)
    assert reply.status_code == 400
    assert words in reply.text


def test_a_board_adds_its_puzzle_once_to_a_set_or_to_a_new_one(cases, week, owner):
    for _ in range(2):
        assert "puzzle 4 of" in owner.post(f"{cases.path}sets/add/", {"set": week.key}).text
        owner.post(f"{cases.path}sets/add/", {"title": "Best", "ticket": "t"})
    assert stored(week).codes == [A, B, C, cases.code]
    assert PuzzleSet.objects.get(title="Best").codes == [cases.code]
    assert "Has this puzzle" in owner.get(f"{cases.path}sets/").text


@pytest.mark.parametrize(
    ("code", "words"), [(SEVERAL, "several solutions"), (NO_SOLUTION, "no solution"), ("nonsense", "holds no puzzle")]
)
def test_no_way_in_takes_a_puzzle_without_one_solution(code, words, week, owner):
    assert words in owner.post(f"/p/{code}/sets/add/", {"title": "New"}).text
    assert words in owner.post(at(week, f"p/{code}/restore/"), {"position": 1}).text
    assert PuzzleSet.objects.get().codes == [A, B, C]


def test_a_three_by_three_gets_in(week, owner):
    owner.post(f"/p/{SMALLEST}/sets/add/", {"set": week.key})
    assert "Futoshiki 3×3" in owner.get(at(week)).text


def test_a_puzzle_takes_a_title_and_a_position(week, owner):
    owner.post(at(week, f"p/{A}/edit/"), {"title": "Last", "position": 100})
    assert stored(week).items[2] == {"code": A, "title": "Last"}


def test_a_move_sent_twice_moves_once(week, owner):
    replies = [owner.post(at(week, f"p/{C}/move/"), {"before": B}).text for _ in range(2)]
    assert stored(week).codes == [A, C, B]
    assert "Moved to position 2." in replies[0]
    assert "This set had changed" in replies[1]


def test_a_removal_is_made_once_and_can_be_undone(week, owner):
    for _ in range(2):
        owner.post(at(week, f"p/{B}/remove/"))
    assert stored(week).codes == [A, C]
    owner.post(at(week, f"p/{B}/restore/"), {"title": "Back", "position": 2})
    assert stored(week).items[1] == {"code": B, "title": "Back"}


def test_a_stale_tab_cannot_bring_back_or_move_past_a_removed_puzzle(week, owner):
    owner.post(at(week, f"p/{B}/remove/"))
    assert "no longer in this set" in owner.post(at(week, f"p/{B}/edit/"), {"title": "x", "position": 1}).text
    assert "This set had changed" in owner.post(at(week, f"p/{C}/move/"), {"before": B}).text
    assert stored(week).codes == [A, C]


def test_a_stale_tab_saves_only_what_it_changed_and_asks_before_it_replaces_text(week, owner):
    drawn = {"title": "Week 3", "initial-title": "Week 3", "initial-byline": "", "initial-description": ""}
    path = at(week, "details/")
    owner.post(path, drawn | {"title": "Week 4"})
    owner.post(path, drawn | {"byline": "Ms Ash"})
    assert "The title was changed in another tab." in owner.post(path, drawn | {"title": "Week 5"}).text
    assert (stored(week).title, stored(week).byline) == ("Week 4", "Ms Ash")


def test_a_copy_is_changed_apart_from_its_original_and_is_not_featured(member, stranger):
    original = set_of(member.user, A, B, featured=True)
    stranger.client.post(at(original, "copy/"))
    copy = stranger.user.sets.get()
    assert not copy.featured
    stranger.client.post(at(copy, f"p/{A}/remove/"))
    assert (stored(original).codes, stored(copy).codes) == ([A, B], [B])


def test_deleting_twice_is_no_fault(week, owner):
    assert [owner.post(at(week, "delete/")).url for _ in range(2)] == ["/sets/", "/sets/"]
    assert "It may have been deleted" in owner.get(at(week)).text


@pytest.mark.parametrize("rest", ["", "edit/"])
def test_a_hundred_puzzles_take_as_many_queries_as_three(rest, member, week, owner):
    counts = []
    for each in (week, week, set_of(member.user, *CODES[:100])):
        with CaptureQueriesContext(connection) as queries:
            owner.get(at(each, rest))
        counts.append(len(queries))
    assert counts[1] == counts[2]
