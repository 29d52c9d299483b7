"""A board's eight versions: four quarter turns, each also mirrored."""

from itertools import chain

from puzzles.kinds.four_winds.puzzle import FourWinds


def versions(puzzle: FourWinds) -> list[FourWinds]:
    turns = [[tuple(row) for row in puzzle.in_rows(puzzle.clues)]]
    for _ in range(3):
        turns.append(list(zip(*reversed(turns[-1]), strict=True)))
    mirrored = [[row[::-1] for row in turn] for turn in turns]
    return [FourWinds(len(rows), len(rows[0]), tuple(chain(*rows))) for rows in turns + mirrored]
