from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest

from puzzles.banks import curating, schedule
from puzzles.banks.catalogue import find
from puzzles.banks.schedule import SERIES, CannotSwap, daily_code, fill_schedule, first_day, has_begun
from puzzles.kinds.registry import KINDS, decode
from puzzles.models import Daily, StoredPuzzle
from puzzles.starter import load_starter_banks, originals
from tests.processes import at_once
from tests.puzzles.catalogue import bank, stock_daily_banks

MONDAY = date(2027, 3, 1)
DAY = timedelta(1)


@pytest.fixture(autouse=True)
def clock(db, time_machine):
    """A new installation, at a time when it is still Sunday at UTC−12 and not yet Tuesday anywhere."""
    time_machine.move_to(datetime(2027, 3, 1, 9, 59, 59, tzinfo=UTC))
    load_starter_banks(per_bank=3)
    return time_machine


def scheduled(day):
    return Daily.objects.get(series="futoshiki", day=day)


def test_there_is_a_series_for_the_originals_and_one_for_each_kind():
    assert list(SERIES) == ["4x4", *KINDS]
    assert (SERIES["4x4"].name, SERIES["futoshiki"].name) == ("Daily 4×4", "Daily Futoshiki")


def test_the_daily_4x4_goes_round_the_24_originals_from_1970():
    assert len(set(originals())) == 24
    assert [daily_code("4x4", date(1970, 1, day)) for day in range(1, 26)] == [*originals(), originals()[0]]
    assert daily_code("4x4", MONDAY) == originals()[20878 % 24]
    assert daily_code("4x4", date(1969, 12, 31)) is None


@pytest.mark.parametrize("series", SERIES)
def test_a_date_is_served_from_when_it_begins_at_utc_plus_14(series, clock):
    stock_daily_banks(1)
    fill_schedule()
    assert not has_begun(MONDAY + DAY)
    assert daily_code(series, MONDAY + DAY) is None
    clock.shift(1)
    assert daily_code(series, MONDAY + DAY)


def test_a_series_begins_with_the_last_date_that_was_anyones_today(clock):
    clock.shift(30 * DAY)
    assert first_day("futoshiki") == MONDAY - DAY
    assert daily_code("futoshiki", MONDAY - DAY)
    assert daily_code("futoshiki", MONDAY - 2 * DAY) is None


def test_the_schedule_is_kept_60_days_ahead_from_each_weekdays_own_bank():
    stock_daily_banks(10)
    fill_schedule()
    for kind in KINDS.values():
        dailies = Daily.objects.filter(series=kind.slug).select_related("puzzle__bank").order_by("day")
        assert [daily.day for daily in dailies] == [MONDAY + offset * DAY for offset in range(-1, 61)]
        for daily in dailies:
            assert (daily.puzzle.bank.preset, daily.borrowed) == (kind.week[daily.day.weekday()], False)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_week_grows_harder(kind):
    order = [(kind.levels.index(kind.presets[slug].level), kind.presets[slug].size) for slug in kind.week]
    assert order == sorted(order)
    assert order[0] < order[-1]


def test_with_its_bank_empty_a_day_borrows_when_asked_for_and_keeps_that_puzzle():
    fill_schedule()
    assert not Daily.objects.exists()
    code = daily_code("futoshiki", MONDAY)
    assert find(decode(code)).bank == bank(KINDS["futoshiki"].week[0])
    assert scheduled(MONDAY).borrowed
    stock_daily_banks(1)
    fill_schedule()
    assert daily_code("futoshiki", MONDAY) == code


def test_borrowing_never_repeats_even_when_the_weekdays_bank_runs_out(clock):
    clock.shift(50 * DAY)
    codes = {daily_code("futoshiki", MONDAY + 7 * week * DAY) for week in range(6)}
    assert len(codes - {None}) == 6


def test_retiring_frees_a_future_day_and_leaves_a_begun_one(curator):
    stock_daily_banks(10)
    fill_schedule()
    begun, future = scheduled(MONDAY).puzzle, scheduled(MONDAY + DAY).puzzle
    curating.retire(StoredPuzzle.objects.filter(pk__in=[begun.pk, future.pk]), curator)
    fill_schedule()
    assert daily_code("futoshiki", MONDAY) == begun.code
    assert scheduled(MONDAY + DAY).puzzle != future


def test_a_future_day_can_be_swapped_until_it_begins(curator, clock):
    stock_daily_banks(10)
    fill_schedule()
    tuesday = MONDAY + DAY
    old, new = scheduled(tuesday).puzzle, schedule.candidates("futoshiki", tuesday).first()
    with pytest.raises(CannotSwap, match="unscheduled"):
        schedule.swap("futoshiki", tuesday, scheduled(tuesday + 7 * DAY).puzzle, curator)
    schedule.swap("futoshiki", tuesday, new, curator)
    clock.shift(1)
    with pytest.raises(CannotSwap, match="begun"):
        schedule.swap("futoshiki", tuesday, old, curator)
    assert daily_code("futoshiki", tuesday) == new.code


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_two_schedulers_give_one_daily_for_each_of_400_dates_with_no_repeat():
    stock_daily_banks(58)
    at_once(partial(fill_schedule, 398), partial(fill_schedule, 398))
    for series in KINDS:
        days, codes = zip(*Daily.objects.filter(series=series).values_list("day", "puzzle__code"), strict=True)
        assert len(days) == len(set(days)) == len(set(codes)) == 400


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_with_no_worker_players_who_ask_at_once_get_one_puzzle_for_each_date(clock):
    clock.shift(7 * DAY)
    codes = at_once(*(partial(daily_code, "futoshiki", day) for day in [MONDAY, MONDAY + 7 * DAY] * 3))
    assert codes == [scheduled(MONDAY).puzzle.code, scheduled(MONDAY + 7 * DAY).puzzle.code] * 3
    assert codes[0] != codes[1]
