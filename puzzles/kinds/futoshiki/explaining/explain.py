"""The simplest way from a player's digits to the next one. Notes are never read, so they cannot mislead."""

from collections.abc import Iterable
from dataclasses import replace

from puzzles.kinds.futoshiki.explaining.argument import argue
from puzzles.kinds.futoshiki.explaining.scene import Scene
from puzzles.kinds.futoshiki.explaining.sentences import where_to_look
from puzzles.kinds.futoshiki.explaining.steps import steps_of
from puzzles.kinds.futoshiki.explaining.trail import Causes, Trail, effort
from puzzles.kinds.futoshiki.puzzle import Futoshiki, enter
from puzzles.kinds.futoshiki.solving.candidates import Board, Candidates, each, union
from puzzles.kinds.futoshiki.solving.glossary import TECHNIQUES
from puzzles.kinds.futoshiki.solving.techniques import PAIRS_AND_TRIPLES, Deduction, fails_soon, x_wings
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries

RANKS = {technique: rank for rank, technique in enumerate(TECHNIQUES)}
SHORTLIST = 12
"""How many ways to a digit are written out in full and compared."""

Way = tuple[Causes, Deduction]
"""What it takes to place a digit, and the placing."""


def explain(puzzle: Futoshiki, solution: Entries, entries: Entries) -> Explanation | None:
    scene = Scene.of(puzzle, entries)
    deductions = deduce(scene, solution)
    return _told(scene, entries, deductions) if deductions else None


def explanations(puzzle: Futoshiki, solution: Entries, entries: Entries) -> list[Explanation]:
    """One for each square that comes out as early as the simplest, which is first."""
    scene = Scene.of(puzzle, entries)
    by_digit: dict[Candidates, tuple[Deduction, ...]] = {}
    ways = _ways(scene, solution)
    for shortlist in (ways[:SHORTLIST], ways[SHORTLIST:]):
        for deductions in _simplest_first(scene, shortlist):
            by_digit.setdefault(deductions[-1].key, deductions)
    return [_told(scene, entries, deductions) for deductions in by_digit.values()]


def pencilled(puzzle: Futoshiki, entries: Entries) -> Entries:
    """The same digits, with notes of all that row, column and signs allow."""
    scene = Scene.of(puzzle, entries)
    trail = Trail(scene.board, scene.shown)
    trail.follow_signs()
    notes = [0] * len(puzzle.squares)
    for square, digit in scene.cube.listed(trail.candidates):
        if not scene.digits[square]:
            notes[square] |= 1 << digit - 1
    return (*entries[: len(notes)], *notes)


def deduce(scene: Scene, solution: Entries) -> tuple[Deduction, ...]:
    """The last places a digit. There are none where the techniques end."""
    return next(iter(_simplest_first(scene, _ways(scene, solution)[:SHORTLIST])), ())


def _ways(scene: Scene, solution: Entries) -> list[Way]:
    """To the first digits that the techniques reach, those that look shortest first."""
    board, cube = scene.board, scene.cube
    placed = cube.placed(scene.digits)
    wrong = cube.everything ^ cube.placed(board.puzzle.digits(solution))
    trail = Trail(board, scene.shown)
    while not (singles := cube.singles(trail.candidates) & ~placed):
        if not _advance(board, trail, trail.candidates & wrong):
            return []
    ways = [(trail.causes(last.rests_on), _named(scene, last)) for last in trail.placements(singles, trail.candidates)]
    return sorted(ways, key=lambda way: (effort(way[0]), RANKS[way[1].technique]))


def _simplest_first(scene: Scene, ways: list[Way]) -> list[tuple[Deduction, ...]]:
    return sorted((argue(scene.board, scene.shown, *way) for way in ways), key=_difficulty)


def _told(scene: Scene, entries: Entries, deductions: tuple[Deduction, ...]) -> Explanation:
    hardest = _hardest(deductions)
    where, look = where_to_look(scene, hardest, deductions[-1])
    move = enter(scene.board.puzzle, entries, *scene.cube.locate(deductions[-1].key))
    return Explanation(hardest.technique, where, look, tuple(steps_of(scene, deductions)), move)


def _advance(board: Board, trail: Trail, suspects: Candidates) -> bool:
    """By the simplest technique that removes anything. A right candidate cannot fail, so only suspects are tried."""
    if trail.follow_signs() or any(trail.find(finder) for finder in (*PAIRS_AND_TRIPLES, x_wings)):
        return True
    candidates = trail.candidates
    either_or = suspects & board.cube.in_square.in_twos(candidates)
    # Refuting one of two places a digit at once, so those are tried before the rest.
    decisive = suspects & union(axis.in_twos(candidates) for axis in board.cube.axes)
    return (
        trail.refute("what-if", (guess for guess in each(either_or) if fails_soon(board, candidates, guess)))
        or trail.refute("long-what-if", each(decisive))
        or trail.refute("long-what-if", each(suspects ^ decisive))
        or trail.refute("deep-what-if", each(decisive), PAIRS_AND_TRIPLES)
        or trail.refute("deep-what-if", each(suspects ^ decisive), PAIRS_AND_TRIPLES)
    )


def _named(scene: Scene, placement: Deduction) -> Deduction:
    if placement.technique == "only-place" and len(scene.empty(placement.houses)) == 1:
        return replace(placement, technique="last-square")
    return placement


def _hardest(deductions: Iterable[Deduction]) -> Deduction:
    return max(deductions, key=lambda deduction: RANKS[deduction.technique])


def _difficulty(deductions: tuple[Deduction, ...]) -> tuple[int, int]:
    return RANKS[_hardest(deductions).technique], sum(1 + len(deduction.story) for deduction in deductions)
