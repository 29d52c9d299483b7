"""Each deduction in a teacher's words."""

from puzzles.kinds.four_winds.explaining.phrases import (
    heading,
    listed,
    number_in_place,
    number_on_side,
    sentence,
    squares,
)
from puzzles.kinds.four_winds.puzzle import FourWinds, number_of, slots_of, wind_of
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.reasons import Cause, Stop
from puzzles.kinds.four_winds.solving.techniques import Claim, Count
from puzzles.kinds.four_winds.solving.what_if import Supposition

ORIGINS = ("below", "the left", "above", "the right")


def claim_text(position: Position, claim: Claim, stops: list[Stop], supposing: bool) -> str:
    puzzle = position.puzzle
    place = puzzle.place(claim.square)
    if not claim.lines:
        return f"But now no number can reach {place}: {_rivals(position, stops)}."
    ((slot, _),) = claim.lines
    others = _rivals(position, stops) if stops else "no other number has a straight path to it"
    reason = f"only {number_on_side(puzzle, slot)} can reach {place}: {others}"
    return sentence(f"then {reason}" if supposing else f"{reason}. So the line must come from {ORIGINS[wind_of(slot)]}")


def _rivals(position: Position, stops: list[Stop]) -> str:
    """One clause for each way in which the other numbers fail."""
    failings: dict[tuple[str, str], list[str]] = {}
    for stop in sorted(stops, key=lambda stop: stop.cause):
        failings.setdefault(_failing(position, stop), []).append(number_on_side(position.puzzle, stop.slot))
    clauses = [f"{listed(rivals)} {verbs[len(rivals) > 1]}" for verbs, rivals in failings.items()]
    return listed(clauses, last=", and ")


def _failing(position: Position, stop: Stop) -> tuple[str, str]:
    """Said of one number, and of several."""
    number = number_of(stop.slot)
    match stop.cause:
        case Cause.TOO_FAR if not position.puzzle.counts[number]:
            return "has no lines", "have no lines"
        case Cause.TOO_FAR:
            return "is too far away", "are too far away"
        case Cause.BLOCKED:
            return "is blocked by a line", "are blocked"
        case Cause.RULED_OUT:
            return "stops short of it", "stop short of it"
    if unspent := position.unspent(number):
        needed = squares(stop.length - position.lengths[stop.slot], more=position.lengths[stop.slot] > 0)
        return (
            f"would need {needed} but has only {unspent} to spend",
            f"would each need {needed} but have only {unspent} to spend",
        )
    return "is complete", "are complete"


def count_text(position: Position, count: Count, supposing: bool) -> str:
    number, unspent = count.number, position.unspent(count.number)
    begun = unspent < position.puzzle.counts[number]
    needs = f"{number_in_place(position.puzzle, number)} needs {squares(unspent, more=begun)}"
    rooms = {slot: position.room(slot) for slot in slots_of(number) if position.room(slot)}
    gains = {slot: length - position.lengths[slot] for slot, length in count.lines}
    others = {slot: room for slot, room in rooms.items() if slot not in gains}
    spare = position.spare_room(number)
    if not gains:
        return f"But now {needs} and has {f'room for only {_amounts(rooms)}' if rooms else 'nowhere to go'}."
    if supposing:
        needs = f"now {needs}"
    if len(rooms) == 1:
        return sentence(f"{needs}, and the only way open is {heading(*rooms)}. So its line goes that way")
    if not spare:
        return sentence(f"{needs}, and has room for just that many: {_amounts(rooms)}. So it takes them all")
    if len(gains) == 1:
        ((slot, gain),) = gains.items()
        return sentence(f"{needs}. It can fit only {_amounts(others)}, so at least {gain} must go {heading(slot)}")
    return sentence(
        f"{needs}, and has room for {unspent + spare}: {_amounts(rooms)}. "
        f"It can leave only {spare} of them unused, so it takes at least {_amounts(gains)}"
    )


def _amounts(by_slot: dict[int, int]) -> str:
    return listed([f"{amount} {heading(slot)}" for slot, amount in by_slot.items()])


def supposition_text(puzzle: FourWinds, supposition: Supposition) -> str:
    slot = supposition.slot
    number = number_in_place(puzzle, number_of(slot))
    if supposition.gets_there:
        return f"Suppose that {number} runs {heading(slot)} as far as {_end(puzzle, supposition)}."
    if supposition.length > 1:
        return f"Suppose that {number} does not get as far {heading(slot)} as {_end(puzzle, supposition)}."
    return f"Suppose that {number} sends no line {heading(slot)}."


def verdict_text(puzzle: FourWinds, supposition: Supposition) -> str:
    number = number_in_place(puzzle, number_of(supposition.slot))
    truth = "must stop short of" if supposition.gets_there else "must cover"
    return f"That is a dead end, so the opposite is true: {number} {truth} {_end(puzzle, supposition)}."


def _end(puzzle: FourWinds, supposition: Supposition) -> str:
    return puzzle.place(puzzle.rays[supposition.slot][supposition.length - 1])
