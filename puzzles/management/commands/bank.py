from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db.models import QuerySet
from django.utils import timezone
from tqdm import tqdm

from puzzles.banks.exporting import ALL, IN_PLAY, export_lines, with_status
from puzzles.banks.schedule import fill_schedule
from puzzles.banks.stock import take_stock
from puzzles.jobs import running
from puzzles.jobs.auditing import start_audit
from puzzles.jobs.filling import start_fill
from puzzles.jobs.importing import start_import, text_to_import
from puzzles.kinds.registry import KINDS
from puzzles.management.files import read_file
from puzzles.models import Bank, Job, Outcome, StoredPuzzle
from puzzles.models.bank import LARGEST_TARGET
from puzzles.starter import load_starter_banks
from puzzles.wording import counted


class Command(BaseCommand):
    help = "The curator's jobs, run here and now. They need no worker."

    def add_arguments(self, parser: ArgumentParser) -> None:
        jobs = parser.add_subparsers(dest="job", required=True)
        fill = jobs.add_parser("fill", help="top banks up to their targets")
        fill.add_argument("--count", type=count, help="add this many to each bank instead")
        bring = jobs.add_parser("import", help="prove and store a file's puzzles, with a verdict on each")
        bring.add_argument("file", help="the file, or - for standard input")
        bring.add_argument("--dry-run", action="store_true", help="give the verdicts and store nothing")
        export = jobs.add_parser("export", help="print the puzzles in play, a code to a line")
        export.add_argument("--status", choices=[*StoredPuzzle.Status.values, ALL], help="print these instead")
        audit = jobs.add_parser("audit", help="prove puzzles again, and take faulty ones out of play")
        for job in (fill, bring, export, audit):
            job.add_argument("kind", nargs="?", choices=KINDS, help="only this kind's banks")
            job.add_argument("preset", nargs="?", help="only this size and level, such as 9-hard")
            job.add_argument("--daily", action="store_true", help="the dailies' banks instead of the ordinary ones")

    def handle(self, *, job: str, kind: str | None, preset: str | None, daily: bool, **options: Any) -> None:
        load_starter_banks()
        banks = choose_banks(kind, preset, daily)
        match job:
            case "fill":
                self.fill(banks, options["count"])
            case "import":
                self.import_file(banks, options["file"], options["dry_run"])
            case "export":
                self.export(banks, options["status"])
            case "audit":
                self.audit(banks)

    def fill(self, banks: list[Bank] | None, count: int | None) -> None:
        jobs = [
            self.run(start_fill(stock.bank, count or stock.shortfall, is_top_up=not count, sent_at=timezone.now()))
            for stock in take_stock()
            if (banks is None or stock.bank in banks) and not stock.bank.is_fixed and (count or stock.shortfall)
        ]
        fill_schedule()
        if not jobs:
            self.stdout.write("Already at the target. To go beyond it, add --count.")
        require_done(jobs)

    def import_file(self, banks: list[Bank] | None, name: str, dry_run: bool) -> None:
        if banks and len(banks) > 1:
            raise CommandError("Name one bank, by kind and preset, or none to put each puzzle where it fits.")
        bank = banks[0] if banks else None
        text = read_file(name, text_to_import)
        job = self.run(start_import(bank, Path(name).name, text, dry_run=dry_run, sent_at=timezone.now()))
        for line in job.lines.iterator():
            self.stdout.write(f"line {line.number}: {line.get_outcome_display()}: {line.detail}".removesuffix(": "))
        require_done([job])
        if unreadable := job.rejected.get("unreadable"):
            raise CommandError(f"{unreadable} of {job.goal} could not be read.")
        if not (job.kept or job.rejected.get(Outcome.DUPLICATE)):
            raise CommandError("The file holds no puzzle that could be stored.")

    def export(self, banks: list[Bank] | None, status: str | None) -> None:
        puzzles = puzzles_of(banks)
        for lines in export_lines(with_status(puzzles, status or IN_PLAY)):
            self.stdout.write(lines)
        if not status and (left_out := puzzles.exclude(status=IN_PLAY).count()):
            one = "{count} puzzle is not in play, and was left out. To include it, add --status all."
            many = "{count} puzzles are not in play, and were left out. To include them, add --status all."
            self.stderr.write(counted(left_out, one, many), style_func=self.style.WARNING)

    def audit(self, banks: list[Bank] | None) -> None:
        scopes: list[Bank | None] = [*banks] if banks else [None]
        jobs = [self.run(start_audit(bank, sent_at=timezone.now())) for bank in scopes]
        faulty = puzzles_of(banks).filter(status=StoredPuzzle.Status.FAULTY)
        for stored in faulty:
            self.stdout.write(f"{stored} in {stored.bank}: {stored.fault}")
        # Retiring a failed puzzle is how a curator deals with it, so it no longer fails the command.
        for stored in puzzles_of(banks).filter(status=StoredPuzzle.Status.RETIRED).exclude(fault=""):
            self.stdout.write(f"{stored} in {stored.bank} (retired): {stored.fault}")
        require_done(jobs)
        if faulty:
            raise CommandError(f"{len(faulty)} failed the audit, and will not be played.")

    def run(self, job: Job) -> Job:
        with cancelled_by_ctrl_c(job), tqdm(desc=str(job), total=job.goal, unit="", leave=False, disable=None) as bar:
            for _ in running.run_here(job):
                bar.total = job.goal
                bar.update(job.progress - bar.n)
        counts = [f"{job.kept} {job.kept_label}", *(f"{count} {outcome.label}" for outcome, count in job.rejections)]
        self.stdout.write(f"{job}: {', '.join(counts).lower()}. {job.message}".strip())
        return job


def count(text: str) -> int:
    if not 1 <= int(text) <= LARGEST_TARGET:
        raise ArgumentTypeError(f"must be from 1 to {LARGEST_TARGET}")
    return int(text)


def choose_banks(kind: str | None, preset: str | None, daily: bool) -> list[Bank] | None:
    """None stands for all of them."""
    if not kind and not daily:
        return None
    purpose = Bank.Purpose.DAILY if daily else Bank.Purpose.ORDINARY
    banks = [bank for bank in Bank.objects.filter(purpose=purpose) if kind in (None, bank.kind)]
    chosen = [bank for bank in banks if preset in (None, bank.preset)]
    if not chosen:
        raise CommandError(f"There is no {purpose} bank {preset}. Choose from: {', '.join(b.preset for b in banks)}.")
    return chosen


def puzzles_of(banks: list[Bank] | None) -> QuerySet[StoredPuzzle]:
    return StoredPuzzle.objects.filter(bank__in=banks) if banks else StoredPuzzle.objects.all()


def require_done(jobs: list[Job]) -> None:
    if unfinished := [f"{job} ({job.get_status_display().lower()})" for job in jobs if job.status != Job.Status.DONE]:
        raise CommandError(f"Not finished: {'; '.join(unfinished)}.")


@contextmanager
def cancelled_by_ctrl_c(job: Job) -> Iterator[None]:
    """Otherwise a worker would take the job up."""
    try:
        yield
    except KeyboardInterrupt:
        running.cancel(Job.objects.filter(pk=job.pk))
        raise CommandError("Cancelled. What was done so far is kept.", returncode=130) from None
