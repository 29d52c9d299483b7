from pathlib import Path

import pytest

from puzzles.kinds.four_winds.puzzle import FourWinds
from puzzles.kinds.futoshiki.puzzle import checked
from puzzles.kinds.registry import KINDS
from tests.puzzles.kinds.formats.typing_out import PICTURES, TABLES, cells, joined, notes, packed, picture, read
from tests.puzzles.kinds.four_winds.boards import OBLONG, board, starters
from tests.puzzles.kinds.futoshiki.samples import KIND as FUTOSHIKI
from tests.puzzles.kinds.futoshiki.samples import bank

SAMPLE_SIZE = 2
WINDS = [board(OBLONG), *(puzzle for level in "148" for puzzle in starters(level)[:SAMPLE_SIZE])]
SIGNED = [puzzle for preset in ("4-hard", "6-easy") for puzzle in bank(preset)[:SAMPLE_SIZE]]
REFUSED = sorted((Path(__file__).parent / "refused").iterdir())
FORMS = {f"Four Winds, {name}": (write, WINDS) for name, write in TABLES.items()}
FORMS |= {f"Futoshiki, {name}": (write, SIGNED) for name, write in PICTURES.items()}

every_form = pytest.mark.parametrize(("write", "puzzles"), FORMS.values(), ids=FORMS)


def text(*lines):
    return "\n".join(lines) + "\n"


@every_form
def test_a_grid_reads_the_same_in_every_form_and_under_its_size(write, puzzles):
    for puzzle in puzzles:
        assert (read(text(*write(puzzle))), notes(text(*write(puzzle)))) == ([puzzle], "")
        for size in (f"{puzzle.rows} {puzzle.columns}", f"{puzzle.columns}x{puzzle.rows}"):
            assert read(text(size, *write(puzzle))) == [puzzle]
        if puzzle.rows == puzzle.columns:
            assert read(text(str(puzzle.rows), *write(puzzle))) == [puzzle]


@every_form
def test_grids_under_titles_are_several_puzzles(write, puzzles):
    assert read("\n".join(text("A puzzle", *write(puzzle)) for puzzle in puzzles)) == puzzles


@every_form
@pytest.mark.parametrize("slip", ["x", "?", "#", "oops", "lO", "\ufffd"])
def test_a_row_with_a_slip_at_the_top_or_the_bottom_never_gives_another_puzzle(write, puzzles, slip):
    for puzzle in puzzles[:3]:
        lines = write(puzzle)
        rows = [index for index, line in enumerate(lines) if any(map(str.isdigit, line))]
        for index in rows[:1] + rows[-1:]:
            at = next(at for at, mark in enumerate(lines[index]) if mark.isdigit())
            faulty = text(*lines[:index], lines[index][:at] + slip + lines[index][at + 1 :], *lines[index + 1 :])
            is_refused = all(isinstance(result, str) for result in read(faulty))
            # Among blank squares, a word alone on its line cannot be told from a title.
            is_bare = not lines[index].strip(" 0123456789")
            assert is_refused or (is_bare and f"Line {index + 1} was passed over" in notes(faulty)), repr(faulty)


@pytest.mark.parametrize(
    "title", ["No. 12", "Puzzle 1 - 5 x 5", "--- Easy ---", "LEVEL 8", "25/12/2026", "# 3", "不等式", "Wait for it..."]
)
def test_a_title_and_a_footer_are_passed_over_and_named(title):
    for puzzle, lines in ((WINDS[0], TABLES["spaces"](WINDS[0])), (SIGNED[0], picture(SIGNED[0]))):
        typed = text(title, *lines, "", "By Ann", "Page 2")
        assert read(typed) == [puzzle]
        assert notes(typed) == (
            f"Line 1 was passed over: “{title}”. "
            f"Lines {len(lines) + 3} to {len(lines) + 4} were passed over. They start with “By Ann”."
        )


@pytest.mark.parametrize("row", ["Row 1: 3 . . .", "3 . . . (the first row)", "three . . .", "# . . 3"])
def test_a_first_row_with_words_in_it_is_named(row):
    assert read(text(row, "3 . . .", "3 . . ."))[0].startswith("line 1: ")


@pytest.mark.parametrize("row", ["#DIV/0!,,,", "#N/A,,,", ",,,about 3", ",,,NaN"])
def test_a_sheets_faulty_first_row_is_named_even_if_the_rest_adds_up(row):
    assert read(text(row, "3,,,", "3,,,"))[0].startswith("line 1: ")


def test_words_as_wide_as_a_board_that_does_not_add_up_may_be_its_first_row():
    assert read(text("about 3,,", ",,1", ",2,"))[0].startswith("line 1: “about 3” may be a faulty row")


def test_a_size_that_is_not_the_boards_is_named():
    assert read(text("4x4", "3 . .", ". . 1")) == [
        "line 1: this line gives the size as 4×4, but the board is 3 wide and 2 high"
    ]


@pytest.mark.parametrize("typed", ["2 2\n. .\n. .", "2,,\n,,2\n2,,", "2\n  2\n2"])
def test_a_first_row_that_looks_like_a_size_is_a_row(typed):
    assert read(typed)[0].rows == 3


@pytest.mark.parametrize("form", ["spaces", "commas", "packed dots", "packed blanks", "boxed", "markdown"])
def test_grids_parted_by_blank_lines_are_several_puzzles(form):
    assert read("\n".join(text(*TABLES[form](puzzle)) for puzzle in WINDS * 8)) == WINDS * 8


@pytest.mark.parametrize("between", [["# The second"], [",,,,"], ["Second"], ["", "5 5", ""]])
def test_two_grids_of_one_width_are_not_one_board(between):
    one, other = starters("1")[:2]
    assert read(text(*TABLES["commas"](one), *between, *TABLES["commas"](other))) == [one, other]


def test_a_lone_digit_above_blank_squares_is_a_row_and_not_the_size():
    (puzzle,) = read(text("      4", "    ^  ", "  1 3  ", "  ^ v  ", "    1  ", "    ^ v", " >    1"))
    assert puzzle.givens[:4] == (0, 0, 0, 4)


def test_double_spaced_grids_are_parted_by_a_wider_gap():
    assert read("\n".join(text(*TABLES["spaces"](puzzle)) for puzzle in WINDS[1:3]).replace("\n", "\n\n")) == WINDS[1:3]


def test_a_miscopied_grid_among_several_stays_apart():
    assert read("3 . .\n. . 1\n\n3 . .\n. . 2") == [board("3 . . / . . 1"), board("3 . . / . . 2")]
    assert "line 3: a blank line parts the rows" in read("3 . .\n. . 2\n\n3 . .\n. . 2")[0]


def test_dropped_edges_are_told():
    typed = ",,,\n3,,,\n,,1,"
    assert read(typed) == [board("3 . . / . . 1")]
    assert "edge were dropped" in notes(typed)
    assert "3 wide and 2 high, on lines 2 to 3" in notes(typed)


def test_a_stated_size_settles_which_edges_are_the_boards():
    assert read("3x4\n,,,,,\n2,2,2,2,,\n,,,,,") == [board(". . . . / 2 2 2 2 / . . . .")]


def test_labels_around_a_sheet_are_passed_over():
    rows = [["", *"01234567"], *([str(number), *row] for number, row in enumerate(cells(WINDS[0], "")))]
    assert read(text(*joined(rows, ","))) == WINDS[:1]
    assert "label" in notes(text(*joined(rows, ",")))


def test_rows_whose_ends_were_trimmed_are_read_rightly_or_called_doubtful():
    outcomes = []
    for puzzle in WINDS:
        for lines in (packed(puzzle, " "), TABLES["tabs"](puzzle), TABLES["commas"](puzzle)):
            (result,) = read(text(*(line.rstrip(" \t,") for line in lines)))
            assert result == puzzle or isinstance(result, str)
            outcomes.append(result == puzzle)
    assert outcomes.count(True) > 0.9 * len(outcomes)


def test_letters_are_numbers_in_a_packed_grid_even_where_they_look_like_signs():
    puzzle = FourWinds(2, 11, (10, *[None] * 20, 10))
    assert read(text(*packed(puzzle, "."))) == read(text(*packed(puzzle, " "))) == [puzzle]


@pytest.mark.parametrize(
    "typed", ["1 . .\n. 2 .\n. . 1", "1,,\n,2,\n,,1", "1..\n.2.\n..1", "3\n|1| | |\n| |2| |\n| | |1|"]
)
def test_a_square_of_digits_that_does_not_add_up_is_futoshiki_and_says_why(typed):
    assert read(typed) == read(typed, FUTOSHIKI) == [checked(3, [1, 0, 0, 0, 2, 0, 0, 0, 1], [])]
    assert "as Four Winds the numbers add up to 4, but there are 6 empty squares" in notes(typed)
    assert read(typed, KINDS["four-winds"])[0].kind == "four-winds"


@pytest.mark.parametrize("typed", ["1 . .\n. 0 .\n. . 1", "1 . .\n. 4 .\n. . 3", "1 . . .\n. 2 . .\n. . 1 ."])
def test_any_other_grid_with_no_sign_is_four_winds(typed):
    assert read(typed)[0].kind == "four-winds"


def test_signs_may_stand_in_the_walls_of_a_ruled_board():
    rule = "+---+---+---+"
    typed = text(rule, "| . < 2 | . |", rule, "| . | . | . |", "+-^-+---+---+", "| . | . | . |", rule)
    assert read(typed) == [checked(3, [0, 2, *[0] * 7], [(0, 1), (3, 6)])]


def large_picture(size, first_row):
    return text(first_row + " ." * (size - 3), *["", " ".join("." * size)] * (size - 1))


@pytest.mark.parametrize(("size", "first_row"), [(10, "0<. 3"), (12, "A<. 3"), (12, ".<B .")])
def test_unequals_text_of_a_large_board_is_refused_since_its_numbers_are_shifted(size, first_row):
    assert "line 1: from 10×10, Unequal’s copied text writes 1 as 0" in read(large_picture(size, first_row))[0]


def test_a_large_picture_that_might_be_shifted_says_so():
    assert "one too small" in notes(large_picture(10, "1<. 3"))
    assert not notes(large_picture(10, "1<. 3").replace(".", "0"))
    assert read(large_picture(9, "0<. 3"))[0].size == 9


@pytest.mark.parametrize("kind", [None, *KINDS.values()], ids=["any", *KINDS])
@pytest.mark.parametrize("file", REFUSED, ids=lambda file: file.stem)
def test_a_layout_that_is_not_read_is_refused_as_that(file, kind):
    (message,) = read(file.read_text(encoding="utf-8"), kind)
    assert "no form of puzzle" in message


def test_packed_signs_never_pass_for_a_picture():
    for puzzle in SIGNED:
        lines = [line[::2].replace(" ", ".") if y % 2 else line for y, line in enumerate(picture(puzzle, "0"))]
        assert "no form of puzzle" in read(text(*lines))[0]
