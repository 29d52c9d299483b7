from random import Random

from puzzles.kinds.drawing import Line
from tests.puzzles.kinds.four_winds.boards import KIND, board, explain_path, solution_of, starters

PUZZLE = board("3 . . / . . 1")


def with_marks(puzzle, entries, random):
    required = KIND.required_slots(puzzle)
    return (*entries[:required], *(random.randint(0, most) for most in KIND.limits(puzzle)[required:]))


def bars(entries, step=None):
    lines = [shape for shape in KIND.picture(PUZZLE, entries, step).shapes if isinstance(shape, Line)]
    return [line.points for line in lines if line.thickness == 8]


def test_no_rule_or_explanation_reads_the_marks():
    puzzle, random = starters("5")[0], Random(1)
    solution = solution_of(puzzle)
    for entries, explanation in explain_path(puzzle):
        marked = with_marks(puzzle, entries, random)
        assert KIND.explain(puzzle, solution, marked) == explanation
        assert KIND.exercise(puzzle, solution, marked).steps == KIND.exercise(puzzle, solution, entries).steps
        assert not KIND.mistakes(puzzle, solution, marked)
    solved = with_marks(puzzle, solution, random)
    assert KIND.is_solved(puzzle, solved)
    assert KIND.picture(puzzle, solved) == KIND.picture(puzzle, solution)
    assert KIND.write_grid(puzzle, solved) == KIND.write_grid(puzzle, solution)


def test_a_picture_bars_a_closed_end_and_a_closed_direction():
    lengths, marks = (0, 1, 0, 0, 0, 0, 0, 0), (0, 2, 1, 0, 0, 0, 0, 0)
    entries = lengths + marks
    _, explanation = next(explain_path(PUZZLE))
    assert bars(entries) == bars(entries, explanation.steps[0]) == [((182, 28), (182, 72)), ((28, 105), (72, 105))]


def test_a_mark_lapses_when_its_line_has_another_length():
    lengths, marks = (0, 2, 0, 0, 0, 0, 0, 0), (0, 2, 0, 0, 0, 0, 0, 0)
    assert bars(lengths + marks) == []
