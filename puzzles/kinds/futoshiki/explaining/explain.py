"""The simplest way from a player's digits to the next one.

Notes prove nothing, so they cannot mislead. They only spare the player a deduction that they have already made.
"""

from collections.abc import Iterable
from dataclasses import replace

from puzzles.kinds.futoshiki.explaining.argument import argue
from puzzles.kinds.futoshiki.explaining.scene import Scene
from puzzles.kinds.futoshiki.explaining.sentences import where_to_look
from puzzles.kinds.futoshiki.explaining.steps import steps_of
from puzzles.kinds.futoshiki.explaining.trail import Causes, Trail, effort
from puzzles.kinds.futoshiki.puzzle import Futoshiki, enter, peers
from puzzles.kinds.futoshiki.solving.candidates import Candidates, each, union
from puzzles.kinds.futoshiki.solving.glossary import TECHNIQUES
from puzzles.kinds.futoshiki.solving.techniques import PAIRS_AND_TRIPLES, Deduction, fails_soon, x_wings
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries, Move

RANKS = {technique: rank for rank, technique in enumerate(TECHNIQUES)}
PATTERNS = dict(
    zip(
        ("naked-pair", "hidden-pair", "naked-triple", "hidden-triple", "x-wing"),
        (*PAIRS_AND_TRIPLES, x_wings),
        strict=True,
    )
)
SHORTLIST = 12
"""How many ways to a digit are written out in full and compared."""

Way = tuple[Causes, Deduction]
"""What it takes to place a digit, and the placing."""


def explain(puzzle: Futoshiki, solution: Entries, entries: Entries) -> Explanation | None:
    scene, deductions = deduce(puzzle, solution, entries)
    return _placing(scene, entries, deductions) if deductions else None


def explanations(scene: Scene, entries: Entries, ways: list[Way]) -> list[Explanation]:
    """One for each square that comes out as early as the simplest, which is first."""
    by_digit: dict[Candidates, tuple[Deduction, ...]] = {}
    for shortlist in (ways[:SHORTLIST], ways[SHORTLIST:]):
        for deductions in _simplest_first(scene, shortlist):
            by_digit.setdefault(deductions[-1].key, deductions)
    return [_placing(scene, entries, deductions) for deductions in by_digit.values()]


def deduce(puzzle: Futoshiki, solution: Entries, entries: Entries) -> tuple[Scene, tuple[Deduction, ...]]:
    """Where the argument starts, and its deductions, of which the last places a digit. None if the techniques end."""
    scene, ways = first_ways(puzzle, solution, entries)
    return scene, simplest(scene, ways)


def simplest(scene: Scene, ways: list[Way]) -> tuple[Deduction, ...]:
    return next(iter(_simplest_first(scene, ways[:SHORTLIST])), ())


def first_ways(puzzle: Futoshiki, solution: Entries, entries: Entries) -> tuple[Scene, list[Way]]:
    """To the first digits that the techniques reach."""
    scene = Scene.of(puzzle, entries)
    cube, struck = scene.cube, _struck_from_notes(scene, solution, entries)
    placed, answer = cube.placed(scene.digits), cube.placed(puzzle.digits(solution))
    while True:
        trail = Trail(scene.board, scene.shown)
        while not (singles := cube.singles(trail.candidates) & ~placed):
            if not advance(trail, answer):
                return scene, []
        if not (already_done := struck & scene.shown & ~trail.candidates):
            break
        scene = scene.with_notes_lacking(already_done)
    return scene, ways_to(scene, trail, singles)


def ways_to(scene: Scene, trail: Trail, singles: Candidates) -> list[Way]:
    """Those that look shortest first."""
    ways = [(trail.causes(last.rests_on), _named(scene, last)) for last in trail.placements(singles, trail.candidates)]
    return sorted(ways, key=lambda way: (effort(way[0]), RANKS[way[1].technique]))


def _struck_from_notes(scene: Scene, solution: Entries, entries: Entries) -> Candidates:
    """Notes that lack their square's answer tell nothing of what the player has worked out, and nor does a guess."""
    notes = entries[len(scene.digits) :]

    def may_be_a_guess(square: int) -> bool:
        in_lines = peers(scene.size, square)
        return notes[square].bit_count() == 1 and not all(scene.digits[peer] or notes[peer] for peer in in_lines)

    with_answer = (square for square, digit in enumerate(solution) if digit and notes[square] >> digit - 1 & 1)
    trusted = (square for square in with_answer if not may_be_a_guess(square))
    return union(scene.cube.square(square) ^ notes[square] << square * scene.size for square in trusted)


def _simplest_first(scene: Scene, ways: list[Way]) -> list[tuple[Deduction, ...]]:
    return sorted((argue(scene.board, scene.shown, *way) for way in ways), key=difficulty)


def _placing(scene: Scene, entries: Entries, deductions: tuple[Deduction, ...]) -> Explanation:
    return told(scene, deductions, enter(scene.board.puzzle, entries, *scene.cube.locate(deductions[-1].key)))


def told(scene: Scene, deductions: tuple[Deduction, ...], move: Move) -> Explanation:
    hardest = hardest_of(deductions)
    where, look = where_to_look(scene, hardest, deductions[-1])
    return Explanation(hardest.technique, where, look, tuple(steps_of(scene, deductions)), move)


def advance(trail: Trail, answer: Candidates, with_long_what_ifs: bool = True) -> str | None:
    """Uses the simplest technique that removes anything, and names it."""
    if trail.follow_signs():
        return "sign"
    for technique, finder in PATTERNS.items():
        if trail.find(finder):
            return technique
    board, candidates = trail.board, trail.candidates
    # A right candidate cannot fail, so only the others are tried.
    suspects = candidates & ~answer
    either_or = suspects & board.cube.in_square.in_twos(candidates)
    if trail.refute("what-if", (guess for guess in each(either_or) if fails_soon(board, candidates, guess))):
        return "what-if"
    if not with_long_what_ifs:
        return None
    # Refuting one of two places a digit at once, so those are tried before the rest.
    decisive = suspects & union(axis.in_twos(candidates) for axis in board.cube.axes)
    for technique, finders in (("long-what-if", ()), ("deep-what-if", PAIRS_AND_TRIPLES)):
        if any(trail.refute(technique, each(guesses), finders) for guesses in (decisive, suspects ^ decisive)):
            return technique
    return None


def _named(scene: Scene, placement: Deduction) -> Deduction:
    if placement.technique == "only-place" and len(scene.empty(placement.houses)) == 1:
        return replace(placement, technique="last-square")
    return placement


def hardest_of(deductions: Iterable[Deduction]) -> Deduction:
    return max(deductions, key=lambda deduction: RANKS[deduction.technique])


def difficulty(deductions: tuple[Deduction, ...]) -> tuple[int, int]:
    return RANKS[hardest_of(deductions).technique], sum(1 + len(deduction.story) for deduction in deductions)
