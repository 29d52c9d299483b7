"""Fills a set from a level's bank."""

from random import Random
from typing import Any

from play.guards.refusals import Refusal
from play.guards.untrusted import read_code
from play.models import PuzzleSet
from play.models.sets import MOST_PUZZLES
from play.sets.editing import FULL, add, editing, own_set
from puzzles.banks.dealing import deal_different
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Preset

TICKETS_REMEMBERED = 10


def fingerprint_of(code: str) -> str:
    puzzle = read_code(code)
    return kind_of(puzzle).fingerprint(puzzle)


def add_from_level(
    owner_id: int, key: str, level: tuple[Kind[Any], Preset], count: int, ticket: str, random: Random
) -> int | None:
    """How many were added, which is fewer if the bank runs out. None if this ticket has already been served."""
    before = own_set(owner_id, key)
    # Outside the lock, which on SQLite holds up every other writer.
    dealt = {} if ticket in before.tickets else _deal_new(before, *level, count, random)
    with editing(owner_id, key) as puzzle_set:
        if ticket in puzzle_set.tickets:
            return None
        if ticket:
            puzzle_set.tickets = [*puzzle_set.tickets, ticket][-TICKETS_REMEMBERED:]
        added_meanwhile = {fingerprint_of(code) for code in set(puzzle_set.codes) - set(before.codes)}
        codes = [code for fingerprint, code in dealt.items() if fingerprint not in added_meanwhile]
        _require_room(puzzle_set, len(codes))
        return sum(add(puzzle_set, {"code": code, "title": ""}) for code in codes)


def _deal_new(puzzle_set: PuzzleSet, kind: Kind[Any], preset: Preset, count: int, random: Random) -> dict[str, str]:
    """Codes by their fingerprints. None is a version of another, or of one in the set."""
    _require_room(puzzle_set, count)
    met = [fingerprint_of(code) for code in puzzle_set.codes]
    dealt = deal_different(kind, preset, count, random, met)
    return {fingerprint: kind.encode(puzzle) for fingerprint, puzzle in dealt.items()}


def _require_room(puzzle_set: PuzzleSet, count: int) -> None:
    room = MOST_PUZZLES - len(puzzle_set.items)
    if count > room:
        raise Refusal(
            f"A set holds up to {MOST_PUZZLES} puzzles, so this one has room for {room} more." if room else FULL
        )
