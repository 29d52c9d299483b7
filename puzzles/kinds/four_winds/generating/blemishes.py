"""What a setter would not leave on a board."""

from collections import defaultdict

from puzzles.kinds.four_winds.generating.answer import Answer

FEWEST_NUMBERS, MOST_NUMBERS = 0.17, 0.28
MOST_WITHOUT_A_CORNER = 0.62
MOST_ONE_WAY = 0.66


def blemishes(answer: Answer) -> list[int]:
    """A number's square for each fault that relaying it might mend."""
    counts = {number: sum(lengths) for number, lengths in answer.lines.items()}
    return [*_poor_counts(counts, answer.size), *_crowding(counts, answer.size), *_stripes(answer)]


def _poor_counts(counts: dict[int, int], size: int) -> list[int]:
    """Zeros, giants, more than a few ones, or one count all over the board."""
    alike = defaultdict(list)
    for number, count in counts.items():
        alike[count].append(number)
    allowed = dict.fromkeys(range(2, size + 4), max(len(counts) // 3, 2)) | {1: (size + 1) // 4}
    return [number for count, numbers in alike.items() for number in numbers[allowed.get(count, 0) :]]


def _crowding(counts: dict[int, int], size: int) -> list[int]:
    """Too many numbers, too few, or too many side by side."""
    smallest_first = sorted(counts, key=counts.__getitem__)
    touching = [at for at in counts if at + size in counts or (at + 1 in counts and (at + 1) % size)]
    fewest, most = max(int(FEWEST_NUMBERS * size**2), size) + 1, int(MOST_NUMBERS * size**2)
    surplus, shortfall = max(len(counts) - most, 0), max(fewest - len(counts), 0)
    return [*smallest_first[:surplus], *smallest_first[len(counts) - shortfall :], *touching[size // 3 :]]


def _stripes(answer: Answer) -> list[int]:
    """Too few numbers that turn a corner, or lines that mostly run one way."""
    down = {number: lengths[0] + lengths[2] for number, lengths in answer.lines.items()}
    across = {number: lengths[1] + lengths[3] for number, lengths in answer.lines.items()}
    straight = [number for number in answer.lines if not (down[number] and across[number])]
    faults = straight[int(MOST_WITHOUT_A_CORNER * len(answer.lines)) :]
    for way in (down, across):
        if sum(way.values()) > MOST_ONE_WAY * (answer.size**2 - len(answer.lines)):
            faults.append(max(way, key=way.__getitem__))
    return faults
