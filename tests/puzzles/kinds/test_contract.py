"""What the site relies on, held against every registered kind with puzzles from its starter banks."""

import json
import re
from functools import cache
from importlib.resources import files
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.kinds import registry
from puzzles.kinds.drawing import TILE, Label
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import Unreadable
from tests.cases import CASES

PALETTE = re.compile("paper|card|ink|soft|edge|rule|grid|fern|tint|given|wrong|lit|wind-[0-7]")


@cache
def starter_codes(kind, preset):
    return (files("puzzles") / "starter" / kind.slug / f"{preset}.txt").read_text().split()


every_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
every_preset = pytest.mark.parametrize(
    ("kind", "preset"),
    [pytest.param(kind, preset, id=f"{kind.slug}-{preset}") for kind in KINDS.values() for preset in kind.presets],
)


def sample(kind, preset):
    return kind.decode(starter_codes(kind, preset)[0])


def solution_of(kind, puzzle):
    (solution,) = kind.prove(puzzle).solutions
    return solution


def blank(kind, puzzle):
    return (0,) * len(kind.limits(puzzle))


def is_legal(kind, puzzle, move):
    limits = kind.limits(puzzle)
    return all(slot >= 0 and 0 <= value <= limits[slot] for slot, value in move)


def test_kinds_can_be_told_apart():
    slugs = [slug for kind in KINDS.values() for slug in kind.techniques]
    assert len({kind.letter for kind in KINDS.values()}) == len(KINDS)
    assert len(set(slugs)) == len(slugs)


@every_kind
def test_optional_slots_are_the_second_half_and_no_part_of_the_solution(kind):
    cases = CASES[kind.slug]
    required = kind.required_slots(cases.puzzle)
    assert len(cases.solution) == len(cases.blank) in (required, 2 * required)
    assert not any(cases.solution[required:])


@every_kind
def test_a_kind_names_only_what_it_has(kind):
    presets = kind.presets
    assert all(slug == preset.slug and preset.level in kind.levels for slug, preset in presets.items())
    assert all(preset.after in (None, *presets) and preset.size <= kind.largest_played for preset in presets.values())
    assert tuple(kind.level_labels) == kind.levels
    assert len(kind.week) == 7
    assert set(kind.week) <= set(presets)
    ranks = [kind.levels.index(technique.level) for technique in kind.techniques.values()]
    assert ranks == sorted(ranks)


@every_kind
def test_python_agrees_with_the_cases_that_the_browser_is_held_to(kind):
    cases = CASES[kind.slug]
    assert {position["solved"] for position in cases.positions} == {True, False}
    for position in cases.positions:
        entries = tuple(position["entries"])
        assert is_legal(kind, cases.puzzle, enumerate(entries))
        assert kind.is_solved(cases.puzzle, entries) == position["solved"], position["name"]
        if position["violations"]:
            assert kind.mistakes(cases.puzzle, tuple(cases.solution), entries), position["name"]


@every_preset
def test_a_starter_bank_holds_eighty_different_puzzles(kind, preset):
    codes = starter_codes(kind, preset)
    assert len({kind.fingerprint(kind.decode(code)) for code in codes}) == len(codes) == 80


@every_preset
def test_a_puzzle_survives_every_text_form(kind, preset):
    puzzle = sample(kind, preset)
    code = kind.encode(puzzle)
    assert re.fullmatch(rf"{kind.letter}\d[\w-]+", code, re.ASCII)
    assert registry.decode(code) == puzzle
    for text in (code, json.dumps({"kind": kind.slug, **kind.to_json(puzzle)}), kind.write_grid(puzzle)):
        assert [reading.puzzle for reading in read_puzzles(text, kind)] == [puzzle]


@every_kind
@given(data=st.data())
def test_a_damaged_code_is_refused_or_is_another_puzzles_own(kind, data):
    code = starter_codes(kind, kind.week[0])[0]
    at = data.draw(st.integers(1, len(code)))
    damaged = code[:at] + data.draw(st.text("09Zaz_-é/", max_size=2)) + code[at + data.draw(st.integers(0, 2)) :]
    try:
        puzzle = kind.decode(damaged)
    except Unreadable:
        return
    assert kind.encode(puzzle) == damaged
    assert all(kind.is_solved(puzzle, solution) for solution in kind.prove(puzzle).solutions)


@every_preset
def test_every_version_is_the_same_puzzle_and_fits_its_preset(kind, preset):
    puzzle = sample(kind, preset)
    versions = kind.versions(puzzle)
    assert versions[0] == puzzle
    for version in versions[1::3]:
        assert kind.fingerprint(version) == kind.fingerprint(puzzle)
        assert kind.is_solved(version, solution_of(kind, version))
        assert kind.misfit(version, kind.grade(version), kind.presets[preset]) is None


@every_preset
def test_the_solution_moves_with_the_puzzle_into_every_version(kind, preset):
    puzzle = sample(kind, preset)
    solution, limits = tuple(enumerate(solution_of(kind, puzzle))), tuple(enumerate(kind.limits(puzzle)))
    for number, version in enumerate(kind.versions(puzzle)):
        slots, values = zip(*sorted(kind.move_in_version(puzzle, number, solution)), strict=True)
        assert slots == tuple(range(len(limits)))
        assert kind.is_solved(version, values)
        notes = kind.move_in_version(puzzle, number, limits[kind.answer_slots(puzzle) :])
        assert sorted(notes) == list(enumerate(kind.limits(version)))[kind.answer_slots(version) :]


@every_kind
def test_a_seed_gives_the_same_puzzle_of_the_level(kind):
    preset = kind.presets[kind.week[0]]
    puzzle = kind.generate(preset, Random(1))
    assert puzzle == kind.generate(preset, Random(1)) != kind.generate(preset, Random(2))
    assert kind.misfit(puzzle, kind.grade(puzzle), preset) is None


@every_preset
def test_the_solution_is_a_finished_board_and_a_blank_one_has_no_mistake(kind, preset):
    puzzle = sample(kind, preset)
    solution = solution_of(kind, puzzle)
    assert is_legal(kind, puzzle, enumerate(solution))
    assert not kind.is_solved(puzzle, blank(kind, puzzle))
    assert kind.mistakes(puzzle, solution, solution) == kind.mistakes(puzzle, solution, blank(kind, puzzle)) == ()
    assert json.loads(json.dumps(kind.layout(puzzle)["clues"]))


@every_kind
@given(random=st.randoms(use_true_random=True))
def test_any_entries_within_the_limits_are_judged_and_drawn(kind, random):
    puzzle = sample(kind, kind.week[0])
    solution, fullness = solution_of(kind, puzzle), random.random()
    entries = tuple(random.randint(0, most) if random.random() < fullness else 0 for most in kind.limits(puzzle))
    assert not (kind.is_solved(puzzle, entries) and kind.mistakes(puzzle, solution, entries))
    assert kind.picture(puzzle, entries).shapes


@every_kind
def test_explanations_finish_the_hardest_daily_and_can_all_be_drawn(kind):
    puzzle = sample(kind, kind.week[-1])
    solution, entries = solution_of(kind, puzzle), blank(kind, puzzle)
    squares = set(range(puzzle.rows * puzzle.columns))
    for _ in squares:
        explanation = kind.explain(puzzle, solution, entries)
        assert is_legal(kind, puzzle, explanation.move)
        assert set() < set(explanation.look) <= squares
        for step in explanation.steps:
            assert {step.technique, explanation.technique} <= set(kind.techniques)
            assert set() < set(step.lit) <= squares
            check_picture(puzzle, kind.picture(puzzle, entries, step))
        entries = explanation.applied_to(entries)
        assert not kind.mistakes(puzzle, solution, entries)
        if kind.is_solved(puzzle, entries):
            break
    assert kind.is_solved(puzzle, entries)


def check_picture(puzzle, picture):
    assert (picture.width, picture.height) == (puzzle.columns * TILE, puzzle.rows * TILE)
    colours = {getattr(shape, part, None) for shape in picture.shapes for part in ("fill", "stroke")} - {None}
    assert all(PALETTE.fullmatch(colour) for colour in colours)
    assert all(shape.text.isascii() for shape in picture.shapes if isinstance(shape, Label))
