import re
from functools import cache
from itertools import combinations, pairwise, product
from random import Random

import pytest

from puzzles.kinds.futoshiki.explaining.explain import RANKS, deduce, explanations, first_ways
from puzzles.kinds.futoshiki.explaining.scene import Scene
from tests.puzzles.kinds.futoshiki.samples import (
    KIND,
    NEEDS_A_DEEP_WHAT_IF,
    NEEDS_A_GUESS,
    NEEDS_A_LONG_WHAT_IF,
    bank,
    blank,
    changed,
    solution_of,
    typed,
)

PLACEMENTS = ("last-square", "only-digit", "only-place")
CLAIM = re.compile(r"row (\d), column (\d) (must be|can only be|cannot be|is at most|is at least) (\d)", re.IGNORECASE)
CLAIMS = {
    "must be": int.__eq__,
    "can only be": int.__eq__,
    "cannot be": int.__ne__,
    "is at most": int.__le__,
    "is at least": int.__ge__,
}


def walk(puzzle, entries):
    """Explain and apply to the finish, yielding each position with its explanation."""
    solution = solution_of(puzzle)
    for _ in puzzle.squares:
        if not KIND.is_solved(puzzle, entries):
            explanation = KIND.explain(puzzle, solution, entries)
            yield entries, explanation
            entries = explanation.applied_to(entries)
            assert not KIND.mistakes(puzzle, solution, entries)
    assert KIND.is_solved(puzzle, entries)


def part_solved(puzzle, random):
    area, share, solution = puzzle.size**2, random.random() / 3, solution_of(puzzle)
    digits = [digit * (random.random() < share) for digit in solution[:area]]
    return (*digits, *(random.randint(0, most) for most in KIND.limits(puzzle)[area:]))


@cache
def positions():
    """A few for each technique, and all of the Expert puzzles'."""
    found = {}
    for puzzle in [*bank("8-medium")[:12], *bank("6-hard")[:12], *bank("9-hard")[:6]]:
        for entries, explanation in walk(puzzle, blank(puzzle)):
            found.setdefault(explanation.technique, []).append((puzzle, entries, explanation))
    experts = [KIND.decode(code) for code in (NEEDS_A_LONG_WHAT_IF, NEEDS_A_DEEP_WHAT_IF)]
    return [position for some in found.values() for position in some[:: len(some) // 60 + 1]] + [
        (puzzle, *step) for puzzle in experts for step in walk(puzzle, blank(puzzle))
    ]


def clash(size, one, other):
    (square, digit), (other_square, other_digit) = one, other
    in_line = square // size == other_square // size or square % size == other_square % size
    return one != other and (square == other_square or (digit == other_digit and in_line))


def whole_houses(size, cited):
    """Each house that lies within the cited candidates."""
    every = range(size)
    squares = [[(row * size + column, digit + 1) for digit in every] for row, column in product(every, every)]
    rows = [[(row * size + column, digit + 1) for column in every] for row, digit in product(every, every)]
    columns = [[(row * size + column, digit + 1) for row in every] for column, digit in product(every, every)]
    return [house for house in squares + rows + columns if cited.issuperset(house)]


def fillings(puzzle, cube, deduction):
    """Every way to fill just the squares or houses that it cites, knowing just what it cites."""
    size, gone, chain = puzzle.size, set(cube.listed(deduction.rests_on)), deduction.chain
    if chain:
        chain = chain if chain[:2] in puzzle.less else chain[::-1]
        assert all(sign in puzzle.less for sign in pairwise(chain))
        ways = [set(zip(chain, digits, strict=True)) for digits in combinations(range(1, size + 1), len(chain))]
        return [way for way in ways if not way & gone]
    houses = whole_houses(size, set(cube.listed(deduction.houses)))
    assert 1 <= len(houses) <= 3
    ways = product(*(set(house) - gone for house in houses))
    return [way for way in ways if not any(clash(size, *pair) for pair in combinations(way, 2))]


def check_argument(puzzle, cube, deductions, gone):
    size = puzzle.size
    for deduction in deductions:
        assert set(cube.listed(deduction.rests_on)) <= gone
        removed = set(cube.listed(deduction.removes))
        if deduction.story:
            (guess,) = removed
            rivals = {other for other in cube.listed(cube.everything) if clash(size, guess, other)}
            check_argument(puzzle, cube, deduction.story, set(cube.listed(deduction.rests_on)) | rivals)
            assert fillings(puzzle, cube, deduction.story[-1]) == []
        else:
            for way in fillings(puzzle, cube, deduction):
                assert all(any(clash(size, candidate, filled) for filled in way) for candidate in removed)
        gone = gone | removed


def test_each_deduction_follows_from_the_facts_that_it_cites():
    for puzzle, entries, _ in positions():
        scene = Scene.of(puzzle, entries)
        filled = [(square, digit) for square, digit in enumerate(puzzle.digits(entries)) if digit]
        everything = scene.cube.listed(scene.cube.everything)
        visible = {one for one in everything if any(clash(puzzle.size, one, other) for other in filled)}
        check_argument(puzzle, scene.cube, deduce(puzzle, solution_of(puzzle), entries)[1], visible)


def test_only_the_deductions_that_the_digit_depends_on_are_shown():
    for puzzle, entries, _ in positions():
        scene, deductions = deduce(puzzle, solution_of(puzzle), entries)
        *earlier, last = deductions
        assert last.technique in PLACEMENTS
        for index, deduction in enumerate(earlier):
            assert any(deduction.removes & scene.shown & later.rests_on for later in deductions[index + 1 :])


def test_the_sample_has_every_technique_and_the_starter_banks_all_but_the_experts():
    assert {explanation.technique for _, _, explanation in positions()} == set(KIND.techniques)
    starters = {puzzle for preset in KIND.presets for puzzle in bank(preset)}
    met = {explanation.technique for puzzle, _, explanation in positions() if puzzle in starters}
    assert met == {slug for slug, technique in KIND.techniques.items() if technique.level != "expert"}


def test_a_sentence_names_only_lit_squares_and_outside_a_what_if_tells_the_truth():
    claims = 0
    for puzzle, _, explanation in positions():
        digits = puzzle.digits(solution_of(puzzle))
        for step in explanation.steps:
            for row, column in re.findall(r"row (\d), column (\d)", step.text, re.IGNORECASE):
                assert (int(row) - 1) * puzzle.size + int(column) - 1 in step.lit
            for row, column, claim, digit in [] if step.text.startswith("Then") else CLAIM.findall(step.text):
                assert CLAIMS[claim](digits[(int(row) - 1) * puzzle.size + int(column) - 1], int(digit))
                claims += 1
    assert claims > 500


def test_a_digit_said_to_be_ruled_out_earlier_was_struck_in_an_earlier_picture():
    claims = 0
    for puzzle, entries, explanation in positions():
        *earlier, last = explanation.steps
        if found := re.search(r"We ruled out ([\d, and]+) earlier", last.text):
            square, scene = explanation.move[0][0], Scene.of(puzzle, entries)
            marks = [mark for step in earlier for mark in step.marks if mark.square == square]
            gone = {mark.value for mark in marks if mark.role in ("struck", "assumed")}
            still_open = set(scene.cube.digits_of(scene.shown & scene.cube.square(square)))
            assert set(map(int, re.findall(r"\d", found[1]))) & still_open <= gone
            claims += 1
    assert claims > 20


def test_marks_stand_in_empty_squares_and_outside_a_what_if_agree_with_the_solution():
    for puzzle, entries, explanation in positions():
        solution, shown = solution_of(puzzle), puzzle.digits(entries)
        for step in explanation.steps:
            assert not any(shown[mark.square] for mark in step.marks)
            if "what-if" not in step.technique:
                assert all(solution[mark.square] != mark.value for mark in step.marks if mark.role == "struck")
        placed = [
            (mark.square, mark.value) for step in explanation.steps for mark in step.marks if mark.role == "placed"
        ]
        assert placed == list(explanation.move)


def test_the_technique_is_the_hardest_among_the_steps():
    order = list(KIND.techniques)
    for _, _, explanation in positions():
        assert explanation.technique == max((step.technique for step in explanation.steps), key=order.index)


@pytest.mark.parametrize("preset", KIND.presets.values(), ids=KIND.presets)
def test_explaining_from_a_blank_board_needs_the_puzzles_level_and_no_more(preset):
    puzzle = bank(preset.slug)[2]
    levels = {KIND.techniques[explanation.technique].level for _, explanation in walk(puzzle, blank(puzzle))}
    assert max(levels, key=KIND.levels.index) == KIND.grade(puzzle).level


@pytest.mark.parametrize("level", KIND.levels)
def test_explaining_finishes_every_version_from_any_start_whatever_the_notes(level):
    random = Random(level)
    puzzle = KIND.decode(NEEDS_A_LONG_WHAT_IF) if level == "expert" else bank(f"6-{level}")[3]
    for version in KIND.versions(puzzle):
        assert list(walk(version, blank(version)))
        for entries, explanation in list(walk(version, part_solved(version, random)))[:3]:
            plain = KIND.explain(version, solution_of(version), version.entries(version.digits(entries)))
            assert RANKS[explanation.technique] <= max(RANKS[plain.technique], RANKS["chain"])


def test_where_the_techniques_end_there_is_no_guess():
    puzzle = KIND.decode(NEEDS_A_GUESS)
    solution, entries = solution_of(puzzle), blank(puzzle)
    while explanation := KIND.explain(puzzle, solution, entries):
        entries = explanation.applied_to(entries)
    assert not KIND.mistakes(puzzle, solution, entries)
    assert not KIND.is_solved(puzzle, entries)


def first_explanation(text):
    puzzle = typed(text)
    solution = KIND.prove(puzzle).solutions[0]
    return KIND.explain(puzzle, solution, blank(puzzle))


def test_signs_against_the_largest_digit_fit_in_one_sentence():
    explanation = first_explanation(". . . .\n\n.<.>. .\n      ^\n. . . .\n\n. . . .")
    assert explanation.where == "Look along row 2, and at the signs that touch it. Which digit has only one place left?"
    assert [step.text for step in explanation.steps] == [
        "Row 2 needs a 4, and the only place for it is in column 2. "
        "The squares in columns 1, 3 and 4 are each smaller than a neighbour, so they cannot be 4."
    ]
    assert (explanation.look, explanation.move) == ((4, 5, 6, 7), ((5, 4),))


def test_a_run_of_signs_is_told_as_one_chain():
    chain, placement = first_explanation(".<. . .\n  ^\n. .<. .\n\n. . . .\n\n. . . .").steps
    assert chain.text == (
        "Row 1, column 1 can only be 1. Follow the signs from it to row 2, column 3: the digits get larger. "
        "The last square is at most 4, so the ones before it are at most 3, then 2."
    )
    assert (chain.technique, chain.lit) == ("chain", (0, 1, 5, 6))
    assert placement.text == "Row 1, column 1 must be 1, because nothing else fits. We ruled out 2, 3 and 4 earlier."


def test_a_what_if_is_walked_from_its_supposition_to_its_contradiction():
    explanation = next(explanation for _, _, explanation in positions() if explanation.technique == "what-if")
    opening, *middle, ending = [step for step in explanation.steps if step.technique == "what-if"]
    assert "suppose" in opening.text.lower()
    assert all(step.text.startswith("Then ") for step in middle)
    assert re.fullmatch(r"But now .*\. That is a dead end, so row \d, column \d cannot be \d\.", ending.text)
    assert all(any(mark.role == "assumed" for mark in step.marks) for step in [*middle, ending])


def test_every_square_that_comes_out_as_early_has_an_explanation_too():
    several = 0
    for puzzle, entries, explanation in positions()[::12]:
        solution = solution_of(puzzle)
        scene, ways = first_ways(puzzle, solution, entries)
        first, *others = found = explanations(scene, entries, ways)
        assert first == explanation
        assert len({each.move for each in found}) == len(found)
        assert not any(KIND.mistakes(puzzle, solution, other.applied_to(entries)) for other in others)
        several += bool(others)
    assert several


@cache
def noted_positions():
    """With notes that hold the answer, and lack some or most of the rest."""
    random, found = Random(1), []
    for puzzle, entries, _ in positions()[::2]:
        solution, area, share = solution_of(puzzle), puzzle.size**2, random.random()
        notes = [
            sum(1 << digit for digit in range(puzzle.size) if digit == answer - 1 or random.random() < share)
            if answer and not entries[square]
            else 0
            for square, answer in enumerate(solution[:area])
        ]
        found.append((puzzle, (*entries[:area], *notes)))
    return found


def test_with_notes_each_deduction_still_follows_and_none_repeats_what_they_already_lack():
    spared = 0
    for puzzle, entries in noted_positions():
        scene, deductions = deduce(puzzle, solution_of(puzzle), entries)
        cube, notes = scene.cube, entries[puzzle.size**2 :]
        check_argument(puzzle, cube, deductions, set(cube.listed(cube.everything ^ scene.shown)))
        assert not any(notes[square] >> digit - 1 & 1 for square, digit in cube.listed(scene.struck_by_player))
        for deduction in deductions[:-1]:
            assert any(notes[square] >> digit - 1 & 1 for square, digit in cube.listed(deduction.removes))
        spared += bool(scene.struck_by_player)
    assert spared > 50


def test_with_notes_a_sentence_credits_them_and_still_fits_a_phones_panel():
    texts = [
        step.text
        for puzzle, entries in noted_positions()
        for step in KIND.explain(puzzle, solution_of(puzzle), entries).steps
    ]
    assert max(map(len, texts)) <= 250
    assert sum("Your notes already rule out" in text for text in texts) > 20


def test_a_note_that_no_technique_supports_is_never_taken_for_a_reason():
    puzzle, entries, plain = next(position for position in positions() if position[2].technique == "what-if")
    solution, area = solution_of(puzzle), puzzle.size**2
    guessed = (
        *entries[:area],
        *(0 if entries[at] or not solution[at] else 1 << solution[at] - 1 for at in range(area)),
    )
    scene, _ = deduce(puzzle, solution, guessed)
    assert scene.shown.bit_count() > area
    wrong = (*entries[:area], *(note and note ^ (1 << puzzle.size) - 1 for note in guessed[area:]))
    assert KIND.explain(puzzle, solution, wrong).steps == plain.steps


def test_a_lone_jotted_note_does_not_cost_the_player_the_reason():
    puzzle, entries, plain = next(position for position in positions() if position[2].technique == "what-if")
    square, digit = plain.move[0]
    jotted = changed(entries, {puzzle.size**2 + square: 1 << digit - 1})
    assert KIND.explain(puzzle, solution_of(puzzle), jotted).steps == plain.steps


def test_a_steps_picture_keeps_the_players_notes_in_view():
    puzzle = typed(".<. . .\n  ^\n. .<. .\n\n. . . .\n\n. . . .")
    step = first_explanation(KIND.write_grid(puzzle)).steps[0]
    bare, noted = (KIND.picture(puzzle, (*blank(puzzle)[:-1], notes), step).shapes for notes in (0b0001, 0b1011))
    assert [shape.text for shape in noted if shape not in bare] == ["2", "4"]


def test_a_sentence_fits_a_phones_panel():
    assert max(len(step.text) for _, _, explanation in positions() for step in explanation.steps) <= 250
