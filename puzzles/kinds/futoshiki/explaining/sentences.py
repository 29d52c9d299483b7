"""Each deduction in short sentences: first what it finds, and then why."""

from collections.abc import Iterable, Sequence

from puzzles.kinds.futoshiki.drawing.layout import sides
from puzzles.kinds.futoshiki.explaining.scene import Line, Scene
from puzzles.kinds.futoshiki.puzzle import Futoshiki, position
from puzzles.kinds.futoshiki.solving.candidates import Candidates, union
from puzzles.kinds.futoshiki.solving.techniques import Deduction
from puzzles.kinds.terms import Entries
from puzzles.kinds.wording import listed, sentences


def _told(scene: Scene, first: str, *rest: str) -> str:
    """Within a what-if, each step says that it only follows from the supposition."""
    return sentences(f"then {first}" if scene.supposed else first, *rest)


def _a(digit: int) -> str:
    return f"an {digit}" if digit in (8, 11) else f"a {digit}"


def _lines(lines: Iterable[Line]) -> str:
    distinct = sorted(set(lines), key=lambda line: line.number)
    return f"{distinct[0].word}{'s' * (len(distinct) > 1)} {listed(line.number for line in distinct)}"


def _along(scene: Scene, line: Line, squares: Iterable[int]) -> str:
    return _lines(scene.across(line, square) for square in squares)


# Placing a digit, and running out of places. `signs` are single signs told as reasons, not as steps of their own.


def placement(scene: Scene, deduction: Deduction, signs: Sequence[Deduction] = ()) -> str:
    square, digit = scene.cube.locate(deduction.key)
    finding = f"{scene.name(square)} must be {digit}"
    if deduction.technique == "only-digit":
        return _told(scene, f"{finding}, because nothing else fits", *_why_no_other_digit(scene, square, digit, signs))
    line = scene.line(deduction.houses)
    others = [other for other in scene.empty(deduction.houses) if other != square]
    if not others:
        return _told(scene, finding, f"it is the last empty square in its {line.word}, and only the {digit} is missing")
    finding = f"{line} needs {_a(digit)}, and the only place for it is in {scene.across(line, square)}"
    return _told(scene, finding, *_why_no_other_place(scene, line, digit, others, signs))


def contradiction(scene: Scene, house: Candidates, guess: Candidates) -> str:
    squares, (digit, *_) = scene.cube.squares_of(house), scene.cube.digits_of(house)
    if len(squares) == 1:
        trouble, why = f"no digit fits in {scene.name(squares[0])}", _why_no_other_digit(scene, squares[0], 0, ())
    else:
        line = scene.line(house)
        trouble = f"{line} has no place for {_a(digit)}"
        why = _why_no_other_place(scene, line, digit, scene.empty(house), ())
    square, supposed = scene.cube.locate(guess)
    return sentences(f"but now {trouble}", *why, f"that is a dead end, so {scene.name(square)} cannot be {supposed}")


def _why_no_other_digit(scene: Scene, square: int, digit: int, signs: Sequence[Deduction]) -> list[str]:
    cube, told = scene.cube, union(sign.removes for sign in signs)
    reasons = [
        f"it is {_compared(scene, sign)}" + ("" if sign.key else f", so it cannot be {cube.locate(sign.removes)[1]}")
        for sign in signs
    ]
    others = [other for other in cube.digits_of(cube.square(square) & ~told) if other != digit]
    struck = cube.digits_of(cube.square(square) & scene.struck)
    for line in (scene.row(square), scene.column(square)):
        if held := [other for other in others if other not in struck and scene.holder(line, other) is not None]:
            reasons.append(f"its {line.word} already has {listed(held)}")
            others = [other for other in others if other not in held]
    if others and all(cube.bit(square, other) & scene.struck_by_player for other in others):
        reasons.append(f"your notes already rule out {listed(others)}")
    elif others:
        reasons.append(f"we ruled out {listed(others)} earlier")
    return reasons


def _why_no_other_place(
    scene: Scene, line: Line, digit: int, others: list[int], signs: Sequence[Deduction]
) -> list[str]:
    noted = [square for square in others if scene.cube.bit(square, digit) & scene.struck_by_player]
    rest = [square for square in others if square not in noted]
    blocked = [square for square in rest if scene.holder(scene.across(line, square), digit) is not None]
    struck = [square for square in rest if square not in blocked]
    reasons = []
    if blocked:
        reasons.append(f"{_along(scene, line, blocked)} already {'have' if blocked[1:] else 'has'} {_a(digit)}")
    if noted:
        reasons.append(f"your notes already rule out {_along(scene, line, noted)}")
    if len(signs) > 1 and digit in (1, scene.size):
        relation = "larger" if digit == 1 else "smaller"
        which = f"the squares in {_along(scene, line, struck)}"
        reasons.append(f"{which} are each {relation} than a neighbour, so they cannot be {digit}")
    elif signs:
        reasons += [
            f"the square in {scene.across(line, sign.chain[0])} cannot be {digit}: it is {_compared(scene, sign)}"
            for sign in signs
        ]
    elif struck:
        reasons.append(f"we ruled out {_along(scene, line, struck)} earlier")
    return reasons


# One entry


def barred(scene: Scene, wrong: Candidates, line: Line) -> str:
    square, digit = scene.cube.locate(wrong)
    return sentences(f"{scene.name(square)} cannot be {digit}, because its {line.word} already has {_a(digit)}")


def ruled_out(scene: Scene, wrong: Candidates) -> str:
    square, digit = scene.cube.locate(wrong)
    return f"So {scene.name(square)} cannot be {digit}."


def entered(puzzle: Futoshiki, solution: Entries, slot: int, digit: int) -> str:
    is_notes, square = divmod(slot, len(puzzle.squares))
    if is_notes:
        return f"You struck the answer, {solution[square]}, from the notes in {position(puzzle.size, square)}."
    return f"You wrote {_a(digit)} in {position(puzzle.size, square)}."


# Signs


def limits(scene: Scene, deductions: Sequence[Deduction]) -> str:
    """Signs that keep N from their smaller side, or 1 from their larger."""
    findings = []
    for upwards, relation, digit in ((True, "smaller", scene.size), (False, "larger", 1)):
        signs = [deduction for deduction in deductions if scene.board.climbs(deduction.chain) == upwards]
        squares = sorted(sign.chain[0] for sign in signs)
        if len(squares) == 1:
            findings.append(f"{scene.name(*squares)} cannot be {digit}, because it is {_compared(scene, *signs)}")
        elif len(squares) == 2:
            first, second = map(scene.name, squares)
            findings.append(f"neither {first} nor {second} can be {digit}, because each is {relation} than a neighbour")
        elif squares:
            extreme = "largest" if upwards else "smallest"
            findings.append(
                f"{digit} is the {extreme} digit, so no square that is {relation} than a neighbour can hold it"
            )
    return _told(scene, *findings)


def sign(scene: Scene, deduction: Deduction) -> str:
    return _told(scene, _outcome(scene, deduction), f"it is {_compared(scene, deduction)}")


def chain(scene: Scene, deduction: Deduction) -> str:
    _, *between, far = deduction.chain
    relation, step = ("larger", -1) if scene.board.climbs(deduction.chain) else ("smaller", 1)
    limit, previous = _limit(scene, deduction), _bound(scene, deduction, far)
    end = f"the last square is {previous}" if scene.digits[far] else f"the last square is {limit} {previous}"
    bounds = []
    for square in reversed(between):
        bound = _bound(scene, deduction, square)
        skipped = sorted(range(previous + step, bound, step))
        bounds.append(f"{bound} (it cannot be {listed(skipped, 'or')})" if skipped else str(bound))
        previous = bound
    earlier = "the ones before it are" if between[1:] else "the one before it is"
    return _told(
        scene,
        _outcome(scene, deduction),
        f"follow the signs from it to {scene.name(far)}: the digits get {relation}",
        f"{end}, so {earlier} {limit} {', then '.join(bounds)}",
    )


def _compared(scene: Scene, sign: Deduction) -> str:
    square, neighbour = sign.chain
    relation = "smaller" if scene.board.climbs(sign.chain) else "larger"
    words = f"{relation} than the {scene.digits[neighbour] or 'square'} {sides(scene.size)[neighbour - square]}"
    if sign.key and not scene.digits[neighbour]:
        return f"{words}, which {_within(scene, sign, _bound(scene, sign, neighbour))}"
    return words


def _limit(scene: Scene, deduction: Deduction) -> str:
    return "at most" if scene.board.climbs(deduction.chain) else "at least"


def _bound(scene: Scene, deduction: Deduction, square: int) -> int:
    return scene.cube.locate(deduction.key & scene.cube.square(square))[1]


def _within(scene: Scene, deduction: Deduction, bound: int) -> str:
    """Nobody says "at most 1". Only a what-if can push a bound off the board's digits."""
    upwards = scene.board.climbs(deduction.chain)
    if bound == (1 if upwards else scene.size):
        return f"can only be {bound}"
    if not 1 <= bound <= scene.size:
        return "would have to be smaller than 1" if upwards else f"would have to be larger than {scene.size}"
    return f"is {_limit(scene, deduction)} {bound}"


def _outcome(scene: Scene, deduction: Deduction) -> str:
    """For the square at the near end of a chain."""
    near, upwards = deduction.chain[0], scene.board.climbs(deduction.chain)
    bound = _bound(scene, deduction, deduction.chain[1]) + (-1 if upwards else 1)
    return f"{scene.name(near)} {_within(scene, deduction, bound)}"


# Patterns


def naked_set(scene: Scene, deduction: Deduction) -> str:
    cube, line = scene.cube, scene.line(deduction.houses)
    squares = cube.squares_of(deduction.houses)
    digits = cube.digits_of(deduction.houses & ~deduction.rests_on)
    return _told(
        scene,
        f"in {line}, the squares in {_along(scene, line, squares)} can only be {listed(digits, 'or')}",
        f"between them, they use up {'both' if len(digits) == 2 else 'all three'} digits",
        f"so no other square in the {line.word} can be {listed(digits, 'or')}",
    )


def hidden_set(scene: Scene, deduction: Deduction) -> str:
    cube, line = scene.cube, scene.line(deduction.houses)
    squares, digits = cube.squares_of(deduction.houses & ~deduction.rests_on), cube.digits_of(deduction.houses)
    return _told(
        scene,
        f"in {line}, the digits {listed(digits)} can only go in {_along(scene, line, squares)}",
        f"they need {'both' if len(squares) == 2 else 'all three'} of those squares, so no other digit can go there",
    )


def x_wing(scene: Scene, deduction: Deduction) -> str:
    corners = scene.cube.squares_of(deduction.houses & ~deduction.rests_on)
    rows, columns = _lines(map(scene.row, corners)), _lines(map(scene.column, corners))
    by_rows = set(scene.row(corners[0]).squares) <= set(scene.cube.squares_of(deduction.houses))
    own, crossing, word = (rows, columns, "column") if by_rows else (columns, rows, "row")
    (digit,) = scene.cube.digits_of(deduction.houses)
    return sentences(
        f"in {own}, the {digit} can only go in {crossing}",
        f"those two {digit}s cannot share a {word}, so each {word} gets one of them",
        f"no other square in {crossing} can be {digit}",
    )


def supposition(scene: Scene, guess: Candidates) -> str:
    square, digit = scene.cube.locate(guess)
    digits = scene.cube.digits_of(scene.shown & scene.cube.square(square))
    if len(digits) == 2:
        choice = f"{scene.name(square)} could be {listed(digits, 'or')}"
        return _told(scene, choice, f"suppose it is {digit}, and see what follows")
    return f"Suppose {scene.name(square)} is {digit}, and see what follows."


def where_to_look(scene: Scene, hardest: Deduction, last: Deduction) -> tuple[str, tuple[int, ...]]:
    """A nudge towards the hardest deduction, and the squares to light for it."""
    cube = scene.cube
    if hardest.story:
        square, _ = cube.locate(hardest.key)
        return f"Look at {scene.name(square)}. Try a digit there in your head. Does it lead to a dead end?", (square,)
    if hardest.technique == "x-wing":
        (digit,) = cube.digits_of(hardest.houses)
        return f"Look at the lit squares. Where could the {digit}s go?", tuple(cube.squares_of(hardest.houses))
    if hardest.technique.endswith(("pair", "triple")):
        line = scene.line(hardest.houses)
        return f"Work out what each empty square in {line} could be. Then compare them.", tuple(line.squares)
    squares = cube.squares_of(last.houses)
    if len(squares) == 1:
        signs = ", and at the signs near it" if hardest.chain else ""
        return f"Look at {scene.name(squares[0])}{signs}. Which digit fits there?", tuple(squares)
    signs = ", and at the signs that touch it" if hardest.chain else ""
    is_last = last.technique == "last-square"
    question = "Which digit is missing?" if is_last else "Which digit has only one place left?"
    return f"Look along {scene.line(last.houses)}{signs}. {question}", tuple(squares)
