"""Each deduction in a teacher's words."""

from collections.abc import Iterable, Sequence

from puzzles.kinds.futoshiki.drawing.layout import sides
from puzzles.kinds.futoshiki.explaining.scene import Line, Scene
from puzzles.kinds.futoshiki.solving.candidates import Candidates, union
from puzzles.kinds.futoshiki.solving.techniques import Deduction

COUNTS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}


def listed(items: Iterable[object], last: str = "and") -> str:
    *first, final = map(str, items)
    return f"{', '.join(first)} {last} {final}" if first else final


def sentence(scene: Scene, words: str) -> str:
    """Within a what-if, each step says that it only follows from the supposition."""
    return f"Then {words}." if scene.supposed else f"{words[0].upper()}{words[1:]}."


def _clauses(clauses: Sequence[str]) -> str:
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if len(clauses) > 1 else clauses[0]


def _a(digit: int) -> str:
    return f"an {digit}" if digit in (8, 11) else f"a {digit}"


def _lines(lines: Iterable[Line]) -> str:
    distinct = sorted(set(lines), key=lambda line: line.number)
    return f"{distinct[0].word}{'s' * (len(distinct) > 1)} {listed(line.number for line in distinct)}"


def _along(scene: Scene, line: Line, squares: Iterable[int]) -> str:
    return _lines(scene.across(line, square) for square in squares)


# Placing a digit, and running out of places. `signs` are single signs told as clauses, not as steps of their own.


def placement(scene: Scene, deduction: Deduction, signs: Sequence[Deduction] = ()) -> str:
    square, digit = scene.cube.locate(deduction.key)
    if deduction.technique == "only-digit":
        why = _why_no_other_digit(scene, square, digit, signs)
        return sentence(scene, f"{scene.name(square)} must be {digit}: {why}")
    line = scene.line(deduction.houses)
    others = [other for other in scene.empty(deduction.houses) if other != square]
    if not others:
        return sentence(scene, f"{scene.name(square)} must be {digit}: it is the only digit that the {line.word} lacks")
    why = _why_no_other_place(scene, line, digit, others, signs)
    return sentence(scene, f"in {line}, the {digit} can go only in {scene.across(line, square)}: {why}")


def contradiction(scene: Scene, house: Candidates, guess: Candidates) -> str:
    squares, (digit, *_) = scene.cube.squares_of(house), scene.cube.digits_of(house)
    if len(squares) == 1:
        trouble = f"no digit is left for {scene.name(squares[0])}: {_why_no_other_digit(scene, squares[0], 0, ())}"
    else:
        line = scene.line(house)
        why = _why_no_other_place(scene, line, digit, scene.empty(house), ())
        trouble = f"{line} has no place for its {digit}: {why}"
    square, supposed = scene.cube.locate(guess)
    return f"But now {trouble}. So {scene.name(square)} cannot be {supposed}."


def _why_no_other_digit(scene: Scene, square: int, digit: int, signs: Sequence[Deduction]) -> str:
    cube, told = scene.cube, union(sign.removes for sign in signs)
    clauses = [
        f"it is {_compared(scene, sign)}" + ("" if sign.key else f" (so not {cube.locate(sign.removes)[1]})")
        for sign in signs
    ]
    others = [other for other in cube.digits_of(cube.square(square) & ~told) if other != digit]
    struck = cube.digits_of(cube.square(square) & scene.struck)
    for line in (scene.row(square), scene.column(square)):
        if held := [other for other in others if other not in struck and scene.holder(line, other) is not None]:
            clauses.append(f"its {line.word} has {listed(held)}")
            others = [other for other in others if other not in held]
    if not clauses:
        return "every other digit is ruled out" if digit else "all are ruled out"
    if others:
        clauses.append("the rest are ruled out" if others[2:] else _ruled_out(others))
    return _clauses(clauses)


def _ruled_out(digits: Sequence[int]) -> str:
    return f"{listed(digits)} {'are' if digits[1:] else 'is'} ruled out"


def _why_no_other_place(scene: Scene, line: Line, digit: int, others: list[int], signs: Sequence[Deduction]) -> str:
    blocked = [square for square in others if scene.holder(scene.across(line, square), digit) is not None]
    struck = [square for square in others if square not in blocked]
    clauses = []
    if blocked:
        clauses.append(f"{_along(scene, line, blocked)} already {'have' if blocked[1:] else 'has'} {_a(digit)}")
    if len(signs) > 1 and digit in (1, scene.size):
        which = f"the squares in {_along(scene, line, struck)} are each" if blocked else "each other empty square is"
        clauses.append(f"{which} {'greater' if digit == 1 else 'less'} than a neighbour")
    elif signs:
        clauses += [f"the square in {scene.across(line, sign.chain[0])} is {_compared(scene, sign)}" for sign in signs]
    elif struck:
        clauses.append(f"it is ruled out of {_along(scene, line, struck)}")
    return _clauses(clauses)


# Signs


def limits(scene: Scene, deductions: Sequence[Deduction]) -> str:
    """Signs that keep N from their smaller side, or 1 from their larger."""
    sentences = []
    for upwards, relation, digit in ((True, "less", scene.size), (False, "greater", 1)):
        signs = [deduction for deduction in deductions if scene.board.climbs(deduction.chain) == upwards]
        squares = sorted(sign.chain[0] for sign in signs)
        if len(squares) == 1:
            sentences.append(f"{scene.name(*squares)} cannot be {digit}: it is {_compared(scene, *signs)}")
        elif len(squares) == 2:
            first, second = map(scene.name, squares)
            sentences.append(f"neither {first} nor {second} can be {digit}: each is {relation} than a neighbour")
        elif squares:
            sentences.append(f"no square that is {relation} than a neighbour can be {digit}")
    return " ".join(sentence(scene, words) for words in sentences)


def sign(scene: Scene, deduction: Deduction) -> str:
    return sentence(scene, f"{_outcome(scene, deduction)}: it is {_compared(scene, deduction)}")


def chain(scene: Scene, deduction: Deduction) -> str:
    _, *between, far = deduction.chain
    verb, step = ("climbs", -1) if scene.board.climbs(deduction.chain) else ("falls", 1)
    limit, previous = _limit(scene, deduction), _bound(scene, deduction, far)
    end = f"{scene.name(far)}, which is {limit} {previous}"
    if scene.digits[far]:
        end = f"the {previous} in {scene.name(far)}"
    bounds = []
    for square in reversed(between):
        bound = _bound(scene, deduction, square)
        skipped = sorted(range(previous + step, bound, step))
        bounds.append(f"{bound} ({_ruled_out(skipped)} there)" if skipped else str(bound))
        previous = bound
    count = COUNTS.get(len(between) + 1, len(between) + 1)
    opening = sentence(scene, f"{_outcome(scene, deduction)}: a chain of {count} signs {verb} from it to {end}")
    middle = "Counting back, the squares between are" if between[1:] else "The square between is"
    return f"{opening} {middle} {limit} {listed(bounds)}."


def _compared(scene: Scene, sign: Deduction) -> str:
    square, neighbour = sign.chain
    relation = "less" if scene.board.climbs(sign.chain) else "greater"
    words = f"{relation} than the {scene.digits[neighbour] or 'square'} {sides(scene.size)[neighbour - square]}"
    if sign.key and not scene.digits[neighbour]:
        return f"{words} (which is {_limit(scene, sign)} {_bound(scene, sign, neighbour)})"
    return words


def _limit(scene: Scene, deduction: Deduction) -> str:
    return "at most" if scene.board.climbs(deduction.chain) else "at least"


def _bound(scene: Scene, deduction: Deduction, square: int) -> int:
    return scene.cube.locate(deduction.key & scene.cube.square(square))[1]


def _outcome(scene: Scene, deduction: Deduction) -> str:
    """For the square at the near end of a chain."""
    near, upwards = deduction.chain[0], scene.board.climbs(deduction.chain)
    bound = _bound(scene, deduction, deduction.chain[1]) + (-1 if upwards else 1)
    return f"{scene.name(near)} is {_limit(scene, deduction)} {bound}"


# Patterns


def naked_set(scene: Scene, deduction: Deduction) -> str:
    cube, line = scene.cube, scene.line(deduction.houses)
    squares = cube.squares_of(deduction.houses)
    digits = cube.digits_of(deduction.houses & ~deduction.rests_on)
    opening = f"in {line}, the squares in {_along(scene, line, squares)} can hold only {listed(digits)}"
    use = "both" if len(digits) == 2 else "all three"
    rest = f"no other square in the {line.word} can be {listed(digits, 'or')}"
    return f"{sentence(scene, opening)} They use up {use}, so {rest}."


def hidden_set(scene: Scene, deduction: Deduction) -> str:
    cube, line = scene.cube, scene.line(deduction.houses)
    squares, digits = cube.squares_of(deduction.houses & ~deduction.rests_on), cube.digits_of(deduction.houses)
    opening = f"in {line}, the digits {listed(digits)} can go only in {_along(scene, line, squares)}"
    return f"{sentence(scene, opening)} They fill those {COUNTS[len(squares)]} squares, so nothing else fits there."


def x_wing(scene: Scene, deduction: Deduction) -> str:
    corners = scene.cube.squares_of(deduction.houses & ~deduction.rests_on)
    rows, columns = _lines(map(scene.row, corners)), _lines(map(scene.column, corners))
    by_rows = set(scene.row(corners[0]).squares) <= set(scene.cube.squares_of(deduction.houses))
    own, crossing, word = (rows, columns, "column") if by_rows else (columns, rows, "row")
    (digit,) = scene.cube.digits_of(deduction.houses)
    return (
        f"In {own}, the {digit} can go only in {crossing}. Either way round, "
        f"that gives each {word} its {digit}, so no other square in either {word} can be {digit}."
    )


def supposition(scene: Scene, guess: Candidates) -> str:
    square, digit = scene.cube.locate(guess)
    digits = scene.cube.digits_of(scene.shown & scene.cube.square(square))
    if len(digits) == 2:
        return sentence(scene, f"{scene.name(square)} is {listed(digits, 'or')}. Suppose it is {digit}")
    return f"Suppose {scene.name(square)} is {digit}."


def where_to_look(scene: Scene, hardest: Deduction, last: Deduction) -> tuple[str, tuple[int, ...]]:
    """A nudge towards the hardest deduction, and the squares to light for it."""
    cube = scene.cube
    if hardest.story:
        square, _ = cube.locate(hardest.key)
        return f"Try a candidate in {scene.name(square)}, and see where it leads.", (square,)
    if hardest.technique == "x-wing":
        (digit,) = cube.digits_of(hardest.houses)
        return f"Look at where the {digit}s can go in the lit lines.", tuple(cube.squares_of(hardest.houses))
    if hardest.houses and hardest is not last:
        line = scene.line(hardest.houses)
        return f"Compare the candidates in {line}.", tuple(line.squares)
    squares = cube.squares_of(last.houses)
    if len(squares) == 1:
        signs = ", and at the signs near it" if hardest.chain else ""
        return f"Look at {scene.name(squares[0])}{signs}: what can go there?", tuple(squares)
    signs = ", and at the signs that touch it" if hardest.chain else ""
    question = "what is missing?" if last.technique == "last-square" else "one digit has just one place left."
    return f"Look along {scene.line(last.houses)}{signs}: {question}", tuple(squares)
