import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import Unreadable
from tests.puzzles.kinds.four_winds.boards import KIND, OBLONG, board, solution_of

CELLS = [["" if field == "." else field for field in line.split()] for line in OBLONG.strip().splitlines()]


def saved(separator, rows=CELLS):
    return "\n".join(separator.join(row) for row in rows)


def read(text):
    (reading,) = read_puzzles(text)
    return reading.require_puzzle()


FORMS = {
    "commas": saved(","),
    "semicolons": saved(";"),
    "tabs": saved("\t"),
    "commas and spaces": saved(", "),
    "quoted": saved(",", [[f'"{field}"' for field in row] for row in CELLS]),
    "decimals": saved(",", [[field and f"{field}.0" for field in row] for row in CELLS]),
    "dashes, aligned": OBLONG.replace(".", " -"),
    "underscores, indented by tabs": OBLONG.replace(".", "_").replace("\n", "\n\t"),
    "double spaced": OBLONG.replace("\n", "\n\n"),
    "title and note": f"Level 8\n{OBLONG}\nFrom 12 May, page 3",
    "dated": f"2026-05-12{OBLONG}",
    "title in a spreadsheet": f"Puzzle 3,,,,,,,\n,,,,,,,\n{saved(',')}",
    "lettered columns": f"A,B,C,D,E,F,G,H\n{saved(',')}",
    "blank cells all round": saved(";", [[""] * 10, *(["", *row, ""] for row in CELLS), [""] * 10, [""] * 10]),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_a_grid_reads_the_same_however_it_was_saved(text):
    assert read(text) == board(OBLONG)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_row_of_empty_fields_is_a_row_of_the_board(separator):
    assert read(saved(separator, [["", ""], ["2", "2"], ["", ""]])) == board(". . / 2 2 / . .")


def test_blank_rows_stay_when_it_is_unclear_which_is_the_margin():
    assert read(",\n1,1\n,").rows == 3


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("2 . . 1\n. . . .\n. 3 .\n. . . 4", 3, "has 3 squares, but the board is 4 wide"),
        ("2 . .\n. . . .\n. 3 . .", 1, "has 3 squares"),
        ("Title\n2 . x\n. . 3", 2, "“x”"),
        (",,NaN\n2,,\n,,1", 1, "“NaN”"),
        ("2 . .\n. -1 .", 2, "“-1”"),
        ("2 . .\n. 1.5 .", 2, "“1.5”"),
        ("2 . .\n. 100 .", 1, "row 2, column 2"),
        ("..2\n1.\n...", 2, "has 2 squares"),
        ("2 . .\n# . 1\n. . .", 2, "“#”"),
        ("3 x x\nx x 1", 1, "“x”"),
        (". .\n. .", 1, "no numbers"),
        ("0 1\n2 0", 1, "0 is a number"),
        ("1 .\n" * 31, 1, "2 to 30"),
        ("1 . " * 100_000, 1, "too large"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_grid_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(Unreadable) as refusal:
        read(text)
    assert refusal.value.line == line
    assert cause in refusal.value.cause


@pytest.mark.parametrize("block", ["0", "+"])
def test_a_wall_logic_link_is_read_with_blocks_as_zeros(block):
    link = f"https://puzz.link/p?walllogic/8/9/m7i4j5g4g1o4l1o6iak8h3i{block}l6"
    assert KIND.read_line(link) == board(OBLONG)


def test_a_link_spells_large_numbers_in_hex():
    assert KIND.read_line("http://pzv.jp/p.html?walllogic/2/2/g-1a").clues == (None, 26, None, None)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [("2/2/1g.g", "unknown number"), ("2/2/1z", "more squares"), ("2/2/1*", "“*”"), ("31/2/1", "30"), ("2", "ROWS")],
)
def test_a_faulty_link_is_refused_with_its_cause(rest, cause):
    with pytest.raises(Unreadable) as refusal:
        KIND.read_line(f"https://puzz.link/p?walllogic/{rest}")
    assert cause in refusal.value.cause


def test_another_puzzles_link_is_left_alone():
    assert KIND.read_line("https://puzz.link/p?nurikabe/2/2/1i") is None


@pytest.mark.parametrize(
    "clues", [None, [], [1, 2], [[1, None], [None]], [[True, None], [1, None]], [["1", None]] * 2, [[-1, None]] * 2]
)
def test_faulty_json_is_refused(clues):
    with pytest.raises(Unreadable):
        KIND.from_json({"clues": clues})


def test_a_solution_is_written_as_the_way_each_line_runs():
    puzzle = board("3 . . / . . 1")
    assert KIND.solution_json(puzzle, solution_of(puzzle)) == ["#RR", "DL#"]
    assert KIND.write_grid(puzzle, solution_of(puzzle)) == "3 → →\n↓ ← 1"


@given(st.lists(st.text('012. -,;\t"|xLevel', max_size=8), max_size=5))
def test_any_text_is_a_board_or_a_clear_refusal(lines):
    for reading in read_puzzles("\n".join(lines), KINDS[KIND.slug]):
        assert reading.error or board(KIND.write_grid(reading.puzzle)) == reading.puzzle
