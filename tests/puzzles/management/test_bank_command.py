import json

import pytest
from django.core.management import CommandError, call_command

from puzzles.banks.catalogue import find
from puzzles.jobs import filling
from puzzles.kinds.registry import KINDS, encode
from puzzles.models import Bank, Job, StoredPuzzle
from tests.puzzles.catalogue import NO_SOLUTION, SEVERAL_SOLUTIONS, bank, spare, starters, turned


@pytest.fixture
def run(banks, capsys, monkeypatch):
    monkeypatch.setattr("puzzles.management.commands.bank.load_starter_banks", lambda: None)

    def run(*arguments):
        call_command("bank", *map(str, arguments))
        return capsys.readouterr().out.splitlines()

    return run


@pytest.fixture
def file(tmp_path):
    return tmp_path / "puzzles.txt"


def test_fill_tops_a_bank_up_to_its_target_or_adds_a_count(run):
    Bank.objects.update(target=5)
    assert run("fill", "four-winds", "1")[0].startswith("Generate 2 for Four Winds")
    assert run("fill", "four-winds", "1") == ["Already at the target. To go beyond it, add --count."]
    run("fill", "four-winds", "1", "--count", 4)
    assert bank("1", kind="four-winds").puzzles.count() == 9


def test_ctrl_c_cancels_the_job(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(filling, "work", interrupt)
    with pytest.raises(CommandError, match="Cancelled"):
        run("fill")
    assert Job.objects.get().status == "cancelled"


@pytest.mark.parametrize("dry_run", [["--dry-run"], []])
def test_import_gives_a_verdict_on_each_line_of_a_messy_file(run, file, capsys, dry_run):
    as_json = json.dumps({"kind": "futoshiki"} | KINDS["futoshiki"].to_json(spare(1)))
    lines = ["\ufeffMy puzzles", "", encode(spare()), f"  https://example.org/p/{encode(turned(spare()))}/", as_json]
    lines += [encode(turned(starters()[0])), NO_SOLUTION, SEVERAL_SOLUTIONS, encode(spare(preset="5-easy")), "4#123"]
    file.write_text("\r\n".join(lines), encoding="utf-8")
    with pytest.raises(CommandError, match="1 of 8 could not be read"):
        run("import", file, "futoshiki", "4-easy", *dry_run)

    verdicts = capsys.readouterr().out.splitlines()[1:]
    starts = [
        "3: New",
        "4: Duplicate: line 3 of this file",
        "5: New",
        f"6: Duplicate: puzzle {find(starters()[0]).pk} ",
    ]
    starts += ["7: No solution", "8: Several solutions", "9: Wrong size or level: it is 5×5", "10: Unreadable: "]
    for verdict, start in zip(verdicts, starts, strict=True):
        assert verdict.startswith(f"line {start}")
    assert "seed" in verdicts[-1]
    assert bank().puzzles.count() == (3 if dry_run else 5)


def test_an_export_imports_again_into_the_same_banks(run, file):
    small = StoredPuzzle.objects.filter(bank__preset__in=["4-easy", "4-medium", "5-hard", "1", "5"])
    before = set(small.values_list("code", "bank"))
    exported = run("export")
    assert sorted(exported) == sorted(StoredPuzzle.objects.values_list("code", flat=True))
    small.delete()
    file.write_text("\n".join(exported))
    run("import", file)
    assert set(small.values_list("code", "bank")) == before


def test_export_takes_one_bank_and_one_status(run):
    bank().puzzles.filter(pk=find(starters()[0]).pk).update(status="retired")
    assert run("export", "futoshiki", "4-easy", "--status", "retired") == [encode(starters()[0])]


def test_export_leaves_out_what_is_not_in_play_and_says_so(run, capsys):
    bank().puzzles.exclude(pk=find(starters()[0]).pk).update(status="review")
    assert len(run("export", "futoshiki", "4-easy", "--status", "all")) == 3
    call_command("bank", "export", "futoshiki", "4-easy")
    printed, note = capsys.readouterr()
    assert printed.split() == [encode(starters()[0])]
    assert note.startswith("2 puzzles are not in play, and were left out.")


@pytest.mark.parametrize("dry_run", [["--dry-run"], []])
def test_import_fails_when_no_puzzle_is_new_or_already_stored(run, file, dry_run):
    refused = [NO_SOLUTION, SEVERAL_SOLUTIONS, encode(spare(preset="5-easy"))]
    file.write_text("\n".join(refused))
    with pytest.raises(CommandError, match="no puzzle that could be stored"):
        run("import", file, "futoshiki", "4-easy", *dry_run)
    for sound in (spare(), starters()[0]):
        file.write_text("\n".join([*refused, encode(sound)]))
        run("import", file, "futoshiki", "4-easy", *dry_run)


def test_audit_lists_a_failed_puzzle_that_was_retired_and_does_not_fail(run):
    bank().puzzles.update(code="f1!", status="retired")
    assert "(retired): Unreadable" in run("audit", "futoshiki", "4-easy")[-1]


def test_audit_fails_when_a_puzzle_does(run, capsys):
    assert run("audit", "futoshiki", "4-easy") == ["Audit Futoshiki 4×4 · Easy: 3 sound."]
    bank().puzzles.update(code="f1!")
    with pytest.raises(CommandError, match="3 failed the audit"):
        run("audit", "futoshiki", "4-easy")
    assert "Unreadable" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"x" * (10 * 2**20 + 1), "larger than 10 MB"),
        ("4:".encode("utf-16"), "UTF-8"),
        (b"\n4\0:", "line 2: .*UTF-8"),
        (None, "No such file"),
    ],
    ids=["too large", "not UTF-8", "NUL", "missing"],
)
def test_a_file_that_cannot_be_imported_is_refused_with_the_cause(run, file, content, cause):
    if content:
        file.write_bytes(content)
    with pytest.raises(CommandError, match=cause):
        run("import", file)
    assert not Job.objects.exists()


def test_an_unknown_bank_is_answered_with_the_known_ones(run):
    with pytest.raises(CommandError, match="Choose from: 4-easy, 4-medium"):
        run("fill", "futoshiki", "10-hard")
