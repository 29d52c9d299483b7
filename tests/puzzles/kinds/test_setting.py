"""The setter's searches, on seeded boards, held to the prover and to trying every case."""

from dataclasses import replace
from itertools import count, product
from random import Random

import pytest

from benchmarks.finishing import board, clues_of
from puzzles.kinds.four_winds.puzzle import covering
from puzzles.kinds.registry import KINDS, kind_of
from puzzles.kinds.setting import CannotFinish, Sketch
from puzzles.kinds.terms import TooHard, Unreadable

FUTOSHIKI, WINDS = KINDS["futoshiki"], KINDS["four-winds"]
LEVELS = [(slug, level) for slug, kind in KINDS.items() for level in kind.levels]
CROSS = [[2, None, None], [None, None, None], [None, None, None]]


def no_hurry():
    pass


def time_for(steps):
    taken = count()

    def check_time():
        if next(taken) >= steps:
            raise TooHard

    return check_time


def finish(puzzle, level, random, drawn=(), check_time=no_hurry):
    return kind_of(puzzle).setter_tools.finish(Sketch(puzzle, drawn), level, random, check_time)


def solutions(puzzle):
    return kind_of(puzzle).prove(puzzle).solutions


def whole(slug, side, random):
    return finish(board(slug, side, []), KINDS[slug].levels[0], random)


def every_layout(puzzle, chosen=()):
    """All the solutions of a Four Winds, with no solver."""
    number = len(chosen) // 4
    if number == len(puzzle.numbers):
        yield chosen
        return
    for lengths in product(*(range(len(ray) + 1) for ray in puzzle.rays[4 * number : 4 * number + 4])):
        more = (*chosen, *lengths)
        squares = [square for ray, length in zip(puzzle.rays, more, strict=False) for square in ray[:length]]
        if sum(lengths) == puzzle.counts[number] and len(set(squares)) == len(squares):
            yield from every_layout(puzzle, more)


@pytest.mark.parametrize(("slug", "level"), LEVELS)
@pytest.mark.parametrize("side", [3, 5, 7])
def test_finishing_keeps_every_clue_and_leaves_one_solution_within_the_level(slug, level, side):
    kind, random = KINDS[slug], Random(f"{slug} {level} {side}")
    clues = clues_of(whole(slug, side, random))
    for kept in ([], random.sample(clues, len(clues) // 2), random.sample(clues, len(clues) - 1)):
        finished = finish(board(slug, side, kept), level, random)
        assert all(clue in clues_of(finished) for clue in kept)
        assert len(solutions(finished)) == 1
        assert kind.levels.index(kind.grade(finished).level) <= kind.levels.index(level)
        assert kind.decode(kind.encode(finished)) == finished


@pytest.mark.parametrize("slug", KINDS)
@pytest.mark.parametrize("seed", range(5))
def test_a_puzzle_that_has_lost_one_clue_gains_at_most_two(slug, seed):
    random = Random(seed)
    clues = clues_of(whole(slug, 5, random))
    start = board(slug, 5, random.sample(clues, len(clues) - 1))
    assert len(clues_of(finish(start, KINDS[slug].levels[0], random))) <= len(clues) + 1


@pytest.mark.parametrize("seed", range(5))
def test_no_clue_that_finishing_adds_to_a_futoshiki_is_needless_at_its_level(seed):
    clues = clues_of(whole("futoshiki", 5, Random(seed)))
    for gone in clues:
        rest = board("futoshiki", 5, [clue for clue in clues if clue != gone])
        assert len(solutions(rest)) > 1 or FUTOSHIKI.grade(rest).level != "easy"


@pytest.mark.parametrize("seed", range(8))
def test_the_lines_that_were_drawn_are_in_the_finished_puzzles_solution(seed):
    drawn = (1, 2, 0, 1)
    finished = finish(board("four-winds", 6, [(2, 2, 4)]), "count", Random(seed), drawn)
    first = 4 * finished.numbers.index(14)
    assert solutions(finished)[0][first : first + 4] == drawn


@pytest.mark.parametrize(
    ("slug", "clues", "words"),
    [
        ("futoshiki", [[[0, 0], [0, 1]], (0, 0, 3)], "contradict each other"),
        ("four-winds", [(0, 0, 5)], "cannot all have their squares"),
        ("four-winds", [(0, 0, 4), (2, 2, 4)], "cannot all have their squares"),
        ("four-winds", [(0, 0, 2), (1, 1, 2), (2, 2, 2)], "already account for every square"),
    ],
)
def test_a_board_that_cannot_be_finished_is_told_why(slug, clues, words):
    with pytest.raises(CannotFinish, match=words):
        finish(board(slug, 3, clues), KINDS[slug].levels[0], Random(1))


@pytest.mark.parametrize("slug", KINDS)
def test_whenever_time_runs_out_finishing_gives_a_sound_puzzle_or_nothing(slug):
    outcomes = set()
    for steps in (0, 1, 3, 10, 20, 40, 80, 160):
        try:
            finished = finish(board(slug, 6, []), KINDS[slug].levels[0], Random(1), check_time=time_for(steps))
            outcomes.add(len(solutions(finished)))
        except TooHard:
            outcomes.add("nothing")
    assert outcomes == {"nothing", 1}


@pytest.mark.parametrize("seed", range(10))
def test_a_futoshikis_open_squares_are_those_that_can_take_two_digits(seed):
    random = Random(seed)
    clues = clues_of(whole("futoshiki", 4, random))
    puzzle = board("futoshiki", 4, random.sample(clues, len(clues) - 1))

    def takes(square, digit):
        givens = (*puzzle.givens[:square], digit, *puzzle.givens[square + 1 :])
        return bool(solutions(replace(puzzle, givens=givens)))

    empty = [square for square in puzzle.squares if not puzzle.givens[square]]
    expected = [square for square in empty if sum(takes(square, digit) for digit in range(1, 5)) > 1]
    assert sorted(FUTOSHIKI.setter_tools.open_squares(puzzle, solutions(puzzle)[0], no_hurry)) == expected


def test_a_four_winds_open_squares_are_those_that_two_numbers_can_cover():
    random, with_several = Random(1), 0
    while with_several < 10:
        places = random.sample(list(product(range(4), repeat=2)), 5)
        shares = random.choices(range(5), k=11)
        puzzle = board("four-winds", 4, [(*place, shares.count(index)) for index, place in enumerate(places)])
        if layouts := [covering(puzzle, layout) for layout in every_layout(puzzle)]:
            expected = [square for square in puzzle.empty_squares if len({each[square] for each in layouts}) > 1]
            assert sorted(WINDS.setter_tools.open_squares(puzzle, solutions(puzzle)[0], no_hurry)) == expected
            with_several += bool(expected)


@pytest.mark.parametrize("seed", range(6))
def test_a_futoshikis_spare_clues_are_those_without_which_there_is_still_one_solution(seed):
    puzzle = whole("futoshiki", 5, Random(seed))
    clues, digits = clues_of(puzzle), puzzle.digits(solutions(puzzle)[0])
    clues += [(0, column, digits[column]) for column in (0, 1) if not puzzle.givens[column]]
    puzzle = board("futoshiki", 5, clues)

    def label(clue):
        if isinstance(clue, tuple):
            return 5 * clue[0] + clue[1], "number"
        (row, column), (other_row, _) = sorted(clue)
        return 5 * row + column, "right" if row == other_row else "below"

    rests = {label(gone): board("futoshiki", 5, [clue for clue in clues if clue != gone]) for gone in clues}
    expected = {name for name, rest in rests.items() if len(solutions(rest)) == 1}
    spare = FUTOSHIKI.setter_tools.spare_clues(puzzle, solutions(puzzle)[0], no_hurry)
    assert expected
    assert {(clue.square, clue.name) for clue in spare} == expected


def test_a_four_winds_number_could_go_if_its_neighbour_can_take_its_squares():
    puzzle = WINDS.from_json({"clues": [[1, None, 0], [2, None, None]]})
    spare = WINDS.setter_tools.spare_clues(puzzle, solutions(puzzle)[0], no_hurry)
    assert [clue.sentence for clue in spare] == [
        "The 0 in row 1, column 3 could go if the 1 in row 1, column 1 became 2."
    ]
    assert len(solutions(WINDS.from_json({"clues": [[2, None, None], [2, None, None]]}))) == 1


@pytest.mark.parametrize(
    "lines", [[0, 2, 0], [0, 1, 0, 0], [2, 0, 0, 0], [0, 3, -1, 0], [0, True, True, 0], "0200", None]
)
def test_lines_that_do_not_fit_their_numbers_are_refused(lines):
    with pytest.raises(Unreadable, match="do not fit"):
        WINDS.setter_tools.read({"clues": CROSS, "lines": lines})


def test_lines_that_cross_are_refused():
    with pytest.raises(Unreadable, match="do not fit"):
        WINDS.setter_tools.read({"clues": [[1, None, 1], [None] * 3], "lines": [0, 1, 0, 0, 0, 0, 0, 1]})
