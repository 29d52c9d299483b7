"""The browser's hints follow each case's `order`. These tests hold that order to the techniques."""

import json
from pathlib import Path

from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.techniques import Claim, Count, rounds
from puzzles.kinds.futoshiki.solving.candidates import Board
from puzzles.kinds.futoshiki.solving.levels import settle
from puzzles.kinds.futoshiki.solving.techniques import hidden_pairs, naked_pairs
from puzzles.kinds.registry import KINDS


def hinted_slots(slug):
    """Each hint of each case, with the board that it is given on."""
    kind = KINDS[slug]
    for case in json.loads((Path(__file__).parents[2] / "cases" / "hints" / f"{slug}.json").read_text()):
        puzzle = kind.decode(case["code"])
        (solution,) = kind.prove(puzzle).solutions
        assert case["clues"] == json.loads(json.dumps(kind.layout(puzzle)["clues"]))
        assert case["solution"] == list(solution[: len(case["solution"])])
        entries = [0] * len(solution)
        for slot in case["order"]:
            yield puzzle, solution, tuple(entries), slot
            entries[slot] = solution[slot]
        assert kind.is_solved(puzzle, tuple(entries))


def test_a_futoshiki_hint_uses_pairs_and_past_them_takes_the_fewest_candidates():
    met = set()
    for puzzle, solution, entries, square in hinted_slots("futoshiki"):
        board = Board(puzzle)
        known = board.cube.placed(puzzle.digits(entries))
        left = settle(board, board.cube.left_by(known), (naked_pairs, hidden_pairs), set())
        counts = [(left & board.cube.square(each)).bit_count() for each in puzzle.squares]
        assert counts[square] == min(counts[each] for each in puzzle.squares if entries[each] != solution[each])
        met.add(KINDS["futoshiki"].explain(puzzle, solution, entries).technique)
    assert {"naked-pair", "hidden-pair", "what-if"} <= met


def test_a_four_winds_hint_completes_a_line_that_the_techniques_force():
    met = set()
    for puzzle, _, entries, slot in hinted_slots("four-winds"):
        deductions = next(rounds(Position(puzzle, entries)))
        assert slot in {forced for deduction in deductions for forced, _ in deduction.lines}
        met.add(type(deductions[0]))
    assert met == {Claim, Count}
