from importlib.resources import files

import pytest

from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import KINDS

FUTOSHIKI, FOUR_WINDS = KINDS["futoshiki"], KINDS["four-winds"]


def read_back(line):
    (reading,) = read_puzzles(line)
    return reading.puzzle


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_version_of_every_preset_reads_back(kind):
    for preset in kind.presets:
        code = (files("puzzles") / "starter" / kind.slug / f"{preset}.txt").read_text().split()[0]
        for puzzle in kind.versions(kind.decode(code)):
            assert read_back(kind.write_line(puzzle)) == puzzle


def test_a_game_id_is_written_as_unequal_writes_it():
    game_id = "3:0R,2,0D,0,0URDL,0,0,0,1,"
    assert FUTOSHIKI.write_line(read_back(game_id)) == game_id


def test_a_link_holds_zeros_large_numbers_and_long_gaps_on_an_oblong_board():
    puzzle = FOUR_WINDS.from_json(
        {"clues": [[0, 15, 15, 16] + [None] * 16, [None] * 20, [None] * 4 + [99] + [None] * 15]}
    )
    assert FOUR_WINDS.write_line(puzzle) == "https://puzz.link/p?walllogic/20/3/0ff-10zz-63u"
    assert read_back(FOUR_WINDS.write_line(puzzle)) == puzzle
