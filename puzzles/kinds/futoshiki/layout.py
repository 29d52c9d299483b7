"""The board as its template needs it."""

from typing import Any

from puzzles.kinds.futoshiki.puzzle import Futoshiki, lines


def layout(puzzle: Futoshiki) -> dict[str, Any]:
    size = puzzle.size
    relations = relations_of(puzzle)
    return {
        "size": size,
        "clues": {"size": size, "givens": list(puzzle.givens), "less": [list(sign) for sign in puzzle.less]},
        "grid": [[_square(puzzle, relations, square) for square in row] for row in lines(size)[:size]],
    }


def relations_of(puzzle: Futoshiki) -> dict[tuple[int, int], str]:
    """What a square is to its neighbour, for each sign and from both sides."""
    return dict.fromkeys(puzzle.less, "less") | {(larger, smaller): "greater" for smaller, larger in puzzle.less}


def sides(size: int) -> dict[int, str]:
    """By the step from a square to its neighbour."""
    return {-size: "above", 1: "to the right", size: "below", -1: "to the left"}


def _square(puzzle: Futoshiki, relations: dict[tuple[int, int], str], square: int) -> dict[str, Any]:
    size = puzzle.size
    spoken = [
        f"{relations[square, square + step]} than the square {side}"
        for step, side in sides(size).items()
        if (square, square + step) in relations
    ]
    return {
        "index": square,
        "row": square // size + 1,
        "column": square % size + 1,
        "given": puzzle.givens[square],
        "right": relations.get((square, square + 1), ""),
        "below": relations.get((square, square + size), ""),
        "signs": ", ".join(spoken),
    }
