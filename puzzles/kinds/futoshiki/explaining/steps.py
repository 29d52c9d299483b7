"""Each deduction as a step: its sentence, the squares to light, and the candidates to pencil in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from puzzles.kinds.futoshiki.explaining import sentences
from puzzles.kinds.futoshiki.explaining.argument import CONTRADICTION
from puzzles.kinds.futoshiki.explaining.scene import Scene
from puzzles.kinds.futoshiki.solving.candidates import Candidates, each, union
from puzzles.kinds.futoshiki.solving.techniques import Deduction
from puzzles.kinds.teaching import RULES, Mark, Step

PLACEMENTS = ("last-square", "only-digit", "only-place")
REMOVALS = {
    "sign": sentences.sign,
    "chain": sentences.chain,
    "naked-pair": sentences.naked_set,
    "hidden-pair": sentences.hidden_set,
    "naked-triple": sentences.naked_set,
    "hidden-triple": sentences.hidden_set,
    "x-wing": sentences.x_wing,
}


def steps_of(scene: Scene, deductions: Sequence[Deduction]) -> Iterator[Step]:
    *earlier, last = deductions
    if earlier and _fit_one_sentence(scene, earlier, last):
        yield _one_sentence(scene, earlier, last)
    else:
        yield from _in_turn(scene, deductions)


def steps_against(scene: Scene, deductions: Sequence[Deduction], wrong: Candidates) -> Iterator[Step]:
    """With no deductions, a digit in its row or column already bars it."""
    square, digit = scene.cube.locate(wrong)
    struck = Mark(square, digit, "struck")
    if not deductions:
        line = next(line for line in (scene.row(square), scene.column(square)) if scene.holder(line, digit) is not None)
        lit = (other for other in line.squares if other == square or scene.digits[other] == digit)
        yield _step(scene, RULES, sentences.barred(scene, wrong, line), lit, [struck])
        return
    *earlier, last = _in_turn(scene, deductions)
    yield from (*earlier, last)
    # A what-if, and a sign that bars a 1 or an N, end by saying this themselves.
    if deductions[-1].key and not deductions[-1].story:
        worked_out = (mark for mark in last.marks if mark.role in ("placed", "assumed") and mark.square != square)
        yield Step(last.technique, sentences.ruled_out(scene, wrong), (square,), (*worked_out, struck))


def _fit_one_sentence(scene: Scene, earlier: Sequence[Deduction], last: Deduction) -> bool:
    """When all that the digit needs is a few plain signs on the very squares in question."""
    if not all(len(sign.chain) == 2 and not sign.rests_on & scene.shown for sign in earlier):
        return False
    if last.technique == "only-place" and scene.cube.locate(last.key)[1] in (1, scene.size):
        return True
    brief = all(scene.digits[sign.chain[1]] or not sign.key for sign in earlier)
    return len(earlier) <= (2 if brief else 1)


def _in_turn(scene: Scene, deductions: Sequence[Deduction], guess: Candidates = 0) -> Iterator[Step]:
    """With a guess, these are the story of its what-if."""
    for group in _grouped(deductions):
        *signs, last = group
        if last.story:
            yield from _what_if(scene, last)
        elif last.technique == CONTRADICTION:
            lit, marks = _house(scene, last)
            text = sentences.contradiction(scene, last.houses, guess)
            yield _step(scene, last.technique, text, [*lit, *scene.cube.squares_of(guess)], marks)
        elif not last.key:
            yield _limits(scene, group)
        else:
            yield _one_sentence(scene, signs, last) if signs else _plain(scene, last)
        if last.technique in PLACEMENTS:
            scene = scene.supposing(last.key)
        else:
            scene = scene.without(union(deduction.removes for deduction in group))


def _grouped(deductions: Sequence[Deduction]) -> list[list[Deduction]]:
    groups = [[deductions[0]]]
    for before, deduction in pairwise(deductions):
        if _told_together(before, deduction):
            groups[-1].append(deduction)
        else:
            groups.append([deduction])
    return groups


def _told_together(before: Deduction, deduction: Deduction) -> bool:
    """Signs that only keep out a 1 or an N, which turn on no candidate; or a sign and the digit that it leaves."""
    if before.technique != "sign":
        return False
    if not before.key:
        return deduction.technique == "sign" and not deduction.key
    return deduction.technique == "only-digit" and bool(before.removes & deduction.houses)


def _limits(scene: Scene, limits: Sequence[Deduction]) -> Step:
    lit = [square for limit in limits for square in limit.chain]
    squares = union(scene.cube.square(limit.chain[0]) for limit in limits)
    marks = _pencil(scene, squares, 0, union(limit.removes for limit in limits))
    return _step(scene, "sign", sentences.limits(scene, limits), lit, marks)


def _one_sentence(scene: Scene, signs: Sequence[Deduction], last: Deduction) -> Step:
    """A neighbour that sets a bound shows all its candidates."""
    cube = scene.cube
    lit, marks = _house(scene, last, union(sign.removes for sign in signs))
    bounding = {sign.chain[1] for sign in signs if sign.rests_on} - set(cube.squares_of(last.key))
    marks = [mark for mark in marks if mark.square not in bounding]
    marks += _pencil(scene, union(map(cube.square, bounding)), union(sign.key for sign in signs), last.rests_on)
    lit += [sign.chain[1] for sign in signs]
    return _step(scene, "sign", sentences.placement(scene, last, signs), lit, marks)


def _what_if(scene: Scene, what_if: Deduction) -> Iterator[Step]:
    """Every step bears the what-if's name, so that none is taken for a fact."""
    technique, guess = what_if.technique, what_if.key
    square, _ = scene.cube.locate(guess)
    marks = _pencil(scene, scene.cube.square(square), guess, 0)
    yield _step(scene, technique, sentences.supposition(scene, guess), [square], marks)
    for step in _in_turn(scene.supposing(guess), what_if.story, guess):
        yield replace(step, technique=technique)


def _plain(scene: Scene, deduction: Deduction) -> Step:
    technique = deduction.technique
    if technique in PLACEMENTS:
        return _step(scene, technique, sentences.placement(scene, deduction), *_house(scene, deduction))
    cube, struck = scene.cube, deduction.removes & scene.shown
    lit = [*deduction.chain, *cube.squares_of(deduction.houses | struck)]
    pencilled = deduction.houses | struck if technique == "x-wing" else union(map(cube.square, lit))
    key = deduction.key if deduction.chain else deduction.houses & ~deduction.rests_on
    text = REMOVALS[technique](scene, deduction)
    return _step(scene, technique, text, lit, _pencil(scene, pencilled, key, struck))


def _house(scene: Scene, deduction: Deduction, told: Candidates = 0) -> tuple[list[int], list[Mark]]:
    """For a house with one candidate left, or none: the others are struck, and the digits that bar them are lit."""
    cube = scene.cube
    lit = cube.squares_of(deduction.houses)
    marks = [
        Mark(square, digit, "assumed" if scene.supposed else "placed") for square, digit in cube.listed(deduction.key)
    ]
    ruled_out = (scene.struck | told) if len(lit) == 1 else 0
    for square, digit in cube.listed(deduction.rests_on):
        if not scene.digits[square]:
            if not deduction.key & cube.square(square):
                marks.append(Mark(square, digit, "struck"))
            if not ruled_out & cube.bit(square, digit):
                holders = (scene.holder(line, digit) for line in (scene.row(square), scene.column(square)))
                lit += [holder for holder in holders if holder is not None][:1]
    return lit, marks


def _pencil(scene: Scene, among: Candidates, key: Candidates, struck: Candidates) -> Iterator[Mark]:
    for candidate in each(scene.shown & among):
        square, digit = scene.cube.locate(candidate)
        if not scene.digits[square]:
            yield Mark(square, digit, "struck" if candidate & struck else "key" if candidate & key else "candidate")


def _step(scene: Scene, technique: str, text: str, lit: Iterable[int], marks: Iterable[Mark]) -> Step:
    supposed = [Mark(square, scene.digits[square], "assumed") for square in scene.supposed]
    return Step(technique, text, tuple(sorted(set(lit))), (*supposed, *marks))
