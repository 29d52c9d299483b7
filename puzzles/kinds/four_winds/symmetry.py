"""A board's eight versions: four quarter turns, each also mirrored."""

from puzzles.kinds.four_winds.puzzle import FourWinds


def versions(puzzle: FourWinds) -> list[FourWinds]:
    turns = [puzzle]
    for _ in range(3):
        turns.append(_mirrored(_transposed(turns[-1])))
    return turns + [_mirrored(turn) for turn in turns]


def _mirrored(puzzle: FourWinds) -> FourWinds:
    clues = tuple(clue for row in puzzle.in_rows(puzzle.clues) for clue in reversed(row))
    return FourWinds(puzzle.rows, puzzle.columns, clues)


def _transposed(puzzle: FourWinds) -> FourWinds:
    clues = tuple(clue for column in range(puzzle.columns) for clue in puzzle.clues[column :: puzzle.columns])
    return FourWinds(puzzle.columns, puzzle.rows, clues)
