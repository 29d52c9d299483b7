"""Finds a booklet's solutions within the work budget."""

from functools import partial

from play.guards.budget import in_child
from play.guards.refusals import Refusal
from play.printing.booklet import Problem
from play.printing.proving import prove_all
from puzzles.banks.catalogue import is_in_a_bank
from puzzles.kinds.registry import encode
from puzzles.kinds.terms import Entries

SECONDS_TO_SOLVE = 20


def solve_all(problems: list[Problem]) -> list[Entries]:
    """Raises TooHard. Even small puzzles of no bank go to the child, since a hundred of them can add up."""
    codes = [encode(problem.puzzle) for problem in problems]
    outside = {code for code, problem in zip(codes, problems, strict=True) if not is_in_a_bank(problem.puzzle)}
    proofs = in_child(partial(prove_all, sorted(outside)), SECONDS_TO_SOLVE) if outside else {}
    proofs |= prove_all(sorted(set(codes) - outside))
    for code, problem in zip(codes, problems, strict=True):
        if len(proofs[code].solutions) != 1:
            raise Refusal(f"Puzzle {problem.number} does not have exactly one solution, so none can be printed.")
    return [proofs[code].solutions[0] for code in codes]
