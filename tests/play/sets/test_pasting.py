import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.play.sets.samples import CODES, NO_SOLUTION, SEVERAL, at, set_of, stored, unequal

A, B, C, D, E = CODES[:5]


def upload(client, puzzle_set, content):
    return client.post(at(puzzle_set, "from-text/"), {"file": SimpleUploadedFile("puzzles.txt", content)})


def test_each_pasted_puzzle_gets_its_own_verdict(cases, week, owner):
    lines = [f"https://example.org{cases.path}", A, SEVERAL, NO_SOLUTION, "w1nonsense", unequal(10), D, D]
    reply = owner.post(at(week, "from-text/"), {"puzzles": "\n".join(lines)})
    verdicts = reply.text.split('class="set-verdicts"')[1].split("</ul>")[0].split("<li")[1:]
    expected = ["Added.", "already in", "several solutions", "no solution", "refused", "too large", "Added.", "already"]
    for line, (verdict, words) in enumerate(zip(verdicts, expected, strict=True), 1):
        assert f"Line {line}" in verdict
        assert words in verdict
    assert stored(week).codes == [A, B, C, cases.code, D]


def test_a_board_under_three_by_three_is_refused(week, owner):
    reply = owner.post(at(week, "from-text/"), {"puzzles": "https://puzz.link/p?walllogic/2/2/1g1g"})
    assert "from 3×3 up" in reply.text
    assert stored(week).codes == [A, B, C]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_download_uploads_again_with_its_order_and_titles(encoding, member, owner):
    original = set_of(member.user, title="Неделя/3", byline="Ms Ash", description=f"Title: none\n\n{E}")
    titles = ["", f'=1+1, "é" # {D}', "See /daily/4x4/2026-01-05/"]
    original.items = [{"code": code, "title": title} for code, title in zip([C, A, B], titles, strict=True)]
    original.save()
    reply, copy = owner.get(at(original, "download/")), set_of(member.user)
    assert reply["Content-Disposition"].startswith("attachment")
    assert "# Byline: Ms Ash\n# Description: Title: none\n" in reply.text
    upload(owner, copy, reply.text.replace("\n", "\r\n").encode(encoding))
    assert stored(copy).items == original.items


def test_a_long_title_is_cut_and_the_verdict_says_so(week, owner):
    assert "cut to 80" in upload(owner, week, f"# Title: {'x' * 90}\n{D}".encode()).text
    assert stored(week).items[3]["title"] == "x" * 80


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "This file is empty."),
        (D.encode("utf-16"), "save the file as plain text in UTF-8"),
        (b" \n", "Paste some puzzles first"),
        (b"x" * 200_001, "the limit is 200 KB"),
        ("\n".join(CODES).encode(), "more than 100 puzzles"),
    ],
    ids=["empty", "utf-16", "blank", "large", "many"],
)
def test_a_file_past_a_limit_adds_nothing(content, words, week, owner):
    reply = upload(owner, week, content)
    assert reply.status_code in (400, 413)
    assert words in reply.text
    assert stored(week).codes == [A, B, C]


def test_pasted_text_has_a_limit(week, owner):
    assert "200,000 characters" in owner.post(at(week, "from-text/"), {"puzzles": "x" * 200_001}).text


def test_what_there_was_no_time_for_is_checked_by_the_next_request(week, owner, monkeypatch):
    monkeypatch.setattr("play.sets.pasting.SECONDS_TO_A_PART", 0)
    path, form = at(week, "from-text/"), {"puzzles": f"{D}\n{E}"}
    assert "Still to check: 1." in owner.post(path, form).text
    assert "Check the rest" not in owner.post(path, form | {"start": 1}).text
    assert stored(week).codes == [A, B, C, D, E]
