"""The simplest argument for one given digit, or against it. It may work out other digits on the way."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from puzzles.kinds.futoshiki.explaining.argument import argue
from puzzles.kinds.futoshiki.explaining.explain import advance, difficulty, hardest_of, ways_to
from puzzles.kinds.futoshiki.explaining.scene import Scene
from puzzles.kinds.futoshiki.explaining.steps import PLACEMENTS, steps_against, steps_of
from puzzles.kinds.futoshiki.explaining.trail import Trail
from puzzles.kinds.futoshiki.puzzle import Futoshiki
from puzzles.kinds.futoshiki.solving.candidates import Candidates
from puzzles.kinds.futoshiki.solving.glossary import TECHNIQUES
from puzzles.kinds.futoshiki.solving.techniques import Deduction
from puzzles.kinds.teaching import RULES, Explanation, Mark, Step
from puzzles.kinds.terms import Entries, Move


def explain_entry(
    puzzle: Futoshiki, solution: Entries, entries: Entries, square: int, digit: int
) -> Explanation | None:
    scene = Scene.of(puzzle, entries)
    cube = scene.cube
    asked, answer = cube.bit(square, digit), cube.placed(puzzle.digits(solution))
    if asked & answer:
        if not (trail := _until(scene, answer, lambda left: asked & cube.singles(left))):
            return None
        arguments = (argue(scene.board, scene.shown, *way) for way in ways_to(scene, trail, asked))
        deductions = min(arguments, key=difficulty)
        *steps, last = steps_of(scene, deductions)
        # The digits worked out on the way are pencilled in, but this one is the finding.
        marks = tuple(
            replace(mark, role="placed") if mark == Mark(square, digit, "assumed") else mark for mark in last.marks
        )
        return _told(scene, square, deductions, [*steps, replace(last, marks=marks)], ((square, digit),))
    if not (trail := _until(scene, answer, lambda left: asked & ~left)):
        return None
    needs_it_gone = Deduction(RULES, 0, asked, asked)
    deductions = argue(scene.board, scene.shown, trail.causes(asked), needs_it_gone)[:-1]
    return _told(scene, square, deductions, steps_against(scene, deductions, asked), ())


def _until(scene: Scene, answer: Candidates, settles: Callable[[Candidates], Candidates]) -> Trail | None:
    """A technique is used only once all the simpler ones have run out, so the hardest in the argument was needed.

    Long what-ifs are dear, and stop once they have given a digit. An entry that needs more is far ahead of the board.
    """
    trail = Trail(scene.board, scene.shown)
    has_searched, may_search = False, True
    while not settles(trail.candidates):
        if trail.follow_signs():
            continue
        if trail.place_singles():
            may_search = not has_searched
        elif technique := advance(trail, answer, may_search):
            has_searched |= TECHNIQUES[technique].level == "expert"
        else:
            return None
    return trail


def _told(scene: Scene, square: int, deductions: Sequence[Deduction], steps: Iterable[Step], move: Move) -> Explanation:
    technique = hardest_of(deductions).technique if deductions else RULES
    placed = (scene.cube.locate(each.key)[0] for each in deductions if each.technique in PLACEMENTS)
    where = f"Look at {scene.name(square)}. Which digit goes there?"
    return Explanation(technique, where, (square,), tuple(steps), move, len(set(placed) - {square}))
