import pytest
from hypothesis import given

from puzzles.kinds.futoshiki.puzzle import checked, gaps
from puzzles.kinds.terms import Unreadable
from tests.puzzles.kinds.futoshiki.samples import KIND, any_clues, bank, typed


@given(any_clues())
def test_a_code_holds_every_clue(puzzle):
    code = KIND.encode(puzzle)
    assert code.isalnum()
    assert KIND.decode(code) == puzzle


@given(any_clues())
def test_the_quick_way_to_the_least_code_finds_the_least(puzzle):
    assert KIND.least_code(puzzle) == min(map(KIND.encode, KIND.versions(puzzle)))


def test_the_fullest_board_has_a_code():
    puzzle = checked(16, [16] * 256, [(second, first) for first, second in gaps(16)])
    assert KIND.decode(KIND.encode(puzzle)) == puzzle


def test_codes_and_fingerprints_never_change():
    puzzle = typed(". < .   .   .\n^   v\n.   .   .   .\n\n.   . < 1   .\n\n.   .   .   .")
    assert KIND.encode(puzzle) == "f14STy0RtP7t5T"
    assert KIND.fingerprint(puzzle) == "8de8108f8028d288"


def test_a_code_that_is_cut_short_is_refused():
    code = KIND.encode(bank("9-hard")[0])
    for length in range(2, len(code)):
        with pytest.raises(Unreadable, match="damaged or cut short"):
            KIND.decode(code[:length])


@pytest.mark.parametrize("code", ["f1", "f12aa", "f1haa", "f14é1", "f14" + "a" * 1_000_000], ids=len)
def test_nonsense_is_refused(code):
    with pytest.raises(Unreadable, match="damaged"):
        KIND.decode(code)


def test_a_code_of_a_later_version_is_refused_as_such():
    with pytest.raises(Unreadable, match="this version knows"):
        KIND.decode("f24STy0RtP7t5T")
