from play.models import PuzzleSet
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import encode
from puzzles.starter import starter_codes

CODES = [code for level in ("5-easy", "6-easy", "7-easy") for code in starter_codes("futoshiki", level)][:101]
NOINDEX = '<meta name="robots" content="noindex">'


def code_of(text):
    [reading] = read_puzzles(text)
    return encode(reading.puzzle)


def unequal(size, *givens):
    """The code of a Futoshiki with no signs, whose first squares hold these digits."""
    digits = [*givens, *[0] * (size * size - len(givens))]
    return code_of(f"{size}:" + "".join(f"{digit}," for digit in digits))


SMALLEST, SEVERAL, NO_SOLUTION = unequal(3, 1, 2, 3, 2), unequal(4, 1), unequal(3, 1, 2, 0, 0, 0, 3)


def set_of(user, *codes, title="Week 3", **fields):
    items = [{"code": code, "title": ""} for code in codes]
    return PuzzleSet.objects.create(owner=user, title=title, items=items, **fields)


def stored(puzzle_set):
    return PuzzleSet.objects.get(pk=puzzle_set.pk)


def at(puzzle_set, rest=""):
    return puzzle_set.get_absolute_url() + rest
