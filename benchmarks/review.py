"""A review of a clumsy 9×9 Hard, beside Explain on the same puzzles: python -m benchmarks.review"""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean

from benchmarks.explain import BANK, KIND, timed_explanations
from benchmarks.timing import cpu_seconds
from puzzles.kinds.reviewing.review import review
from puzzles.kinds.reviewing.solve import Line, Solve
from puzzles.kinds.terms import Entries, Move, Puzzle

PUZZLES = 40
MOVES = 400


def clumsy_solve(code: str, moves: int) -> Solve:
    """Explain's digits in its order, and between them notes and wrong digits, with a long wait now and then."""
    puzzle, random = KIND.decode(code), Random(code)
    (solution,) = KIND.prove(puzzle).solutions
    path = list(_path(puzzle, solution))
    pairs = (moves - len(path)) // 2
    played: list[Move] = []
    for index, (square, digit) in enumerate(path):
        for _ in range(index, pairs, len(path)):
            notes = square + KIND.answer_slots(puzzle)
            slot, value = random.choice([(square, digit % puzzle.size + 1), (notes, 1 << digit % puzzle.size)])
            played += [((slot, value),), ((slot, 0),)]
        played.append(((square, digit),))
    at, lines = 0, []
    for move in played:
        at += 40_000 * moves // MOVES if random.random() < 0.03 else 2000
        lines.append(Line(at, "move", move))
    return Solve(puzzle, solution, (0,) * len(solution), tuple(lines))


def _path(puzzle: Puzzle, solution: Entries) -> Iterator[tuple[int, int]]:
    entries: Entries = (0,) * len(solution)
    while not KIND.is_solved(puzzle, entries) and (step := KIND.explain(puzzle, solution, entries)):
        yield step.move[0]
        entries = step.applied_to(entries)


def main() -> None:
    explains, short, long = [], [], []
    for code in BANK.read_text().split()[:PUZZLES]:
        explains.append(mean(seconds for _, seconds in timed_explanations(code)))
        short.append(cpu_seconds(partial(review, clumsy_solve(code, MOVES))))
        long.append(cpu_seconds(partial(review, clumsy_solve(code, 10 * MOVES))))
    worst = max(each / explain for each, explain in zip(short, explains, strict=True))
    print(f"Mean CPU time over {PUZZLES} puzzles. One Explain takes {1000 * mean(explains):.2f} ms.")
    print(f"{MOVES} moves: {1000 * mean(short):.0f} ms, or {mean(short) / mean(explains):.0f} Explains (aim 100).")
    print(f"On the worst puzzle, that is {worst:.0f} of its Explains.")
    print(f"{10 * MOVES} moves: {1000 * mean(long):.0f} ms, or {mean(long) / mean(short):.1f} times that (aim 12).")


if __name__ == "__main__":
    main()
