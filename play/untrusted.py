"""Turns what a browser sends into puzzles, entries and documents, or refuses it with the cause."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from django.http import HttpRequest
from pydantic import BaseModel, ValidationError

from play.refusals import Refusal
from puzzles.kinds.registry import decode, kind_of
from puzzles.kinds.terms import Entries, Puzzle, TooHard, Unreadable

Document = TypeVar("Document", bound=BaseModel)


class NoGame(Refusal):
    """The code names nothing that can be played."""

    def __init__(self, verdict: str, detail: str, puzzle: Puzzle | None = None) -> None:
        super().__init__(f"{verdict}. {detail}")
        self.verdict = verdict
        self.detail = detail
        self.puzzle = puzzle


def read_code(code: str) -> Puzzle:
    try:
        return decode(code)
    except Unreadable as error:
        raise NoGame("This link holds no puzzle", f"It may have been cut short: {error}.") from None


@lru_cache(maxsize=4096)
def proved(code: str) -> tuple[Puzzle, Entries]:
    """A playable puzzle and its only solution."""
    puzzle = read_code(code)
    kind = kind_of(puzzle)
    if max(puzzle.rows, puzzle.columns) > (side := kind.largest_played):
        raise NoGame("This puzzle is too large to play", f"{kind.name} is played up to {side}×{side}.", puzzle)
    try:
        proof = kind.prove(puzzle)
    except TooHard:
        raise NoGame("This puzzle could not be proved", "The solver gave up on it.", puzzle) from None
    if not proof.solutions:
        reason = proof.reason or "its clues contradict each other"
        raise NoGame("This puzzle has no solution", f"{reason[0].upper()}{reason[1:].rstrip('.')}.", puzzle)
    if len(proof.solutions) > 1:
        raise NoGame("This puzzle has several solutions", "Its clues do not settle every square.", puzzle)
    return puzzle, proof.solutions[0]


def check_entries(puzzle: Puzzle, entries: Sequence[int]) -> Entries:
    limits = kind_of(puzzle).limits(puzzle)
    if len(entries) != len(limits):
        raise Refusal(f"This puzzle has {len(limits)} entries, not {len(entries)}.")
    for slot, (value, limit) in enumerate(zip(entries, limits, strict=True)):
        if not 0 <= value <= limit:
            raise Refusal(f"Entry {slot} must be from 0 to {limit}.")
    return tuple(entries)


def read_numbers(request: HttpRequest, name: str) -> list[int]:
    """From a query such as `?entries=0.3.12`."""
    words = request.GET[name].split(".") if request.GET.get(name) else []
    if not all(word.isdecimal() and len(word) < 10 for word in words):
        raise Refusal(f"“{name}” must be whole numbers with dots between them.")
    return [int(word) for word in words]


def read_entries(request: HttpRequest, puzzle: Puzzle) -> Entries:
    return check_entries(puzzle, read_numbers(request, "entries"))


def read_document(request: HttpRequest, form: type[Document], largest: int) -> Document:
    """A JSON body of at most `largest` bytes."""
    body = request.read(largest + 1)
    if len(body) > largest:
        raise Refusal(f"This is larger than the limit of {largest:,} bytes.", status=413)
    try:
        return form.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        raise Refusal(f"{'.'.join(map(str, first['loc'])) or 'The document'}: {first['msg']}.") from None
