from play.boards.board import Board, free_board
from play.guards.untrusted import NoGame, read_code

SMALLEST_SIDE = 3


def admit(code: str) -> Board:
    """The board of a puzzle that a set may hold. Raises NoGame, with the verdict on any other."""
    puzzle = read_code(code)
    if min(puzzle.rows, puzzle.columns) < SMALLEST_SIDE:
        raise NoGame("This puzzle is too small", f"A set takes boards from {SMALLEST_SIDE}×{SMALLEST_SIDE} up.", puzzle)
    return free_board(code)
