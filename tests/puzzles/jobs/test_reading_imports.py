"""What the reader finds and says reaches the curator."""

import json

import pytest

from puzzles.admin.forms import read_one
from puzzles.jobs import running
from puzzles.jobs.importing import start_import
from puzzles.kinds.registry import KINDS, encode
from puzzles.models import Upload
from tests.puzzles.catalogue import bank, spare
from tests.puzzles.kinds.four_winds.boards import OBLONG

pytestmark = pytest.mark.usefixtures("banks")

KIND = KINDS["futoshiki"]


def verdicts(job):
    list(running.run_here(job))
    return [(line.number, line.outcome, line.detail) for line in job.lines.all()]


def dry_run(text):
    return start_import(bank(), "puzzles.txt", text, dry_run=True)


def test_an_address_among_words_is_imported_and_searched_for():
    address = f"Try https://example.org/level/4-easy/{encode(spare())}/ today"
    assert verdicts(dry_run(f"Hello\n{address}")) == [(2, "new", f"for {bank()}. Line 1 was passed over: “Hello”.")]
    assert read_one(address).puzzle == spare()


def test_the_items_of_a_list_on_one_line_are_told_apart():
    items = [{"kind": KIND.slug, **KIND.to_json(spare(index))} for index in (0, 1, 1)]
    repeat = (1, "duplicate", "item 2 on line 1 of this file. This is item 3 of the list.")
    assert verdicts(dry_run(json.dumps(items)))[2] == repeat


def test_a_sound_puzzle_of_another_kind_is_a_misfit():
    assert verdicts(dry_run(OBLONG)) == [(2, "misfit", "it is Four Winds, and this bank holds Futoshiki")]


def test_wall_logics_rules_are_mentioned_only_for_a_puzzle_with_no_solution():
    found = verdicts(dry_run("https://puzz.link/p?walllogic/3/2/2j1\nhttps://puzz.link/p?walllogic/3/2/3j1"))
    assert ["The rules differ" in detail for _, _, detail in found] == [True, False]


def test_a_file_that_was_read_before_there_were_notes_still_imports():
    job = dry_run(encode(spare()))
    Upload.objects.update(readings=[[1, encode(spare()), ""]])
    assert verdicts(job) == [(1, "new", f"for {bank()}")]
