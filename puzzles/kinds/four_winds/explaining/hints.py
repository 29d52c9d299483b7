"""The hint: corrects one wrong line if there is any, and otherwise completes one."""

from puzzles.kinds.four_winds.explaining.phrases import heading, number_in_place, squares
from puzzles.kinds.four_winds.puzzle import FourWinds, mistakes, number_of
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.techniques import rounds
from puzzles.kinds.terms import Advice, Entries
from puzzles.kinds.wording import sentences


def hint(puzzle: FourWinds, solution: Entries, entries: Entries, selected: int | None) -> Advice:
    wrong = mistakes(solution, entries)
    slots = wrong or _unfinished(puzzle, solution, entries)
    if not slots:
        return Advice("Every line is already in place.")
    slot = next((slot for slot in slots if puzzle.numbers[number_of(slot)] == selected), slots[0])
    length, number = solution[slot], number_in_place(puzzle, number_of(slot))
    if not wrong:
        text = f"{number} covers {squares(length)} {heading(slot)}"
    elif length:
        text = f"corrected: {number} covers only {squares(length)} {heading(slot)}"
    else:
        text = f"corrected: {number} has no line {heading(slot)}"
    return Advice(sentences(text), ((slot, length),), puzzle.numbers[number_of(slot)])


def _unfinished(puzzle: FourWinds, solution: Entries, entries: Entries) -> tuple[int, ...]:
    """Those that the player could work out next come first, and of these the ones with most to add."""
    forced = {slot for deduction in next(rounds(Position(puzzle, entries)), []) for slot, _ in deduction.lines}
    short = [slot for slot, length in enumerate(entries) if length < solution[slot]]
    return tuple(sorted(short, key=lambda slot: (slot not in forced, entries[slot] - solution[slot])))
