"""Simon Tatham's Unequal: its game IDs, its links and its saved games."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from puzzles.kinds.formats.captions import quoted
from puzzles.kinds.formats.lines import Line
from puzzles.kinds.futoshiki.puzzle import Futoshiki, Sign, check_size, checked, position
from puzzles.kinds.terms import Unreadable

SAVE_HEADER = "SAVEFILE:"
SAVE_LINE = re.compile(r"(?P<key>[A-Z]+) *:\d+:(?P<value>.*)")
GAME_ID = re.compile(
    r"(?P<size>\d{1,12})(?P<adjacent>a?)(?:d[a-z])?(?:#(?P<seed>\S+)|:\s*(?P<squares>[a-z]*\d+[a-z]*\s*,.*))",
    re.IGNORECASE | re.ASCII,
)
ID_SQUARE = re.compile(r"(?P<skips>[a-z]*)(?P<given>[0-9]{1,4})(?P<greater>[URDLurdl]*)")
ID_STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def read_save(lines: Sequence[Line]) -> Futoshiki:
    saved: dict[str, Line] = {}
    for line in lines:
        if not (found := SAVE_LINE.fullmatch(line.text)):
            raise Unreadable("this line is no part of a saved game", line.number)
        saved.setdefault(found["key"], Line(line.number, found["value"]))
    if missing := next((key for key in ("GAME", "PARAMS", "DESC") if key not in saved), None):
        raise Unreadable(f"this saved game has no {missing} line")
    if saved["GAME"].text != "Unequal":
        raise Unreadable(f"this is a saved game of {quoted(saved['GAME'].text)}, not of Unequal", saved["GAME"].number)
    # PARAMS is what the next new game would be, which CPARAMS overrides if the player has chosen another size since.
    size = saved.get("CPARAMS", saved["PARAMS"])
    try:
        puzzle = read_game_id(f"{size.text}:{saved['DESC'].text}")
    except Unreadable as error:
        raise Unreadable(error.cause, saved["DESC"].number) from None
    if not puzzle:
        raise Unreadable("the size or the squares of this saved game are damaged", saved["DESC"].number)
    return puzzle


def read_game_id(line: str) -> Futoshiki | None:
    line = unquote(line.strip())
    page, _, fragment = line.partition("#")
    found = GAME_ID.fullmatch(fragment if "unequal" in page.lower() else line)
    if not found:
        return None
    if found["adjacent"]:
        raise Unreadable("this is an Adjacent puzzle, whose bars mark consecutive digits; only Unequal is Futoshiki")
    if found["seed"]:
        raise Unreadable("this is a random seed, which holds no clues; copy the game ID, the one with a colon")
    size = int(found["size"])
    check_size(size)
    squares = _id_squares(found["squares"], size * size)
    if len(squares) != size * size:
        raise Unreadable(f"a {size}×{size} game ID has {size * size} squares, and this one has {len(squares)}")
    less = [_id_sign(size, square, way) for square, (_, ways) in enumerate(squares) for way in ways]
    return checked(size, [given for given, _ in squares], less)


def write_game_id(puzzle: Futoshiki) -> str:
    """As Unequal writes it, with a comma after the last square too."""
    size, signs = puzzle.size, set(puzzle.less)

    def ways(square: int) -> str:
        steps = ID_STEPS.items()
        return "".join(way for way, (down, across) in steps if (square + down * size + across, square) in signs)

    return f"{size}:" + "".join(f"{given}{ways(square)}," for square, given in enumerate(puzzle.givens))


def _id_squares(text: str, expected: int) -> list[tuple[int, set[str]]]:
    """Each square's given, and the ways to the neighbours that it is greater than."""
    if len(text) > 20 * expected:
        raise Unreadable(f"this game ID is far too long for its {expected} squares")
    squares: list[tuple[int, set[str]]] = []
    for field in text.rstrip(",. ").split(","):
        found = ID_SQUARE.fullmatch(field.strip())
        if not found:
            raise Unreadable(
                f"square {len(squares) + 1} of the game ID is “{field[:12]}”, not a number with U, R, D or L"
            )
        squares += [(0, set())] * sum(ord(letter) - ord("a") + 1 for letter in found["skips"])
        squares.append((int(found["given"]), set(found["greater"].upper())))
    return squares


def _id_sign(size: int, square: int, way: str) -> Sign:
    down, across = ID_STEPS[way]
    row, column = square // size + down, square % size + across
    if not (0 <= row < size and 0 <= column < size):
        raise Unreadable(f"the sign {way} of {position(size, square)} points off the board")
    return row * size + column, square
