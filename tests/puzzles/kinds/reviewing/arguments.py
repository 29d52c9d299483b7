"""Checks a whole argument by its words."""

from tests.puzzles.kinds.reviewing.four_winds_reader import FourWindsReader
from tests.puzzles.kinds.reviewing.futoshiki_reader import FutoshikiReader

READERS = {"futoshiki": FutoshikiReader, "four-winds": FourWindsReader}


def check_argument(sample, board, texts, slot, value):
    """Returns how many other answers it works out on the way."""
    reader = READERS[sample.puzzle.kind](sample.puzzle, board)
    for number, text in enumerate(texts):
        earlier = set(reader.worked_out)
        try:
            reader.read(text)
        except (AssertionError, ValueError) as error:
            raise AssertionError(f"{text} (step {number + 1} of {len(texts)}): {error}") from error
    assert texts
    assert not reader.supposed
    is_wrong = sample.rules.wrong([value if at == slot else 0 for at in range(len(board))])
    assert reader.rules_out(slot, value) if is_wrong else reader.shows(slot, value)
    return len((set(reader.worked_out) if is_wrong else earlier) - {slot})
