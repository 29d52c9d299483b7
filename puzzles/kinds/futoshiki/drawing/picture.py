"""The board as shapes. A mark's value is a digit."""

from collections import defaultdict
from collections.abc import Iterator
from math import isqrt

from puzzles.kinds.drawing import TILE, Box, Label, Line, Picture, Shape
from puzzles.kinds.futoshiki.puzzle import Futoshiki, Sign
from puzzles.kinds.teaching import Mark, Step
from puzzles.kinds.terms import Entries

SIDE = 76
DIGIT_SIZE = 44
PLACES_FOR_NOTES = 9
WHOLE_SQUARE = ("placed", "assumed")


def picture(puzzle: Futoshiki, entries: Entries | None, step: Step | None) -> Picture:
    lit = set(step.lit if step else ())
    marks = defaultdict(list)
    for mark in step.marks if step else ():
        marks[mark.square].append(mark)
    notes = entries[len(puzzle.squares) :] if entries and step else ()
    # Beside the player's notes, every digit keeps the place that it has on the board.
    places = max(puzzle.size, PLACES_FOR_NOTES) if any(notes) else puzzle.size
    shapes: list[Shape] = []
    for square, digit in enumerate(puzzle.digits(entries)):
        x, y = _centre(puzzle.size, square)
        shapes.append(_box(x, y, bool(puzzle.givens[square]), square in lit, marks[square]))
        if digit:
            shapes += _digit(x, y, digit, bool(puzzle.givens[square]))
        else:
            shapes += _marks(x, y, places, _with_notes(marks[square], square, notes[square] if notes else 0))
    shapes += [chevron(puzzle.size, sign) for sign in puzzle.less]
    return Picture(puzzle.size * TILE, puzzle.size * TILE, tuple(shapes))


def _with_notes(marks: list[Mark], square: int, notes: int) -> list[Mark]:
    """The player's notes stay in view, except where the step pencils in its own account of the square."""
    if not notes or len(marks) > 1:
        return marks
    digits = (digit for digit in range(1, notes.bit_length() + 1) if notes >> digit - 1 & 1)
    return marks + [Mark(square, digit, "candidate") for digit in digits if all(digit != mark.value for mark in marks)]


def _centre(size: int, square: int) -> tuple[float, float]:
    return (square % size + 0.5) * TILE, (square // size + 0.5) * TILE


def _box(x: float, y: float, given: bool, lit: bool, marks: list[Mark]) -> Box:
    """A lit square also has a heavier edge, and a supposed digit a dashed one, so that neither rests on colour."""
    fill = "lit" if lit else "given" if given else "card"
    stroke, thickness = ("ink", 3.5) if lit else ("edge", 2)
    supposed = any(mark.role == "assumed" for mark in marks)
    return Box(x - SIDE / 2, y - SIDE / 2, SIDE, SIDE, 10, fill, stroke, thickness, dashed=supposed)


def _digit(x: float, y: float, digit: int, given: bool) -> Iterator[Shape]:
    yield Label(x, y, str(digit), DIGIT_SIZE, "ink" if given else "fern", bold=given)
    if given:
        reach = 12 * len(str(digit))
        yield Line(((x - reach, y + 24), (x + reach, y + 24)), "ink", 3)


def _marks(x: float, y: float, size: int, marks: list[Mark]) -> Iterator[Shape]:
    if whole := next((mark for mark in marks if mark.role in WHOLE_SQUARE), None):
        placed = whole.role == "placed"
        yield Label(x, y, str(whole.value), DIGIT_SIZE, "fern" if placed else "soft", bold=placed)
        return
    across = isqrt(size - 1) + 1
    down = -(-size // across)
    pitch = (SIDE - 6) / across
    for mark in marks:
        row, column = divmod(mark.value - 1, across)
        left, top = x - (across - 1) * pitch / 2, y - (down - 1) * pitch / 2
        yield from _candidate(left + column * pitch, top + row * pitch, pitch / 2, mark)


def _candidate(x: float, y: float, radius: float, mark: Mark) -> Iterator[Shape]:
    text, size = str(mark.value), radius * (1.8 if mark.value < 10 else 1.4)
    if mark.role == "key":
        yield Box(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill="fern")
        yield Label(x, y, text, size, "card", bold=True)
    elif mark.role == "struck":
        reach = radius * 0.7
        yield Label(x, y, text, size, "wrong")
        yield Line(((x - reach, y + reach), (x + reach, y - reach)), "wrong", 2)
    else:
        yield Label(x, y, text, size)


def chevron(size: int, sign: Sign) -> Line:
    """Its point faces the smaller square."""
    (small_x, small_y), (large_x, large_y) = _centre(size, sign[0]), _centre(size, sign[1])
    x, y = (small_x + large_x) / 2, (small_y + large_y) / 2
    east, south = (large_x - small_x) / TILE, (large_y - small_y) / TILE
    arms = [(x + 5.5 * east + spread * south, y + 5.5 * south + spread * east) for spread in (-12, 12)]
    return Line((arms[0], (x - 5.5 * east, y - 5.5 * south), arms[1]), "ink", 4.5)
