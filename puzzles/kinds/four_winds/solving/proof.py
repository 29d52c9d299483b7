"""Counts solutions with a SAT solver. It works from the bare clues, so no slip in the techniques can reach it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, pairwise

from puzzles.kinds.four_winds.puzzle import WINDS, FourWinds
from puzzles.kinds.sat import Minicard, solve_in_time
from puzzles.kinds.setting import CheckTime
from puzzles.kinds.terms import Entries, Proof, TooHard

CONFLICT_BUDGET = 50_000

Line = dict[int, int]
"""For each square that a line might cover, nearest first, the variable that says it does."""


def prove(puzzle: FourWinds) -> Proof:
    total, empty = sum(clue or 0 for clue in puzzle.clues), puzzle.clues.count(None)
    lines = possible_lines(puzzle)
    # Numbers that add up to too little may only be unfinished, but more of them never give a cramped one room.
    if total < empty and (reason := cramped_number(puzzle, lines)):
        return Proof((), reason)
    if total != empty:
        squares = "is 1 empty square" if empty == 1 else f"are {empty} empty squares"
        return Proof((), f"The numbers add up to {total}, but there {squares}.")
    if reason := _plain_obstacle(puzzle, lines):
        return Proof((), reason)
    solutions: list[Entries] = []
    with Minicard() as solver:
        _add_rules(solver, puzzle, lines)
        while len(solutions) < 2 and (chosen := _next_model(solver)):
            solutions.append(tuple(len(chosen.intersection(line.values())) for line in lines))
            solver.add_clause([-variable for variable in chosen])
    return Proof(tuple(solutions))


def has_one_solution(puzzle: FourWinds, check_time: CheckTime) -> bool:
    """Of a board whose numbers add up. Raises TooHard."""
    check_time()
    lines = possible_lines(puzzle)
    if _plain_obstacle(puzzle, lines):
        return False
    with Minicard() as solver:
        _add_rules(solver, puzzle, lines)
        if not solve_in_time(solver, [], check_time):
            return False
        solver.add_clause([-literal for literal in solver.get_model() if literal > 0])
        return not solve_in_time(solver, [], check_time)


def open_squares(puzzle: FourWinds, solution: Entries, check_time: CheckTime) -> Iterator[int]:
    """Those that another solution covers with another line. Raises TooHard."""
    lines = possible_lines(puzzle)
    drawn = (list(line.items())[:length] for line, length in zip(lines, solution, strict=False))
    alike = {variable: square for line in drawn for square, variable in line}
    with Minicard() as solver:
        _add_rules(solver, puzzle, lines)
        while alike:
            solver.add_clause([-variable for variable in alike])
            if not solve_in_time(solver, [], check_time):
                return
            yield from [alike.pop(-literal) for literal in solver.get_model() if -literal in alike]


def possible_lines(puzzle: FourWinds) -> list[Line]:
    variables = count(1)
    return [
        {square: next(variables) for square in _walk(puzzle, start, wind, clue)}
        for start, clue in enumerate(puzzle.clues)
        if clue is not None
        for wind in WINDS
    ]


def _walk(puzzle: FourWinds, start: int, wind: tuple[int, int], most: int) -> list[int]:
    row, column = divmod(start, puzzle.columns)
    squares = []
    for _ in range(most):
        row, column = row + wind[0], column + wind[1]
        square = row * puzzle.columns + column
        if not (0 <= row < puzzle.rows and 0 <= column < puzzle.columns) or puzzle.clues[square] is not None:
            break
        squares.append(square)
    return squares


def by_number(puzzle: FourWinds, lines: list[Line]) -> list[tuple[int, int, list[int]]]:
    """Each number's square, count and variables."""
    numbers = [(square, clue) for square, clue in enumerate(puzzle.clues) if clue is not None]
    return [
        (square, clue, [variable for line in lines[4 * index : 4 * index + 4] for variable in line.values()])
        for index, (square, clue) in enumerate(numbers)
    ]


def cramped_number(puzzle: FourWinds, lines: list[Line]) -> str:
    for square, clue, variables in by_number(puzzle, lines):
        if len(variables) < clue:
            return f"The {clue} in {puzzle.place(square)} has room for only {len(variables)}."
    return ""


def _plain_obstacle(puzzle: FourWinds, lines: list[Line]) -> str:
    if reason := cramped_number(puzzle, lines):
        return reason
    reached = {square for line in lines for square in line}
    for square, content in enumerate(puzzle.clues):
        if content is None and square not in reached:
            return f"No number reaches {puzzle.place(square)}."
    return ""


def _add_rules(solver: Minicard, puzzle: FourWinds, lines: list[Line]) -> None:
    by_square = defaultdict(list)
    for line in lines:
        for nearer, further in pairwise(line.values()):
            solver.add_clause([nearer, -further])
        for square, variable in line.items():
            by_square[square].append(variable)
    for variables in by_square.values():
        add_exactly(solver, 1, variables)
    for _, clue, variables in by_number(puzzle, lines):
        add_exactly(solver, clue, variables)


def add_exactly(solver: Minicard, wanted: int, variables: list[int]) -> None:
    solver.add_atmost(variables, wanted)
    solver.add_atmost([-variable for variable in variables], len(variables) - wanted)


def _next_model(solver: Minicard) -> set[int]:
    """The true variables; none when there is no further solution."""
    solver.conf_budget(CONFLICT_BUDGET)
    found = solver.solve_limited()
    if found is None:
        raise TooHard
    return {literal for literal in solver.get_model() if literal > 0} if found else set()
