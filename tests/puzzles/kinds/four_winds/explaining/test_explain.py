from itertools import product
from random import Random

import pytest

from puzzles.kinds.four_winds.explaining.steps import deduction_step
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.techniques import counting
from tests.puzzles.kinds.four_winds.boards import (
    EXPERT_CODES,
    KIND,
    blank,
    board,
    drawn,
    explain_path,
    solution_of,
    starters,
)

EXPERTS = [KIND.decode(code) for code in EXPERT_CODES]
SAMPLES = [starters(level)[0] for level in KIND.presets] + EXPERTS
samples = pytest.mark.parametrize("puzzle", SAMPLES, ids=KIND.encode)


class Cited:
    """What a step shows and nothing more: unlit lines are rubbed out, and unlit numbers have no known count."""

    def __init__(self, puzzle, entries, step):
        self.puzzle, self.lit = puzzle, set(step.lit)
        key = [mark.role for mark in step.marks].index("key")
        self.focus = step.marks[key].square
        self.concluded = self.lengths(step.marks[key:], "placed", "assumed")
        self.barred = self.lengths(reversed(step.marks[:key]), "struck", best=min)
        pencilled = self.lengths(step.marks[:key], "assumed")
        self.lines = [
            max((far for far, square in enumerate(ray[:length], 1) if square in self.lit), default=0)
            for slot, ray in enumerate(puzzle.rays)
            for length in [max(entries[slot], pencilled.get(slot, 0))]
        ]

    def lengths(self, marks, *roles, best=max):
        found = {}
        for mark in marks:
            if mark.role in roles:
                length = self.puzzle.rays[mark.value].index(mark.square) + 1
                found[mark.value] = best(length, found.get(mark.value, length))
        return found

    def possible(self, slot):
        taken = {at for other, ray in enumerate(self.puzzle.rays) if other != slot for at in ray[: self.lines[other]]}
        ray = self.puzzle.rays[slot]
        lengths = range(self.lines[slot], self.barred.get(slot, len(ray) + 1))
        return [length for length in lengths if taken.isdisjoint(ray[:length])]

    def ways_to_serve_the_focus(self):
        puzzle = self.puzzle
        if self.focus in puzzle.numbers:
            first = 4 * puzzle.numbers.index(self.focus)
            ways = product(*(self.possible(slot) for slot in range(first, first + 4)))
            return [dict(enumerate(way, first)) for way in ways if sum(way) == puzzle.clues[self.focus]]
        ways = [(slot, ray.index(self.focus) + 1) for slot, ray in enumerate(puzzle.rays) if self.focus in ray]
        return [{slot: length} for slot, length in ways if length in self.possible(slot) and self.affords(slot, length)]

    def affords(self, slot, length):
        square, first = self.puzzle.numbers[slot // 4], slot - slot % 4
        elsewhere = sum(self.lines[first : first + 4]) - self.lines[slot]
        return square not in self.lit or elsewhere + length <= self.puzzle.clues[square]

    def follows(self):
        ways = self.ways_to_serve_the_focus()
        if not self.concluded:
            return not ways
        return all(way.get(slot, 0) >= length for way in ways for slot, length in self.concluded.items())


def is_deduction(step):
    return any(mark.role == "key" for mark in step.marks)


def part_solved(puzzle, random):
    return tuple(random.randint(0, length) if random.random() < 0.4 else 0 for length in solution_of(puzzle))


@samples
def test_explain_and_apply_finish_every_version(puzzle):
    for version in KIND.versions(puzzle):
        *_, (entries, last) = explain_path(version)
        assert last.applied_to(entries) == solution_of(version)


@samples
def test_each_deduction_follows_from_what_it_shows(puzzle):
    random = Random(1)
    for start in (blank(puzzle), part_solved(puzzle, random), part_solved(puzzle, random)):
        for entries, explanation in explain_path(puzzle, start):
            for step in filter(is_deduction, explanation.steps):
                assert Cited(puzzle, entries, step).follows(), step.text


@pytest.mark.parametrize("puzzle", EXPERTS, ids=KIND.encode)
def test_a_what_if_is_walked_to_a_dead_end_and_concludes_the_opposite(puzzle):
    what_ifs = [(entries, found) for entries, found in explain_path(puzzle) if found.technique == "line-what-if"]
    assert what_ifs
    for entries, explanation in what_ifs:
        steps = explanation.steps
        bounds = [index for index, step in enumerate(steps) if not is_deduction(step)]
        for start, end in zip(bounds[::2], bounds[1::2], strict=True):
            supposed, concluded = steps[start].marks[-1], steps[end].marks[-1]
            assert (supposed.square, supposed.value) == (concluded.square, concluded.value)
            assert (supposed.role, concluded.role) in {("struck", "placed"), ("assumed", "struck")}
            assert not Cited(puzzle, entries, steps[end - 1]).concluded


def test_lengths_are_ruled_out_first_where_no_single_what_if_is_enough():
    texts = [step.text for _, explanation in explain_path(EXPERTS[-1]) for step in explanation.steps]
    assert any("cannot cover" in text for text in texts)


def test_the_starter_banks_teach_every_technique_but_what_ifs():
    met = {explanation.technique for puzzle in starters("5")[:3] for _, explanation in explain_path(puzzle)}
    assert met == set(KIND.techniques) - {"line-what-if"}


@pytest.mark.parametrize("level", "1234")
def test_the_first_four_levels_are_explained_by_reach_alone(level):
    met = {explanation.technique for puzzle in starters(level)[:5] for _, explanation in explain_path(puzzle)}
    assert {KIND.techniques[technique].level for technique in met} == {"reach"}


@pytest.mark.parametrize("puzzle", [starters("5")[0], EXPERTS[0]], ids=KIND.encode)
def test_a_drill_may_be_answered_in_any_sound_way(puzzle):
    offered = []
    for entries, simplest in explain_path(puzzle):
        ways = KIND.exercise(puzzle, solution_of(puzzle), entries).steps
        assert simplest in ways
        assert all(Cited(puzzle, entries, step).follows() for way in ways for step in filter(is_deduction, way.steps))
        offered.append(len(ways))
    assert max(offered) > 1


def test_a_sentence_fits_a_phones_panel():
    paths = [explain_path(puzzle) for puzzle in [*starters("8")[:25], *EXPERTS]]
    assert max(len(step.text) for path in paths for _, explanation in path for step in explanation.steps) <= 250


def test_a_guess_is_never_a_step():
    puzzle = board("1 . / . 1")
    assert KIND.explain(puzzle, KIND.prove(puzzle).solutions[0], blank(puzzle)) is None


@pytest.mark.parametrize(
    ("lines", "technique", "text"),
    [
        (
            [],
            "one-way-in",
            "Only the 3 on the left can reach row 1, column 2. No other number has a straight path to it. "
            "So the line must come from the left.",
        ),
        (
            [(0, 0, "R", 1), (0, 0, "D", 1), (1, 2, "L", 1)],
            "spent",
            "Only the 3 on the left can reach row 1, column 3. The 1 below has no squares left. "
            "So the line must come from the left.",
        ),
    ],
)
def test_the_sentence_is_about_this_board(lines, technique, text):
    puzzle = board("3 . . / . . 1")
    explanation = KIND.explain(puzzle, solution_of(puzzle), drawn(puzzle, *lines))
    assert (explanation.technique, [step.text for step in explanation.steps]) == (technique, [text])
    assert (explanation.look, "row 1" in explanation.where) == ((0, 1, 2), True)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("2 . . / 1 . .", "needs 2 squares. It only has room going right, so its line must go that way."),
        ("3 . . / . . 1", "It has room for exactly that many: 2 going right and 1 going down."),
        (
            "2 . . / . . . / 4 . 0",
            "Apart from going right, it only has room for 1 going down. So at least 1 must go right.",
        ),
        (
            "3 . . / . . . / . . 4",
            "which is only 1 to spare. So at least 1 must go right and at least 1 must go down.",
        ),
    ],
)
def test_counting_is_worded_for_the_room_that_the_number_has(text, sentence):
    position = Position(board(text))
    assert sentence in deduction_step(position, counting(position, 0)).text
