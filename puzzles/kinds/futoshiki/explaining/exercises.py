"""Drills. Past Easy, a technique's step is to strike notes, so its drill starts with the groundwork pencilled in."""

from puzzles.kinds.futoshiki.explaining.argument import replay
from puzzles.kinds.futoshiki.explaining.explain import (
    advance,
    difficulty,
    explanations,
    first_ways,
    hardest_of,
    simplest,
    told,
)
from puzzles.kinds.futoshiki.explaining.scene import Scene
from puzzles.kinds.futoshiki.explaining.trail import Trail
from puzzles.kinds.futoshiki.puzzle import Futoshiki
from puzzles.kinds.futoshiki.solving.candidates import Candidates, each
from puzzles.kinds.futoshiki.solving.glossary import TECHNIQUES
from puzzles.kinds.teaching import Exercise, Explanation
from puzzles.kinds.terms import Entries, Move

TASK = "Switch to Notes, strike what you can rule out, and press Check."


def exercise(puzzle: Futoshiki, solution: Entries, entries: Entries) -> Exercise | None:
    start = puzzle.entries(puzzle.digits(entries))
    scene, ways = first_ways(puzzle, solution, start)
    if not ways:
        return None
    technique, strikes = hardest_of(simplest(scene, ways)).technique, []
    if TECHNIQUES[technique].level != "easy":
        scene, trail = _first_use(scene, Scene.of(puzzle, solution).shown, technique)
        start, strikes = _pencilled(scene, scene.shown), _strikes(scene, trail)
        # Again, since an explanation leaves out what the notes already show.
        scene, ways = first_ways(puzzle, solution, start)
    placings = [way for way in explanations(scene, start, ways) if way.technique == technique]
    return Exercise(technique, start, (*strikes, *placings), TASK if strikes else "")


def has_made(puzzle: Futoshiki, move: Move, before: Entries, after: Entries) -> bool:
    """Striking any note of a step counts, unless the note only went because a digit was entered."""
    area = len(puzzle.squares)
    if digits := [(slot, digit) for slot, digit in move if slot < area]:
        return all(after[slot] == digit for slot, digit in digits)
    scene = Scene.of(puzzle, after)
    possible = _pencilled(scene, scene.shown)
    return any(after[slot] and before[slot] & ~notes & possible[slot] & ~after[slot] for slot, notes in move)


def _first_use(scene: Scene, answer: Candidates, technique: str) -> tuple[Scene, Trail]:
    """The scene just before it, and a trail of that one stage."""
    trail = Trail(scene.board, scene.shown)
    while advance(trail, answer) not in (technique, None):
        trail = Trail(scene.board, trail.candidates)
    return scene.with_notes_lacking(scene.shown ^ trail.start), trail


def _strikes(scene: Scene, trail: Trail) -> list[Explanation]:
    """One for each place where the simplest technique applies, the shortest first."""
    uses = dict.fromkeys(trail.causes(candidate) for candidate in each(scene.shown ^ trail.candidates))
    notes = _pencilled(scene, scene.shown)
    strikes = []
    for deductions in sorted((tuple(replay(scene.board, scene.shown, causes)) for causes in uses), key=difficulty):
        left = _pencilled(scene, scene.shown & ~deductions[-1].removes)
        move = tuple((slot, value) for slot, value in enumerate(left) if value != notes[slot])
        strikes.append(told(scene, deductions, move))
    return strikes


def _pencilled(scene: Scene, candidates: Candidates) -> Entries:
    """The scene's digits, with these candidates as the notes of its empty squares."""
    notes = [0] * len(scene.digits)
    for square, digit in scene.cube.listed(candidates):
        if not scene.digits[square]:
            notes[square] |= 1 << digit - 1
    return (*scene.board.puzzle.entries(scene.digits)[: len(notes)], *notes)
