"""Reads a Futoshiki argument as a doubting player would: from its words and the board, and with nothing else."""

import re
from copy import deepcopy

SQUARE = r"(row \d, column \d)"
LINE = r"((?:row|column) \d)"
LINES = r"((?:row|column)s? \d(?:, \d)*(?: and \d)?)"
DIGITS = r"(\d(?:, \d)*(?: (?:and|or) \d)?)"
WITHIN = r"(can only be \d|is at (?:most|least) \d|would have to be (?:smaller|larger) than \d)"


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def matching(pattern, text):
    found = re.fullmatch(pattern, text)
    assert found, f"unrecognised: {text}"
    return found.groups()


class FutoshikiReader:
    """It knows only what the digits on the board show, and what it has been told and has checked."""

    def __init__(self, puzzle, board):
        self.size, self.less = puzzle.size, set(puzzle.less)
        self.all = set(range(1, self.size + 1))
        self.digits, self.could_be = {}, [set(self.all) for _ in puzzle.givens]
        self.outside, self.supposed, self.worked_out = None, None, []
        for square, given in enumerate(puzzle.givens):
            if given or board[square]:
                self.place(square, given or board[square])

    def shows(self, square, digit):
        return self.digits.get(square) == digit

    def rules_out(self, square, digit):
        return digit not in self.could_be[square]

    def square(self, name):
        row, column = numbers(name)
        return (row - 1) * self.size + column - 1

    def line(self, word, number):
        start, step = ((number - 1) * self.size, 1) if word.startswith("row") else (number - 1, self.size)
        return list(range(start, start + step * self.size, step))

    def lines(self, names):
        return [self.line(names, number) for number in numbers(names)]

    def own(self, word, square):
        return self.line(word, 1 + (square // self.size if word == "row" else square % self.size))

    def crossings(self, line, names):
        crossings = [set(line) & set(other) for other in self.lines(names)]
        assert all(len(each) == 1 for each in crossings)
        return set().union(*crossings)

    def held(self, line):
        return {self.digits[square] for square in line if square in self.digits}

    def place(self, square, digit):
        for peer in self.own("row", square) + self.own("column", square):
            self.could_be[peer].discard(digit)
        self.digits[square], self.could_be[square] = digit, {digit}

    def conclude(self, square, digit):
        assert square not in self.digits
        self.place(square, digit)
        if not self.supposed:
            self.worked_out.append(square)

    def read(self, text):
        head, *rest = (sentence[0].lower() + sentence[1:] for sentence in text.removesuffix(".").split(". "))
        follows = head.startswith(("then ", "but now "))
        assert follows if self.supposed else self.worked_out or not follows
        head = head.removeprefix("then ")
        for pattern, check in self.OPENINGS.items():
            if found := re.fullmatch(pattern, head):
                return check(self, rest, *found.groups())
        return self._limits([head, *rest])

    # Reasons

    def _allowed(self, within):
        (bound,) = numbers(within)
        if within.startswith("would"):
            assert bound == (1 if "smaller" in within else self.size)
            return set()
        if within.startswith("can only"):
            return {bound}
        return {digit for digit in self.all if (digit <= bound if "most" in within else digit >= bound)}

    def _beyond(self, relation, allowed):
        """The digits that can be smaller, or larger, than one of those."""
        return {a for a in self.all for b in allowed if (a < b if relation == "smaller" else a > b)}

    def _compared(self, square, text):
        """The digits that the sign leaves the square."""
        pattern = rf"it is (smaller|larger) than the (\d|square) (above|below|to the \w+)(?:, which {WITHIN})?"
        relation, what, side, within = matching(pattern, text)
        other = square + {"above": -self.size, "below": self.size, "to the left": -1, "to the right": 1}[side]
        assert ((square, other) if relation == "smaller" else (other, square)) in self.less
        allowed = self._allowed(within) if within else self.all if what == "square" else {int(what)}
        assert self.could_be[other] <= allowed
        assert what == "square" or self.digits[other] == int(what)
        return self._beyond(relation, allowed)

    def _digits_left(self, square, reasons):
        left = set(self.all)
        for reason in reasons:
            if found := re.fullmatch(rf"its (row|column) already has {DIGITS}", reason):
                gone = set(numbers(found[2]))
                assert gone <= self.held(set(self.own(found[1], square)) - {square})
            elif found := re.fullmatch(rf"we ruled out {DIGITS} earlier", reason):
                gone = set(numbers(found[1]))
                assert not gone & self.could_be[square]
            else:
                compared, _, digit = reason.partition(", so it cannot be ")
                gone = self.all - self._compared(square, compared)
                assert set(numbers(digit)) <= gone
            left -= gone
        return left

    def _has_a_neighbour(self, square, relation):
        return any(sign[relation == "larger"] == square for sign in self.less)

    def _check_extreme(self, squares, relation, digit):
        assert int(digit) == (self.size if relation == "smaller" else 1)
        assert all(self._has_a_neighbour(square, relation) for square in squares)

    def _places_left(self, line, digit, reasons):
        assert digit not in self.held(line)
        left = set(line) - set(self.digits)
        each_is = rf"the squares in {LINES} are each (\w+) than a neighbour, so they cannot be {digit}"
        for reason in reasons:
            if found := re.fullmatch(rf"{LINES} already ha(?:s|ve) an? {digit}", reason):
                assert all(digit in self.held(other) for other in self.lines(found[1]))
            elif found := re.fullmatch(rf"we ruled out {LINES} earlier", reason):
                assert not any(digit in self.could_be[square] for square in self.crossings(line, found[1]))
            elif found := re.fullmatch(each_is, reason):
                self._check_extreme(self.crossings(line, found[1]), found[2], digit)
            else:
                found = re.fullmatch(rf"the square in {LINE} cannot be {digit}: (.*)", reason)
                assert found, f"unrecognised: {reason}"
                assert digit not in self._compared(*self.crossings(line, found[1]), found[2])
            left -= self.crossings(line, found[1])
        return left

    # Steps

    def _only_digit(self, reasons, name, digit):
        assert self._digits_left(self.square(name), reasons) <= {int(digit)}
        self.conclude(self.square(name), int(digit))

    def _last_square(self, rest, name, digit):
        (word,) = matching(rf"it is the last empty square in its (\w+), and only the {digit} is missing", *rest)
        assert self.held(self.own(word, self.square(name))) == self.all - {int(digit)}
        self.conclude(self.square(name), int(digit))

    def _only_place(self, reasons, name, digit, across):
        (line,) = self.lines(name)
        assert self._places_left(line, int(digit), reasons) == self.crossings(line, across)
        self.conclude(*self.crossings(line, across), int(digit))

    def _barred(self, rest, name, digit, word):
        assert not rest
        assert int(digit) in self.held(self.own(word, self.square(name)))

    def _ruled_out(self, rest, name, digit):
        assert not rest
        assert int(digit) not in self.could_be[self.square(name)]

    def _limits(self, sentences):
        one = rf"{SQUARE} cannot be (\d), because (it is .*)"
        two = rf"neither {SQUARE} nor {SQUARE} can be (\d), because each is (\w+) than a neighbour"
        every = r"(\d) is the (largest|smallest) digit, so no square that is (\w+) than a neighbour can hold it"
        for sentence in sentences:
            if found := re.fullmatch(one, sentence):
                squares, digit = [self.square(found[1])], found[2]
                assert int(digit) not in self._compared(*squares, found[3])
            elif found := re.fullmatch(two, sentence):
                squares, digit = [self.square(found[1]), self.square(found[2])], found[3]
                self._check_extreme(squares, found[4], digit)
            else:
                digit, extreme, relation = matching(every, sentence)
                assert (extreme == "largest") == (relation == "smaller")
                squares = [square for square in range(self.size**2) if self._has_a_neighbour(square, relation)]
                self._check_extreme(squares, relation, digit)
            for square in squares:
                self.could_be[square].discard(int(digit))

    def _bounded(self, rest, name, within):
        square = self.square(name)
        left = self._chain(square, *rest) if rest[1:] else self._compared(square, *rest)
        assert left <= self._allowed(within)
        self.could_be[square] &= self._allowed(within)

    def _chain(self, square, follow, bounds):
        far, growth = matching(rf"follow the signs from it to {SQUARE}: the digits get (larger|smaller)", follow)
        relation, limit = ("smaller", "at most") if growth == "larger" else ("larger", "at least")
        pattern = rf"the last square is ({limit} )?(\d), so the ones? before it (?:is|are) {limit} (.*)"
        is_open, end, earlier = matching(pattern, bounds)
        told = [matching(rf"(\d+)(?: \(it cannot be {DIGITS}\))?", each) for each in earlier.split(", then ")]
        assert is_open or self.digits[self.square(far)] == int(end)

        def up_to(bound):
            return {digit for digit in self.all if (digit <= bound if growth == "larger" else digit >= bound)}

        def holds(path):
            allowed = up_to(int(end))
            for between, (bound, skipped) in zip(path[-2:0:-1], told, strict=True):
                skipped = set(numbers(skipped or ""))
                if skipped & self.could_be[between] or self._beyond(relation, allowed) - skipped - up_to(int(bound)):
                    return False
                allowed = up_to(int(bound))
            return path[-1] == self.square(far) and self.could_be[path[-1]] <= up_to(int(end))

        signs, paths = [sign if growth == "larger" else sign[::-1] for sign in self.less], [[square]]
        for _ in range(len(told) + 1):
            paths = [[*path, to] for path in paths for start, to in signs if start == path[-1]]
        # The words may fit two ways round a corner. The picture lights one, and what they say is true of both.
        paths = list(filter(holds, paths))
        assert paths
        for path in paths:
            for between, (bound, _) in zip(path[-2:0:-1], told, strict=True):
                self.could_be[between] &= up_to(int(bound))
        return self._beyond(relation, up_to(int(told[-1][0])))

    def _naked_set(self, rest, name, across, listed):
        (line,), digits = self.lines(name), set(numbers(listed))
        squares, count = self.crossings(line, across), {2: "both", 3: "all three"}[len(digits)]
        assert rest == [
            f"between them, they use up {count} digits",
            f"so no other square in the {name.split()[0]} can be {listed}",
        ]
        assert len(squares) == len(digits)
        assert all(self.could_be[square] <= digits for square in squares)
        for square in set(line) - squares:
            self.could_be[square] -= digits

    def _hidden_set(self, rest, name, listed, across):
        (line,), digits = self.lines(name), set(numbers(listed))
        squares, count = self.crossings(line, across), {2: "both", 3: "all three"}[len(digits)]
        assert rest == [f"they need {count} of those squares, so no other digit can go there"]
        assert len(squares) == len(digits)
        assert not any(self.could_be[square] & digits for square in set(line) - squares)
        for square in squares:
            self.could_be[square] &= digits

    def _x_wing(self, rest, names, digit, across):
        word = across.split()[0].removesuffix("s")
        assert rest == [
            f"those two {digit}s cannot share a {word}, so each {word} gets one of them",
            f"no other square in {across} can be {digit}",
        ]
        own, crossing = ({square for line in self.lines(each) for square in line} for each in (names, across))
        assert len(own & crossing) == 4
        assert not any(int(digit) in self.could_be[square] for square in own - crossing)
        for square in crossing - own:
            self.could_be[square].discard(int(digit))

    def _either(self, rest, name, listed):
        assert self.could_be[self.square(name)] == set(numbers(listed))
        self._suppose([], name, *matching(r"suppose it is (\d), and see what follows", *rest))

    def _suppose(self, rest, name, digit):
        assert not rest
        self.outside, self.supposed = deepcopy((self.digits, self.could_be)), (name, digit)
        self.place(self.square(name), int(digit))

    def _no_digit(self, rest, name):
        assert not self._digits_left(self.square(name), rest[:-1])
        self._dead_end(rest[-1])

    def _no_place(self, rest, name, digit):
        assert not self._places_left(*self.lines(name), int(digit), rest[:-1])
        self._dead_end(rest[-1])

    def _dead_end(self, verdict):
        name, digit = self.supposed
        assert verdict == f"that is a dead end, so {name} cannot be {digit}"
        (self.digits, self.could_be), self.supposed = self.outside, None
        self.could_be[self.square(name)].discard(int(digit))

    OPENINGS = {
        rf"{SQUARE} must be (\d), because nothing else fits": _only_digit,
        rf"{SQUARE} must be (\d)": _last_square,
        rf"{LINE} needs an? (\d), and the only place for it is in {LINE}": _only_place,
        rf"{SQUARE} cannot be (\d), because its (row|column) already has an? \2": _barred,
        rf"so {SQUARE} cannot be (\d)": _ruled_out,
        rf"{SQUARE} {WITHIN}": _bounded,
        rf"in {LINE}, the squares in {LINES} can only be {DIGITS}": _naked_set,
        rf"in {LINE}, the digits {DIGITS} can only go in {LINES}": _hidden_set,
        rf"in {LINES}, the (\d) can only go in {LINES}": _x_wing,
        rf"{SQUARE} could be {DIGITS}": _either,
        rf"suppose {SQUARE} is (\d), and see what follows": _suppose,
        rf"but now no digit fits in {SQUARE}": _no_digit,
        rf"but now {LINE} has no place for an? (\d)": _no_place,
    }
