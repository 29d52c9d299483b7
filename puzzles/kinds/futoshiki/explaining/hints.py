"""Check, Hint and Reveal. They reason from the player's right digits alone, so a wrong one never misleads them."""

from puzzles.kinds.futoshiki.puzzle import Futoshiki, enter, mistakes, position
from puzzles.kinds.futoshiki.solving.candidates import Board, union
from puzzles.kinds.futoshiki.solving.techniques import hidden_pairs, naked_pairs, signs
from puzzles.kinds.terms import Advice, Entries

ALL_RIGHT = Advice("Every square is already right.")


def check(puzzle: Futoshiki, solution: Entries, entries: Entries, selected: int | None) -> Advice:
    wrong = mistakes(puzzle, solution, entries)
    if len(wrong) == 1:
        return Advice(f"The {entries[wrong[0]]} in {position(puzzle.size, wrong[0])} is wrong.", wrong=wrong)
    if wrong:
        places = "; ".join(position(puzzle.size, square) for square in wrong)
        return Advice(f"{len(wrong)} digits are wrong{f': {places}' if len(wrong) <= 3 else ''}.", wrong=wrong)
    if any(entries[: len(puzzle.squares)]):
        return Advice("Every digit so far is right.")
    return Advice("There are no digits to check yet.")


def hint(puzzle: Futoshiki, solution: Entries, entries: Entries, selected: int | None) -> Advice:
    unsolved = _unsolved(puzzle, solution, entries)
    if not unsolved:
        return ALL_RIGHT
    square = selected if selected is not None and selected in unsolved else _easiest(puzzle, solution, unsolved)
    return _solve(puzzle, solution, entries, square)


def reveal(puzzle: Futoshiki, solution: Entries, entries: Entries, selected: int | None) -> Advice:
    wrong = mistakes(puzzle, solution, entries)
    if not wrong:
        return hint(puzzle, solution, entries, selected)
    return _solve(puzzle, solution, entries, selected if selected is not None and selected in wrong else wrong[0])


HELPS = {"check": check, "hint": hint, "reveal": reveal}


def _unsolved(puzzle: Futoshiki, solution: Entries, entries: Entries) -> list[int]:
    return [square for square in puzzle.squares if entries[square] != solution[square]]


def _easiest(puzzle: Futoshiki, solution: Entries, unsolved: list[int]) -> int:
    """A square that the basic rules or a pair settle, or else the one with the fewest candidates."""
    board = Board(puzzle)
    cube = board.cube
    known = cube.placed(puzzle.digits(solution)) & ~union(cube.square(square) for square in unsolved)
    candidates = cube.left_by(known)
    while not (settled := cube.singles(candidates) & ~known):
        pairs = (pair.removes for finder in (naked_pairs, hidden_pairs) for pair in finder(board, candidates))
        removed = signs(board, candidates) or union(pairs)
        if not removed:
            return min(unsolved, key=lambda square: (candidates & cube.square(square)).bit_count())
        candidates ^= removed
    return cube.listed(settled)[0][0]


def _solve(puzzle: Futoshiki, solution: Entries, entries: Entries, square: int) -> Advice:
    digit, instead = solution[square], f", not {entries[square]}" if entries[square] else ""
    text = f"{position(puzzle.size, square).capitalize()} is {digit}{instead}."
    return Advice(text, enter(puzzle, entries, square, digit), square)
