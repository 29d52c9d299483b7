"""Turns what a browser sends into puzzles, entries and documents, or refuses it with the cause."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from django.http import HttpRequest
from pydantic import BaseModel, ValidationError

from play.guards.budget import within_budget
from play.guards.refusals import Refusal
from puzzles.kinds.registry import decode, kind_of
from puzzles.kinds.terms import Entries, Proof, Puzzle, TooHard, Unreadable

Document = TypeVar("Document", bound=BaseModel)


class NoGame(Refusal):
    """The code names nothing that can be played."""

    def __init__(self, verdict: str, detail: str, puzzle: Puzzle | None = None) -> None:
        super().__init__(f"{verdict}. {detail}")
        self.verdict = verdict
        self.detail = detail
        self.puzzle = puzzle


# A decoded puzzle keeps its tables, which come to 100 KB for the largest.
@lru_cache(maxsize=128)
def read_code(code: str) -> Puzzle:
    try:
        return decode(code)
    except Unreadable as error:
        raise NoGame("This link holds no puzzle", f"Check that all of it was copied: {error}.") from None


def read_playable(code: str) -> Puzzle:
    puzzle = read_code(code)
    kind = kind_of(puzzle)
    if max(puzzle.rows, puzzle.columns) > (side := kind.largest_played):
        raise NoGame("This puzzle is too large to play", f"{kind.name} is played up to {side}×{side}.", puzzle)
    return puzzle


def proved(code: str) -> tuple[Puzzle, Entries]:
    """A playable puzzle and its only solution."""
    puzzle = read_playable(code)
    try:
        proof = _proof(code)
    except TooHard:
        raise NoGame("This puzzle could not be proved", "The solver gave up on it.", puzzle) from None
    if not proof.solutions:
        reason = proof.reason or "its clues contradict each other"
        raise NoGame("This puzzle has no solution", f"{reason[0].upper()}{reason[1:].rstrip('.')}.", puzzle)
    if len(proof.solutions) > 1:
        raise NoGame("This puzzle has several solutions", "Its clues do not settle every square.", puzzle)
    return puzzle, proof.solutions[0]


@lru_cache(maxsize=1024)
def _proof(code: str) -> Proof:
    puzzle = read_code(code)
    return within_budget(kind_of(puzzle).prove, puzzle)


def check_entries(puzzle: Puzzle, entries: Sequence[int]) -> Entries:
    """With a value for every slot."""
    limits = kind_of(puzzle).limits(puzzle)
    if len(entries) not in (len(limits), kind_of(puzzle).required_slots(puzzle)):
        raise Refusal(f"This puzzle has {len(limits)} entries, not {len(entries)}.")
    entries = (*entries, *(0 for _ in limits[len(entries) :]))
    for slot, (value, limit) in enumerate(zip(entries, limits, strict=True)):
        if not 0 <= value <= limit:
            raise Refusal(f"Entry {slot} must be from 0 to {limit}.")
    return entries


def read_numbers(request: HttpRequest, name: str) -> list[int]:
    """From a query such as `?entries=0.3.12`."""
    return parse_numbers(request.GET.get(name, ""), f"“{name}”")


def parse_numbers(text: str, subject: str) -> list[int]:
    words = text.split(".") if text else []
    if not all(word.isdecimal() and len(word) < 10 for word in words):
        raise Refusal(f"{subject} must be whole numbers with dots between them.")
    return [int(word) for word in words]


def read_entries(request: HttpRequest, puzzle: Puzzle) -> Entries:
    return check_entries(puzzle, read_numbers(request, "entries"))


def parse_aim(text: str, puzzle: Puzzle) -> tuple[int, int] | None:
    """The answer that a drill asks for, written as its slot and its value: `12.3`."""
    if not text:
        return None
    kind = kind_of(puzzle)
    match parse_numbers(text, "An aim"):
        case [slot, value] if slot < kind.answer_slots(puzzle) and 0 < value <= kind.limits(puzzle)[slot]:
            return slot, value
    raise Refusal("An aim must be an answer that this puzzle can hold.")


def read_body(request: HttpRequest, largest: int) -> bytes:
    body = request.read(largest + 1)
    if len(body) > largest:
        raise Refusal(f"This is larger than the limit of {largest:,} bytes.", status=413)
    return body


def read_document(request: HttpRequest, form: type[Document], largest: int) -> Document:
    """A JSON body of at most `largest` bytes."""
    return parse_document(read_body(request, largest), form)


def parse_document(body: bytes, form: type[Document]) -> Document:
    try:
        return form.model_validate_json(body)
    except ValidationError as error:
        raise Refusal(first_fault(error)) from None


def first_fault(error: ValidationError, before: int = 0) -> str:
    """`before` is how many items of the document's list came in earlier batches."""
    first = error.errors(include_input=False)[0]
    path = [step + before if depth == 1 and isinstance(step, int) else step for depth, step in enumerate(first["loc"])]
    return f"{'.'.join(map(str, path))[:100] or 'The document'}: {first['msg']}."
