import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.kinds.futoshiki.puzzle import checked
from puzzles.kinds.reading import read_puzzles
from tests.puzzles.kinds.futoshiki.samples import KIND, any_clues, bank

INPUTS = Path(__file__).parent / "inputs"
PUZZLE = checked(5, [0] * 5 + [4] + [0] * 14 + [3, 4, 0, 0, 0], [(11, 12), (18, 17), (13, 8), (18, 19), (2, 7), (8, 9)])
PICTURE = (INPUTS / "futoshiki-picture.txt").read_text()


def read(text, kind=None):
    (reading,) = read_puzzles(text, kind)
    return reading.puzzle or str(reading.error)


def respaced(puzzle, pitch, empty):
    """Typed with the columns `pitch` apart."""
    lines = []
    for line in KIND.write_grid(puzzle).replace(".", empty).split("\n"):
        line = line.ljust(4 * puzzle.size)
        cells = [line[at] + line[at + 2].center(pitch - 1) for at in range(0, 4 * puzzle.size, 4)]
        lines.append("".join(cells)[: 1 - pitch])
    return "\n".join(lines)


@pytest.mark.parametrize("file", sorted(INPUTS.iterdir()), ids=lambda file: file.name)
def test_every_form_gives_the_same_puzzle(file):
    assert read(file.read_bytes().decode()) == PUZZLE


@given(any_clues())
def test_a_written_board_and_its_json_read_back(puzzle):
    assert read(KIND.write_grid(puzzle), KIND) == puzzle
    assert read(json.dumps(KIND.to_json(puzzle), indent=2), KIND) == puzzle


@pytest.mark.parametrize("pitch", [2, 3, 4, 5])
@pytest.mark.parametrize("empty", ".0_· ")
def test_columns_may_stand_two_to_five_apart_with_any_empty_square(pitch, empty):
    for preset in ("4-hard", "5-medium", "9-easy"):
        for puzzle in bank(preset)[:4]:
            assert read(respaced(puzzle, pitch, empty)) == puzzle


def test_blank_squares_with_their_spaces_trimmed_are_read_rightly_or_called_doubtful():
    outcomes = set()
    for puzzle in bank("4-hard")[:40] + bank("6-hard")[:20]:
        result = read("\n".join(line.rstrip() for line in respaced(puzzle, 4, " ").split("\n")) + "\n")
        assert result == puzzle or "type a dot in each empty square" in result
        outcomes.add(result == puzzle)
    assert True in outcomes


@pytest.mark.parametrize(
    "text",
    [
        PICTURE.replace("\n\n", "\n"),
        PICTURE.replace("\n", "\n\n"),
        PICTURE.replace("\n", "  \r\n"),
        PICTURE.replace(".", "-").replace("v", "V"),
        PICTURE.replace(" ", "\xa0"),
        f"Futoshiki\n2026-12-25\n=========\n{PICTURE}\nSolution on page 12",
        f"```\n{PICTURE}```",
        *(
            "\n".join(split.join(c.strip() for c in line.ljust(9)) for line in PICTURE.splitlines())
            for split in (*",;\t", ", ")
        ),
    ],
)
def test_a_picture_may_be_typed_or_saved_loosely(text):
    assert read(text) == PUZZLE


def test_a_game_id_may_skip_empty_squares_or_be_escaped_in_a_link():
    assert read("5:e4,a0U,0D,0L,b0L,d0R,a0L,3,4,b0") == PUZZLE
    assert read("https://example.org/unequal.html#5%3Ae4%2Ca0U,0D,0L,b0L,d0R,a0L,3,4,b0") == PUZZLE


def as_json(**changes):
    return json.dumps({"kind": "futoshiki", **KIND.to_json(PUZZLE), **changes})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PICTURE.replace("3", "7"), "line 9: there is a 7, but a 5×5 board takes 1 to 5"),
        (PICTURE.replace("3", "x"), "line 9: “x” is neither a digit, a sign nor an empty square"),
        (PICTURE.replace("3 4 . . .", "3 4 . ."), "line 9: row 5 has 4 squares, but the board has 5 rows"),
        (PICTURE.replace("    ^", "   ^"), "line 2: the “^” at character 4 does not line up"),
        (PICTURE.replace("\n\n", "\nand then\n", 1), "line 6: there are words inside the board"),
        (f"{PICTURE}\n{PICTURE}", "put a title above each of several pictures"),
        (".<.\n\n. .", "line 1: Futoshiki goes from 3×3 to 16×16, and this is 2×2"),
        ((".<" * 16 + ".\n\n") * 17, "to 16×16, and this is 17×17"),
        (".<.\n" * 5000, "16×16 for Futoshiki"),
        ("4a:0R,0L,n1,", "Adjacent"),
        ("5dk#482913", "random seed"),
        ("17:" + "0," * 289, "to 16×16"),
        ("3:0,0,0", "a 3×3 game ID has 9 squares, and this one has 3"),
        ("3:0U,g0,", "the sign U of row 1, column 1 points off the board"),
        ("3:0R,0L,f0", "two opposite signs stand between row 1, column 1 and row 1, column 2"),
        ("3:0,0X,f0", "square 2 of the game ID is “0X”"),
        ("3:4,g0", "row 1, column 1 holds 4"),
        (as_json(givens=None), '"givens" must be a list of rows'),
        (as_json(givens=[[1, 2, 3], [None], [0, 0, 0]]), 'row 2 of "givens" has 1 squares'),
        (as_json(givens=[[True, 2, 3]] * 3), "must be a whole number or null"),
        (as_json(less=None), '"less" must be a list'),
        (as_json(less=[[[0, 4], [0, 5]]]), 'sign 1 of "less" must be two [row, column] pairs'),
        (as_json(less=[[[0, 4], [1, 0]]]), "a sign joins row 1, column 5 to row 2, column 1, not its neighbour"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_puzzle_is_refused_with_its_cause(text, message):
    assert message in read(text)


@settings(max_examples=200)
@given(st.text(" .04<>^v\n\t", max_size=60) | st.text("04abURDL,", max_size=30).map("3:0,{}".format))
def test_any_scribble_is_a_puzzle_or_a_refusal(text):
    for reading in read_puzzles(text, KIND):
        assert reading.error or KIND.decode(KIND.encode(reading.puzzle)) == reading.puzzle
