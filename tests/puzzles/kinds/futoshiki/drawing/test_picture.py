from puzzles.kinds.drawing import Box, Label, Line
from puzzles.kinds.teaching import Mark, Step
from tests.puzzles.kinds.futoshiki.samples import KIND, bank, blank, changed, typed

PUZZLE = typed("2 . . .\n. . . .\n. . . .\n. . . .")


def shapes_in(picture, square, sort):
    def at(shape):
        x, y = shape.points[0] if isinstance(shape, Line) else (shape.x, shape.y)
        return y // 100 * picture.width / 100 + x // 100

    return [shape for shape in picture.shapes if isinstance(shape, sort) and at(shape) == square]


def test_a_given_is_bold_and_underlined_on_grey_and_an_entry_is_green():
    picture = KIND.picture(PUZZLE, changed(blank(PUZZLE), {1: 3}))
    assert shapes_in(picture, 0, Box) == [Box(12, 12, 76, 76, 10, "given", "edge")]
    assert shapes_in(picture, 0, Label) == [Label(50, 50, "2", 44, "ink", bold=True)]
    assert len(shapes_in(picture, 0, Line)) == 1
    assert shapes_in(picture, 1, Label) == [Label(150, 50, "3", 44, "fern")]
    assert shapes_in(picture, 1, Line) == []


def test_no_part_of_a_step_is_told_by_colour_alone():
    marks = (Mark(1, 1, "candidate"), Mark(2, 1, "key"), Mark(3, 1, "struck"), Mark(4, 1, "assumed"))
    picture = KIND.picture(PUZZLE, None, Step("sign", "", (1,), marks))
    (lit,), (unlit, ring) = shapes_in(picture, 1, Box), shapes_in(picture, 2, Box)
    assert (lit.fill, unlit.fill) == ("lit", "card")
    assert lit.thickness > unlit.thickness
    assert ring.radius == ring.width / 2
    assert [line.stroke for line in shapes_in(picture, 3, Line)] == ["wrong"]
    assert shapes_in(picture, 4, Box)[0].dashed


def test_a_candidate_has_a_fixed_place_inside_its_square():
    puzzle = bank("9-hard")[0]
    square = puzzle.givens.index(0)

    def places(digits):
        picture = KIND.picture(puzzle, None, Step("sign", "", (), tuple(Mark(square, d, "candidate") for d in digits)))
        return {label.text: (label.x % 100, label.y % 100) for label in shapes_in(picture, square, Label)}

    every = places(range(1, 10))
    assert len(set(every.values())) == 9
    assert all(20 < x < 80 and 20 < y < 80 for x, y in every.values())
    assert places([6]) == {"6": every["6"]}
