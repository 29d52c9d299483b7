"""Adds the puzzles of a text to a set, with a verdict on each."""

import time
from dataclasses import dataclass

from play.guards.refusals import Refusal
from play.guards.untrusted import NoGame
from play.models import PuzzleSet
from play.models.sets import LONGEST_TITLE
from play.sets.admission import admit
from play.sets.editing import add, editing
from play.sets.files import Listed
from puzzles.kinds.registry import encode, kind_of

# No proof starts after this, and each has a budget of its own. The page offers to go on with the rest.
SECONDS_TO_A_PART = 4
TITLE_CUT = f"Its title was cut to {LONGEST_TITLE} characters."


@dataclass
class Verdict:
    listed: Listed
    code: str = ""
    name: str = ""
    fault: str = ""
    is_added: bool = False

    @property
    def notes(self) -> list[str]:
        is_cut = self.is_added and len(self.listed.title) > LONGEST_TITLE
        return [*self.listed.reading.notes, *([TITLE_CUT] if is_cut else [])]


def add_listed(puzzle_set: PuzzleSet, listed: list[Listed]) -> list[Verdict]:
    """Verdicts on as many as there is time for, in order. There is always time for one."""
    deadline = time.monotonic() + SECONDS_TO_A_PART
    verdicts: list[Verdict] = []
    for each in listed:
        if verdicts and time.monotonic() >= deadline:
            break
        verdicts.append(_judge(each, puzzle_set))
    with editing(puzzle_set.owner_id, puzzle_set.key) as stored:
        for verdict in verdicts:
            if not verdict.fault:
                _add(stored, verdict)
    return verdicts


def _judge(listed: Listed, puzzle_set: PuzzleSet) -> Verdict:
    puzzle = listed.reading.puzzle
    if puzzle is None:
        cause = listed.reading.error.cause if listed.reading.error else "there is no puzzle here"
        return Verdict(listed, fault=f"{cause[0].upper()}{cause[1:].rstrip('.')}.")
    verdict = Verdict(listed, encode(puzzle), f"{kind_of(puzzle).name} {puzzle.columns}×{puzzle.rows}")
    try:
        if verdict.code not in puzzle_set.codes:
            admit(verdict.code)
    except NoGame as refusal:
        has_none = refusal.verdict.endswith("no solution")
        verdict.fault = f"{refusal} {listed.reading.no_solution_note if has_none else ''}".strip()
    except Refusal as busy:
        verdict.fault = str(busy)
    return verdict


def _add(puzzle_set: PuzzleSet, verdict: Verdict) -> None:
    try:
        verdict.is_added = add(
            puzzle_set, {"code": verdict.code, "title": verdict.listed.title[:LONGEST_TITLE].strip()}
        )
    except Refusal as full:
        verdict.fault = str(full)
