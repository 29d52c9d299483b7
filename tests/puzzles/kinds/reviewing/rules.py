"""What each kind's entries mean, written afresh so that the review is not checked by its own code."""

WINDS = ((-1, 0), (0, 1), (1, 0), (0, -1))


class FutoshikiRules:
    def __init__(self, puzzle, solution):
        self.size, self.solution, self.answers = puzzle.size, solution, puzzle.size**2
        self.slots = [square for square in range(self.answers) if solution[square]]

    def peers(self, square):
        row, column = divmod(square, self.size)
        return [at for at in range(self.answers) if (at // self.size == row) != (at % self.size == column)]

    def wrong(self, board):
        return [square for square in self.slots if board[square] not in (0, self.solution[square])]

    def wrong_values(self, board, square):
        return [digit for digit in range(1, self.size + 1) if digit != self.solution[square]]

    def has_room(self, board, square, digit):
        return True

    def enter(self, board, square, digit):
        if not digit:
            return [(square, 0)]
        notes = [self.answers + peer for peer in self.peers(square)]
        return [(square, digit), (self.answers + square, 0), *((at, board[at] & ~(1 << digit - 1)) for at in notes)]

    def harmless_note(self, board, random):
        """Writes any digit, or strikes a false one."""
        square = random.choice([square for square in self.slots if not board[square]])
        slot, digit = self.answers + square, random.randint(1, self.size)
        if digit == self.solution[square] and board[slot] >> digit - 1 & 1:
            digit = digit % self.size + 1
        return [(slot, board[slot] ^ 1 << digit - 1)]


class FourWindsRules:
    def __init__(self, puzzle, solution):
        self.solution, self.rays = solution, rays_of(puzzle)
        self.answers = len(self.rays)
        self.slots = [slot for slot, ray in enumerate(self.rays) if ray]

    def wrong(self, board):
        return [slot for slot in self.slots if board[slot] > self.solution[slot]]

    def wrong_values(self, board, slot):
        lengths = range(self.solution[slot] + 1, len(self.rays[slot]) + 1)
        return [length for length in lengths if self.has_room(board, slot, length)]

    def has_room(self, board, slot, length):
        wanted = set(self.rays[slot][:length])
        return all(wanted.isdisjoint(self.rays[at][: board[at]]) for at in self.slots if board[at] and at != slot)

    def enter(self, board, slot, length):
        return [(slot, length)]

    def harmless_note(self, board, random):
        slot = random.choice(self.slots)
        return [(self.answers + slot, 0 if board[self.answers + slot] else board[slot] + 1)]


def rays_of(puzzle):
    rays = []
    for square in (square for square, clue in enumerate(puzzle.clues) if clue is not None):
        for down, right in WINDS:
            ray, row, column = [], square // puzzle.columns + down, square % puzzle.columns + right
            while 0 <= row < puzzle.rows and 0 <= column < puzzle.columns:
                if puzzle.clues[row * puzzle.columns + column] is not None:
                    break
                ray.append(row * puzzle.columns + column)
                row, column = row + down, column + right
            rays.append(ray)
    return rays


def rules_of(puzzle, solution):
    return {"futoshiki": FutoshikiRules, "four-winds": FourWindsRules}[puzzle.kind](puzzle, solution)


def right_answers(rules, board):
    wrong = rules.wrong(board)
    return tuple(value if slot < rules.answers and slot not in wrong else 0 for slot, value in enumerate(board))
