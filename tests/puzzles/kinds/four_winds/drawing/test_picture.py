from puzzles.kinds.drawing import Box, Label, Line
from tests.cases import CASES
from tests.puzzles.kinds.four_winds.boards import KIND, board, drawn, explain_path

PUZZLE = board("3 . . / . . 1")


def of_type(picture, shape):
    return [found for found in picture.shapes if isinstance(found, shape)]


def test_a_line_runs_from_its_numbers_centre_in_its_colour():
    picture = KIND.picture(PUZZLE, drawn(PUZZLE, (0, 0, "R", 2)))
    (line,) = (line for line in of_type(picture, Line) if line.stroke != "grid")
    assert (picture.width, picture.height) == (300, 200)
    assert (line.points, line.stroke) == (((50, 50), (250, 50)), "wind-0")


def test_only_a_complete_number_is_solid():
    picture = KIND.picture(PUZZLE, drawn(PUZZLE, (0, 0, "R", 2), (1, 2, "L", 1)))
    assert {label.text: label.fill for label in of_type(picture, Label)} == {"3": "ink", "1": "card"}


def test_a_step_lights_its_squares_and_pencils_its_line():
    _, explanation = next(explain_path(PUZZLE))
    (step,) = explanation.steps
    picture = KIND.picture(PUZZLE, step=step)
    lit = [box.y // 100 * 3 + box.x // 100 for box in of_type(picture, Box) if box.fill == "lit"]
    assert lit == list(step.lit)
    assert [line.stroke for line in of_type(picture, Line) if line.stroke != "grid"] == ["wind-0"]


def test_a_board_in_words_gives_each_numbers_lines():
    cases = CASES["four-winds"]
    entries = (0, 0, 1, 2, *cases.blank[4:])
    assert cases.kind.describe(cases.puzzle, entries) == [
        "The 6 in row 1, column 5 covers 1 square down and 2 squares to the left."
    ]
