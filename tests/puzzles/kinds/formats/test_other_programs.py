from urllib.parse import quote

import pytest

from puzzles.kinds.reading import read_puzzles
from tests.puzzles.kinds.formats.typing_out import notes, read
from tests.puzzles.kinds.four_winds.boards import board

UNEQUAL = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :7:Unequal
PARAMS  :3:3dk
CPARAMS :3:3dk
DESC    :20:0,2L,0,0,0,0,0U,0,0,
NSTATES :1:2
STATEPOS:1:2
MOVE    :6:R0,0,1
"""
PZPRV3 = "pzprv3\nwalllogic\n2\n4\n# 3 . . \n# . . 1 \n. . 4 4 \n. 2 . - \n"
(SIGNED,) = read("3:0,2L,0,0,0,0,0U,0,0")
WALLS = board("0 3 . . / 0 . . 1")


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        (UNEQUAL, SIGNED),
        (UNEQUAL.replace("\nPARAMS  :3:3dk", "\nPARAMS  :3:7dk"), SIGNED),
        (UNEQUAL.replace("CPARAMS :3:3dk\n", ""), SIGNED),
        (UNEQUAL + "MOVE    :6:R0,0,1\n" * 500, SIGNED),
        (PZPRV3, WALLS),
        (PZPRV3.replace("v3", "v3.1") + 'history:{\n "type": "pzpr"\n}\n', WALLS),
    ],
    ids=range(6),
)
def test_a_saved_game_gives_its_clues_and_says_so(text, puzzle):
    assert read(text) == read(f"\ufeffMine\n```\n{text}```".replace("\n", "\r\n")) == [puzzle]
    assert "Only the clues" in notes(text)


def test_saved_games_may_follow_one_another():
    readings = read_puzzles(f"{UNEQUAL}\n{PZPRV3}")
    assert [(reading.line, reading.puzzle) for reading in readings] == [(1, SIGNED), (11, WALLS)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (UNEQUAL.replace("Unequal", "Towers"), "line 3: this is a saved game of “Towers”"),
        (UNEQUAL.replace("3dk", "3adk"), "Adjacent"),
        (UNEQUAL.replace("DESC", "SEED"), "no DESC line"),
        (UNEQUAL.replace("0,0,\n", "\n"), "line 6: a 3×3 game ID has 9 squares"),
        (f"{UNEQUAL}w1233d1", "line 10: this line is no part"),
        (f"w1233d1\n{UNEQUAL}", "line 1: this is no part"),
        (PZPRV3.replace("walllogic", "nurikabe"), "line 2: this pzprv3 file holds “nurikabe”"),
        (PZPRV3.replace("3 .", "- ."), "line 5: this row has an unknown number"),
        (PZPRV3.replace("3 .", "3"), "line 5: this row has 3 squares"),
        (PZPRV3.replace("# 3 . . \n", "").replace("-", "."), "lacks a row"),
        (PZPRV3.replace("\n4\n", "\n40\n"), "2 to 30"),
        (f"{PZPRV3}w1233d1", "line 9: this line is no part"),
        ("pzprv3\nwalllogic", "cut short"),
    ],
    ids=range(13),
)
def test_a_faulty_saved_game_is_refused_with_its_cause(text, message):
    assert message in read(text)[0]


@pytest.mark.parametrize("name", ["walllogic", "walllogic_edit", "walllogic_play/v:", "type=player&walllogic"])
def test_a_wall_logic_link_may_be_written_in_many_ways(name):
    link = f"https://puzz.link/p?{name}/4/2/+3h+h1"
    assert read(link) == read(quote(link, safe="")) == read(f"See {link}.") == [WALLS]


def test_an_unknown_number_at_the_end_of_a_link_is_no_full_stop():
    assert "unknown number" in read("https://puzz.link/p?walllogic/3/2/3j.")[0]


def test_only_a_wall_logic_puzzle_is_said_to_have_other_rules():
    texts = (PZPRV3, "https://puzz.link/p?walllogic/3/2/3j1", "w1233d1", UNEQUAL)
    assert ["rules differ" in next(read_puzzles(text)).no_solution_note for text in texts] == [True, True, False, False]
