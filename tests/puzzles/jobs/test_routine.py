from datetime import timedelta

import pytest
from django.utils import timezone

from puzzles.banks.schedule import fill_schedule
from puzzles.jobs.routine import TOP_UPS_AT_ONCE, audit_if_due, do_routine_work, top_up_banks
from puzzles.models import Bank, Job
from tests.processes import at_once
from tests.puzzles.catalogue import bank, stock_daily_banks

pytestmark = pytest.mark.usefixtures("banks")


def only_target(short, target):
    Bank.objects.update(target=0)
    Bank.objects.filter(pk=short.pk).update(target=target)


def end_jobs(status, days_ago=0):
    Job.objects.update(status=status, ended_at=timezone.now() - timedelta(days_ago, seconds=1))


def goals():
    return list(Job.objects.active().values_list("bank", "goal"))


def test_a_top_up_counts_puzzles_awaiting_review_but_not_retired_ones():
    only_target(bank(), 10)
    for stored, status in zip(bank().puzzles.all(), ["published", "review", "retired"], strict=True):
        bank().puzzles.filter(pk=stored.pk).update(status=status)
    top_up_banks()
    top_up_banks()
    assert goals() == [(bank().pk, 8)]


def test_a_daily_bank_makes_up_for_what_the_schedule_took():
    stock_daily_banks(2)
    daily = Bank.objects.filter(purpose="daily").first()
    only_target(daily, 2)
    top_up_banks()
    assert goals() == []
    fill_schedule()
    top_up_banks()
    assert goals() == [(daily.pk, 2)]


def test_a_few_banks_are_topped_up_at_a_time_the_emptiest_first():
    top_up_banks()
    top_up_banks()
    assert [job.bank.purpose for job in Job.objects.all()] == ["daily"] * TOP_UPS_AT_ONCE


@pytest.mark.parametrize("status", ["exhausted", "failed", "cancelled"])
def test_a_top_up_that_ended_badly_rests_for_a_day(status):
    only_target(bank(), 10)
    top_up_banks()
    end_jobs(status)
    top_up_banks()
    assert goals() == []
    end_jobs(status, days_ago=1)
    top_up_banks()
    assert goals() == [(bank().pk, 7)]


def age_the_site(days):
    Bank.objects.update(created_at=timezone.now() - timedelta(days))


def test_everything_is_audited_weekly_from_when_the_site_is_a_week_old():
    age_the_site(6)
    audit_if_due()
    assert goals() == []
    age_the_site(7)
    audit_if_due()
    assert len(goals()) == 1
    end_jobs("done", days_ago=6)
    audit_if_due()
    assert goals() == []
    end_jobs("done", days_ago=7)
    audit_if_due()
    assert len(goals()) == 1


def test_old_routine_jobs_are_forgotten_and_a_curators_are_kept():
    routine, asked = (Job.objects.create(task="fill", bank=bank(), automatic=flag) for flag in (True, False))
    bank().puzzles.update(job=routine)
    end_jobs("done", days_ago=31)
    do_routine_work()
    assert list(Job.objects.filter(status="done")) == [asked]
    assert bank().puzzles.count() == 3


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_two_beats_start_each_job_once():
    only_target(bank(), 10)
    age_the_site(7)
    bank().puzzles.update(searched_for_drills=False)
    at_once(do_routine_work, do_routine_work, do_routine_work)
    assert sorted(Job.objects.values_list("task", flat=True)) == ["audit", "drills", "fill", "grade"]
