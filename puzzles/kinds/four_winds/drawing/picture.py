"""The board as shapes. A step's mark has a slot for its value: that line covers, might cover or misses the square."""

from collections.abc import Iterator
from dataclasses import replace

from puzzles.kinds.drawing import TILE, Box, Colour, Label, Line, Picture, Shape
from puzzles.kinds.four_winds.drawing.colours import colours
from puzzles.kinds.four_winds.puzzle import (
    WINDS,
    FourWinds,
    closed_lines,
    is_solved,
    lengths,
    number_of,
    spent,
    wind_of,
)
from puzzles.kinds.teaching import Mark, Step
from puzzles.kinds.terms import Entries

NUMBER_RADIUS, END_RADIUS, DOT_RADIUS = 35, 12, 9
LINE_THICKNESS, PENCIL_THICKNESS = 12, 7
BARRIER = 30
CAP, CAP_THICKNESS = 22, 8
CAP_PAST_A_LINE, CAP_PAST_A_NUMBER = 32, 55

Point = tuple[float, float]


def picture(puzzle: FourWinds, entries: Entries | None = None, step: Step | None = None) -> Picture:
    entries = entries or (0,) * len(puzzle.rays)
    inks = [f"wind-{colour}" for colour in colours(puzzle)]
    lit, marks = (step.lit, step.marks) if step else ((), ())
    board = Box(0, 0, puzzle.columns * TILE, puzzle.rows * TILE, fill="card")
    shapes: list[Shape] = [board, *(replace(_tile(puzzle, square), fill="lit") for square in lit), *_grid(puzzle)]
    shapes.append(replace(board, x=1, y=1, width=board.width - 2, height=board.height - 2, fill=None, stroke="edge"))
    for slot, length in enumerate(lengths(puzzle, entries)):
        if length:
            shapes += _line(puzzle, slot, puzzle.rays[slot][length - 1], inks[number_of(slot)])
    if not is_solved(puzzle, entries):
        shapes += (_cap(puzzle, slot, entries[slot], inks[number_of(slot)]) for slot in closed_lines(puzzle, entries))
    for mark in marks:
        shapes += _mark(puzzle, mark, inks[number_of(mark.value)])
    for number, ink in enumerate(inks):
        shapes += _number(puzzle, number, ink, complete=spent(entries, number) == puzzle.counts[number])
    return Picture(board.width, board.height, tuple(shapes))


def _centre(puzzle: FourWinds, square: int) -> Point:
    row, column = divmod(square, puzzle.columns)
    return (column + 0.5) * TILE, (row + 0.5) * TILE


def _tile(puzzle: FourWinds, square: int, inset: float = 0) -> Box:
    x, y = _centre(puzzle, square)
    half = TILE / 2 - inset
    return Box(x - half, y - half, 2 * half, 2 * half)


def _disc(puzzle: FourWinds, square: int, radius: float, fill: Colour) -> Box:
    return replace(_tile(puzzle, square, TILE / 2 - radius), radius=radius, fill=fill)


def _grid(puzzle: FourWinds) -> Iterator[Shape]:
    width, height = puzzle.columns * TILE, puzzle.rows * TILE
    yield from (Line(((0, y), (width, y)), "grid", 2) for y in range(TILE, height, TILE))
    yield from (Line(((x, 0), (x, height)), "grid", 2) for x in range(TILE, width, TILE))


def _course(puzzle: FourWinds, slot: int, end: int) -> tuple[Point, Point]:
    return _centre(puzzle, puzzle.numbers[number_of(slot)]), _centre(puzzle, end)


def _line(puzzle: FourWinds, slot: int, end: int, ink: Colour) -> list[Shape]:
    return [Line(_course(puzzle, slot, end), ink, LINE_THICKNESS), _disc(puzzle, end, END_RADIUS, ink)]


def _cap(puzzle: FourWinds, slot: int, length: int, ink: Colour) -> Line:
    """The player's mark on a closed line. It is smaller than a step's barrier."""
    if length:
        return _bar(puzzle, puzzle.rays[slot][length - 1], slot, CAP_PAST_A_LINE, CAP, ink, CAP_THICKNESS)
    return _bar(puzzle, puzzle.numbers[number_of(slot)], slot, CAP_PAST_A_NUMBER, CAP, ink, CAP_THICKNESS)


def _number(puzzle: FourWinds, number: int, ink: Colour, complete: bool) -> list[Shape]:
    square = puzzle.numbers[number]
    disc = replace(_disc(puzzle, square, NUMBER_RADIUS, ink if complete else "card"), stroke=ink, thickness=6)
    return [disc, Label(*_centre(puzzle, square), str(puzzle.counts[number]), 40, "card" if complete else "ink", True)]


def _mark(puzzle: FourWinds, mark: Mark, ink: Colour) -> list[Shape]:
    match mark.role:
        case "key":
            return [replace(_tile(puzzle, mark.square, 4), radius=10, stroke="ink", thickness=5)]
        case "candidate":
            return [replace(_disc(puzzle, mark.square, DOT_RADIUS, "card"), stroke=ink, thickness=4)]
        case "struck":
            return [_barrier(puzzle, mark, ink)]
    course = Line(_course(puzzle, mark.value, mark.square), ink, PENCIL_THICKNESS, dashed=mark.role == "assumed")
    return [course, replace(_disc(puzzle, mark.square, END_RADIUS, "card"), stroke=ink, thickness=PENCIL_THICKNESS)]


def _barrier(puzzle: FourWinds, mark: Mark, ink: Colour) -> Line:
    """Across the side by which the line would enter the square."""
    return _bar(puzzle, mark.square, mark.value, -TILE / 2, BARRIER, ink, LINE_THICKNESS)


def _bar(puzzle: FourWinds, square: int, slot: int, ahead: float, half: float, ink: Colour, thickness: float) -> Line:
    """Across a line's way, so far ahead of the square's centre."""
    (x, y), (down, across) = _centre(puzzle, square), WINDS[wind_of(slot)]
    x, y = x + across * ahead, y + down * ahead
    return Line(((x - down * half, y - across * half), (x + down * half, y + across * half)), ink, thickness)
