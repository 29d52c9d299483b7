"""Each deduction as a step: its sentence, the squares to light, and the candidates to pencil in."""

from collections.abc import Iterable, Iterator, Sequence

from puzzles.kinds.futoshiki import sentences
from puzzles.kinds.futoshiki.candidates import Candidates, each, union
from puzzles.kinds.futoshiki.scene import Scene
from puzzles.kinds.futoshiki.techniques import Deduction
from puzzles.kinds.teaching import Mark, Step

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
        return
    # Signs that only keep out a 1 or an N turn on no candidate, and are told in one breath.
    limits = [deduction for deduction in earlier if not deduction.key]
    for deduction in deductions:
        if deduction.story:
            yield from _what_if(scene, deduction)
        elif deduction.key:
            yield _plain(scene, deduction.technique, deduction)
        elif deduction is limits[0]:
            yield _limits(scene, limits)
        scene = scene.without(deduction.removes)


def _limits(scene: Scene, limits: Sequence[Deduction]) -> Step:
    lit = [square for limit in limits for square in limit.chain]
    squares = union(scene.cube.square(limit.chain[0]) for limit in limits)
    marks = _pencil(scene, squares, 0, union(limit.removes for limit in limits))
    return _step(scene, "sign", sentences.limits(scene, limits), lit, marks)


def _fit_one_sentence(scene: Scene, earlier: Sequence[Deduction], last: Deduction) -> bool:
    """When nothing is needed but a sign or two on the very squares in question, or signs against a 1 or an N."""
    direct = all(
        len(sign.chain) == 2 and sign.removes & last.houses and not sign.rests_on & scene.shown for sign in earlier
    )
    at_limit = last.technique == "only-place" and scene.cube.locate(last.key)[1] in (1, scene.size)
    return direct and (len(earlier) <= 2 or at_limit)


def _one_sentence(scene: Scene, signs: Sequence[Deduction], last: Deduction) -> Step:
    lit, marks = _house(scene, last, union(sign.removes for sign in signs))
    bounding = union(scene.cube.square(sign.chain[1]) for sign in signs if sign.rests_on)
    marks = [mark for mark in marks if mark.role == "placed" or not bounding & scene.cube.square(mark.square)]
    placed = scene.cube.square(scene.cube.locate(last.key)[0])
    marks += _pencil(scene, bounding & ~placed, union(sign.key for sign in signs), last.rests_on)
    lit += [sign.chain[1] for sign in signs]
    return _step(scene, "sign", sentences.placement(scene, last, signs), lit, marks)


def _what_if(scene: Scene, what_if: Deduction) -> Iterator[Step]:
    """Every step bears the what-if's name, so that none is taken for a fact."""
    technique, guess = what_if.technique, what_if.key
    square, _ = scene.cube.locate(guess)
    marks = _pencil(scene, scene.cube.square(square), guess, 0)
    yield _step(scene, technique, sentences.supposition(scene, guess), [square], marks)
    scene = scene.supposing(guess)
    *story, ending = what_if.story
    for deduction in story:
        yield _plain(scene, technique, deduction)
        scene = scene.without(deduction.removes) if deduction.technique in REMOVALS else scene.supposing(deduction.key)
    lit, pencilled = _house(scene, ending)
    yield _step(scene, technique, sentences.contradiction(scene, ending.houses, guess), [square, *lit], pencilled)


def _plain(scene: Scene, technique: str, deduction: Deduction) -> Step:
    if deduction.technique not in REMOVALS:
        return _step(scene, technique, sentences.placement(scene, deduction), *_house(scene, deduction))
    cube, struck = scene.cube, deduction.removes & scene.shown
    lit = [*deduction.chain, *cube.squares_of(deduction.houses | struck)]
    pencilled = deduction.houses | struck if deduction.technique == "x-wing" else union(map(cube.square, lit))
    key = deduction.key if deduction.chain else deduction.houses & ~deduction.rests_on
    text = REMOVALS[deduction.technique](scene, deduction)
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
