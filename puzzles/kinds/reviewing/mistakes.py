"""Finds the wrong entries that stood. A slip is none, and nor is anything entered under "Try it"."""

from dataclasses import dataclass

from puzzles.kinds.reviewing.solve import Moment, Solve

SLIP = 4000
"""A wrong entry that is mended within so many milliseconds is a slip."""
SLIP_BY_THE_NEXT_MOVE = 10_000


@dataclass(frozen=True)
class Mistake:
    slot: int
    made: Moment
    mended: Moment

    @property
    def value(self) -> int:
        return self.made.after[self.slot]

    @property
    def length(self) -> int:
        return self.mended.line.at - self.made.line.at

    def stood_at(self, number: int) -> bool:
        """Whether it was on the board both before and after that line."""
        return self.made.number < number < self.mended.number


def is_at_once(made: Moment, mended: Moment) -> bool:
    is_next = mended.number == made.number + 1
    return mended.line.at - made.line.at <= (SLIP_BY_THE_NEXT_MOVE if is_next else SLIP)


def find_mistakes(solve: Solve) -> list[Mistake]:
    """In the order in which they were made. A move that was wrong in several places counts once."""
    standing: dict[int, Moment] = {}
    # Undo and Redo pass through old boards. What they bring back is no new mistake if it has been judged already.
    judged = {(slot, solve.base[slot]) for slot in solve.wrong(solve.base)}
    found: dict[int, Mistake] = {}
    for moment in solve.moments():
        for slot, _ in moment.line.move:
            if (made := standing.get(slot)) and not _still_stands(solve, slot, made, moment):
                del standing[slot]
                if not is_at_once(made, moment):
                    found[made.number] = Mistake(slot, made, moment)
                    judged.add((slot, made.after[slot]))
        for slot in _newly_wrong(solve, moment):
            if moment.is_tentative:
                judged.add((slot, moment.after[slot]))
            elif moment.line.deed == "move" or (slot, moment.after[slot]) not in judged:
                standing.setdefault(slot, moment)
    return [found[number] for number in sorted(found)]


def _newly_wrong(solve: Solve, moment: Moment) -> list[int]:
    """A wrong digit strikes true notes around it too, and that is part of the one mistake."""
    if moment.answers:
        wrong = solve.wrong(moment.after)
        return [slot for slot in moment.answers if slot in wrong]
    # Undoing the writing of a note strikes nothing that the player ruled out.
    if moment.line.deed != "move":
        return []
    return list(solve.kind.spoiled_notes(solve.puzzle, solve.solution, moment.before, moment.after))


def _still_stands(solve: Solve, slot: int, made: Moment, now: Moment) -> bool:
    if made.answers:
        return now.after[slot] == made.after[slot]
    return slot in solve.kind.spoiled_notes(solve.puzzle, solve.solution, made.before, now.after)
