import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.kinds.four_winds.puzzle import FourWinds
from puzzles.kinds.terms import Unreadable
from tests.puzzles.kinds.four_winds.boards import KIND, OBLONG, board


@st.composite
def any_clues(draw):
    rows, columns = draw(st.integers(2, 30)), draw(st.integers(2, 30))
    numbers = draw(st.dictionaries(st.integers(0, rows * columns - 1), st.integers(0, 99), min_size=1, max_size=3))
    return FourWinds(rows, columns, tuple(numbers.get(square) for square in range(rows * columns)))


def test_a_published_code_and_fingerprint_never_change():
    assert KIND.encode(board(OBLONG)) == "w198g7c4d5a4a1i4f1i6cAe8b3c0f6"
    assert KIND.fingerprint(board(OBLONG)) == "0d5564fb88a02e92"


@given(any_clues())
def test_any_board_comes_back_from_its_code(puzzle):
    assert KIND.decode(KIND.encode(puzzle)) == puzzle


@pytest.mark.parametrize(
    "code",
    ["w1", "w122", "w2221a1", "w1221a1a", "w1221aa1", "w122_05", "w122z1", "w1V21", "w1121", "w1220000", "w1221\n"],
)
def test_only_the_canonical_spelling_is_a_code(code):
    with pytest.raises(Unreadable):
        KIND.decode(code)


def test_an_oblong_board_has_eight_versions_half_of_them_on_their_side():
    versions = KIND.versions(board(OBLONG))
    assert len(set(versions)) == 8
    assert sorted((version.rows, version.columns) for version in versions) == [(8, 9)] * 4 + [(9, 8)] * 4
