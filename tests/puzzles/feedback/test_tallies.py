from functools import partial

import pytest

from puzzles.banks.catalogue import find
from puzzles.feedback.outliers import find_outliers
from puzzles.feedback.reports import ReportForm, file_report
from puzzles.feedback.tallies import count_finish, faster_than
from puzzles.kinds.registry import encode
from puzzles.models import CountedAttempt, Tally
from puzzles.starter import load_starter_banks
from tests.processes import at_once
from tests.puzzles.catalogue import spare, starters, turned

pytestmark = pytest.mark.usefixtures("banks")
PUZZLE = starters()[0]


def play(times, puzzle=PUZZLE, assisted=False):
    for number, seconds in enumerate(times):
        count_finish(puzzle, f"{number} {seconds} {assisted}", seconds, assisted)


def counts():
    tally = Tally.objects.get()
    return tally.finishes, tally.assisted, tally.timed


def test_an_attempt_counts_once_whatever_the_version():
    count_finish(PUZZLE, "one", 30, False)
    count_finish(PUZZLE, "one", 30, False)
    count_finish(turned(PUZZLE), "two", 30, True)
    assert counts() == (2, 1, 1)


def test_a_puzzle_with_no_row_leaves_no_trace():
    play([30], spare())
    assert not Tally.objects.exists()
    assert not CountedAttempt.objects.exists()
    assert faster_than(spare(), 30) is None


def test_a_time_is_compared_once_there_are_enough():
    play(range(100, 1000, 100))
    assert faster_than(PUZZLE, 250) is None
    play([1000])
    assert [faster_than(turned(PUZZLE), seconds) for seconds in (50, 100, 250, 1000)] == [100, 90, 80, 0]
    assert Tally.objects.get().median_seconds == pytest.approx(500, rel=0.02)


def test_assisted_and_implausible_times_are_finishes_and_no_more():
    play([60] * 10)
    play([600] * 5, assisted=True)
    play([-5, 0, 3, 10**12])
    assert counts() == (19, 5, 10)
    assert faster_than(PUZZLE, 100) == 0
    assert faster_than(PUZZLE, 1) is None


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_finishes_at_once_are_neither_lost_nor_doubled():
    at_once(*(partial(play, [seconds] * 5) for seconds in (20, 30, 40) * 2))
    assert counts() == (15, 0, 15)


def test_puzzles_that_play_far_from_their_level_are_found():
    load_starter_banks(per_bank=6)
    slow, quick, helped, *usual = starters()[:6]
    for puzzle, seconds in zip([slow, quick, *usual], [200, 20, 50, 60, 70], strict=True):
        play([seconds] * 10, puzzle)
    play([60] * 10, helped, assisted=True)
    play([900] * 10, starters("9-hard")[0])
    assert find_outliers() == {"harder": {find(slow).pk, find(helped).pk}, "easier": {find(quick).pk}}


def test_a_report_keeps_the_version_seen_and_finds_its_row_if_there_is_one():
    form = ReportForm({"reason": "too-hard", "text": "Stuck"})
    assert form.is_valid()
    report = file_report(turned(PUZZLE), **form.cleaned_data)
    assert (report.code, report.puzzle, report.text) == (encode(turned(PUZZLE)), find(PUZZLE), "Stuck")
    assert file_report(spare(), "other", "").puzzle is None


@pytest.mark.parametrize("data", [{}, {"reason": "whim"}, {"reason": "other", "text": "x" * 1001}])
def test_a_report_needs_a_known_reason_and_a_short_text(data):
    assert not ReportForm(data).is_valid()
