"""Each deduction in short sentences."""

from puzzles.kinds.four_winds.explaining.phrases import (
    heading,
    number_in_place,
    number_on_side,
    squares,
)
from puzzles.kinds.four_winds.puzzle import FourWinds, number_of, slots_of, wind_of
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.reasons import Cause, Stop
from puzzles.kinds.four_winds.solving.techniques import Claim, Count
from puzzles.kinds.four_winds.solving.what_if import Supposition
from puzzles.kinds.wording import listed, sentences

ORIGINS = ("below", "the left", "above", "the right")
DIRECTIONS = ("up", "right", "down", "left")


def claim_text(position: Position, claim: Claim, stops: list[Stop], supposing: bool) -> str:
    puzzle = position.puzzle
    place, rivals = puzzle.place(claim.square), _rivals(position, stops)
    if not claim.lines:
        return sentences(f"but now no number can reach {place}", *rivals)
    ((slot, _),) = claim.lines
    number = number_on_side(puzzle, slot)
    rivals = rivals or ["no other number has a straight path to it"]
    if supposing:
        return sentences(f"then only {number} can reach {place}", *rivals)
    return sentences(
        f"only {number} can reach {place}", *rivals, f"so the line must come from {ORIGINS[wind_of(slot)]}"
    )


def _rivals(position: Position, stops: list[Stop]) -> list[str]:
    """One sentence for each way in which the other numbers fail."""
    failings: dict[tuple[str, str], list[str]] = {}
    for stop in sorted(stops, key=lambda stop: stop.cause):
        failings.setdefault(_failing(position, stop), []).append(number_on_side(position.puzzle, stop.slot))
    return [f"{listed(rivals)} {verbs[len(rivals) > 1]}" for verbs, rivals in failings.items()]


def _failing(position: Position, stop: Stop) -> tuple[str, str]:
    """Said of one number, and of several."""
    number = number_of(stop.slot)
    match stop.cause:
        case Cause.TOO_FAR if not position.puzzle.counts[number]:
            return "has no lines", "have no lines"
        case Cause.TOO_FAR:
            return "is too far away", "are too far away"
        case Cause.BLOCKED:
            return "is blocked by a line", "are blocked by lines"
        case Cause.RULED_OUT:
            return "has to stop before it", "have to stop before it"
    if unspent := position.unspent(number):
        needed = squares(stop.length - position.lengths[stop.slot], more=position.lengths[stop.slot] > 0)
        return (
            f"would need {needed}, but has only {unspent} left",
            f"would each need {needed}, but have only {unspent} left",
        )
    return "has no squares left", "have no squares left"


def count_text(position: Position, count: Count, supposing: bool) -> str:
    number, unspent = count.number, position.unspent(count.number)
    begun = unspent < position.puzzle.counts[number]
    needs = f"{number_in_place(position.puzzle, number)} needs {squares(unspent, more=begun)}"
    rooms = {slot: position.room(slot) for slot in slots_of(number) if position.room(slot)}
    gains = {slot: length - position.lengths[slot] for slot, length in count.lines}
    others = {slot: room for slot, room in rooms.items() if slot not in gains}
    spare = position.spare_room(number)
    if not gains:
        room = f"it only has room for {_room(rooms)}" if rooms else "it has nowhere to go"
        return sentences(f"but now {needs}", room)
    if supposing:
        needs = f"now {needs}"
    if len(rooms) == 1:
        return sentences(needs, f"it only has room going {_direction(*rooms)}, so its line must go that way")
    if not spare:
        return sentences(needs, f"it has room for exactly that many: {_room(rooms)}", "so it takes them all")
    shares = listed([f"at least {gain} must go {_direction(slot)}" for slot, gain in gains.items()])
    if len(gains) == 1:
        return sentences(
            needs, f"apart from going {_direction(*gains)}, it only has room for {_room(others)}", f"so {shares}"
        )
    return sentences(needs, f"it has room for {_room(rooms)}, which is only {spare} to spare", f"so {shares}")


def _direction(slot: int) -> str:
    return DIRECTIONS[wind_of(slot)]


def _room(by_slot: dict[int, int]) -> str:
    return listed([f"{amount} going {_direction(slot)}" for slot, amount in by_slot.items()])


def supposition_text(puzzle: FourWinds, supposition: Supposition) -> str:
    slot = supposition.slot
    number = number_in_place(puzzle, number_of(slot))
    if supposition.gets_there:
        supposed = f"sends a line {_direction(slot)} as far as {_end(puzzle, supposition)}"
    elif supposition.length > 1:
        supposed = f"does not cover {_end(puzzle, supposition)}"
    else:
        supposed = f"sends no line {heading(slot)}"
    return f"Suppose {number} {supposed}, and see what follows."


def verdict_text(puzzle: FourWinds, supposition: Supposition) -> str:
    number = number_in_place(puzzle, number_of(supposition.slot))
    truth = "cannot cover" if supposition.gets_there else "must cover"
    return sentences(
        "that is a dead end, so what we supposed was wrong", f"{number} {truth} {_end(puzzle, supposition)}"
    )


def stop_text(position: Position, stop: Stop, follows: bool) -> str:
    """Why a line cannot be so long. It `follows` if earlier steps have drawn the lines that it rests on."""
    puzzle, number = position.puzzle, number_of(stop.slot)
    finding = f"{number_in_place(puzzle, number)} cannot reach {puzzle.place(puzzle.rays[stop.slot][stop.length - 1])}"
    return sentences(f"so {finding}" if follows else finding, f"it {_failing(position, stop)[0]}")


def _end(puzzle: FourWinds, supposition: Supposition) -> str:
    return puzzle.place(puzzle.rays[supposition.slot][supposition.length - 1])
