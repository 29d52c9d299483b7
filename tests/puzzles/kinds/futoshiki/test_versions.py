import re

import pytest
from django.template.loader import render_to_string

from puzzles.kinds.drawing import TILE, Line
from tests.puzzles.kinds.futoshiki.samples import KIND, bank, solution_of

PUZZLE = bank("6-medium")[0]
STEPS = {"above": -6, "below": 6, "to the left": -1, "to the right": 1}
every_version = pytest.mark.parametrize("version", KIND.versions(PUZZLE), ids=range(16))


def digits_of(puzzle):
    return puzzle.digits(solution_of(puzzle))


def test_the_versions_solutions_are_the_turns_mirrors_and_flips_of_one():
    rows, expected = KIND.solution_json(PUZZLE, solution_of(PUZZLE)), set()
    for _ in range(4):
        rows = list(zip(*reversed(rows), strict=True))
        for mirrored in (rows, rows[::-1]):
            flat = [digit for row in mirrored for digit in row]
            expected |= {tuple(flat), tuple(7 - digit for digit in flat)}
    assert len(expected) == 16
    assert {digits_of(version) for version in KIND.versions(PUZZLE)} == expected


def test_versions_share_a_fingerprint_but_not_a_code():
    versions = KIND.versions(PUZZLE)
    assert len({KIND.encode(version) for version in versions}) == 16
    assert {KIND.fingerprint(version) for version in versions} == {KIND.fingerprint(PUZZLE)}


def signs_in_a_picture(puzzle):
    return [shape.points for shape in KIND.picture(puzzle).shapes if isinstance(shape, Line) and len(shape.points) == 3]


def signs_on_a_page(puzzle):
    page = render_to_string("kinds/futoshiki/board.html", {"layout": KIND.layout(puzzle)})
    paths = [list(map(float, path.split())) for path in re.findall('<path d="M(.*?)"', page)]
    return [list(zip(path[::2], path[1::2], strict=True)) for path in paths]


@every_version
@pytest.mark.parametrize("draw", [signs_in_a_picture, signs_on_a_page])
def test_a_drawn_sign_points_at_the_smaller_digit(version, draw):
    digits = digits_of(version)

    def digit_at(x, y):
        return digits[int(y // TILE) * 6 + int(x // TILE)]

    chevrons = draw(version)
    assert len(chevrons) == len(version.less)
    for arm, point, other_arm in chevrons:
        assert digit_at(*point) < digit_at(*arm) == digit_at(*other_arm)


@every_version
def test_a_spoken_sign_agrees_with_the_solution(version):
    digits, spoken = digits_of(version), []
    for square in (square for row in KIND.layout(version)["grid"] for square in row):
        index = square.number
        assert (square.row - 1, square.column - 1, square.given) == (*divmod(index, 6), version.givens[index])
        phrases = re.findall(r"(less|greater) than the square ([a-z ]+)", square.signs)
        spoken += [(index, relation, STEPS[side]) for relation, side in phrases]
    assert len(spoken) == 2 * len(version.less)
    for index, relation, step in spoken:
        assert (digits[index] < digits[index + step]) == (relation == "less")


def test_a_note_goes_wherever_its_digit_goes():
    for version in range(16):
        (square, digit), notes = KIND.move_in_version(PUZZLE, version, ((2, 2), (36 + 2, 0b10)))
        assert notes == (36 + square, 1 << digit - 1)
