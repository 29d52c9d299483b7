"""For boards beyond counting: suppose a line's length, and follow reach and counting to a dead end."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.reasons import Cause, Stop, stops_behind
from puzzles.kinds.four_winds.solving.techniques import Deduction, afresh, apply, new_claims, new_counts
from puzzles.kinds.terms import Entries


@dataclass(frozen=True)
class Supposition:
    """That a line does, or does not, get as long as this."""

    slot: int
    length: int
    gets_there: bool

    def opposite(self) -> "Supposition":
        return Supposition(self.slot, self.length, not self.gets_there)

    def impose(self, position: Position) -> None:
        if self.gets_there:
            position.draw(self.slot, self.length)
        else:
            position.limit(self.slot, self.length - 1)

    def imposed_on(self, position: Position) -> Position:
        trial = position.copy()
        self.impose(trial)
        return trial


@dataclass(frozen=True)
class Link:
    deduction: Deduction
    stops: list[Stop]


@dataclass(frozen=True)
class WhatIf:
    supposition: Supposition
    chain: list[Link]
    """Only the deductions that lead to the dead end, which is the last."""

    @property
    def stops(self) -> list[Stop]:
        """What the chain rests on, besides the supposition."""
        return [
            stop
            for link in self.chain
            for stop in link.stops
            if stop.slot != self.supposition.slot or self.supposition.gets_there
        ]


def shortest_lengthening(position: Position, solution: Entries) -> WhatIf | None:
    """Shows that some line cannot stay as it is. The solution only spares us suppositions that lead nowhere."""
    found: list[WhatIf] = []
    depth = None
    for slot, drawn in enumerate(position.lengths):
        for length in range(solution[slot], drawn, -1):
            supposition = Supposition(slot, length, gets_there=False)
            if path := _to_a_dead_end(supposition.imposed_on(position), depth):
                depth = len(path)
                found.append(_trimmed(position, supposition, path))
    return min(found, key=lambda what_if: len(what_if.chain), default=None)


def refutation(position: Position, supposition: Supposition) -> WhatIf | None:
    path = _to_a_dead_end(supposition.imposed_on(position), None)
    return _trimmed(position, supposition, path) if path else None


def lengthenings(position: Position, solution: Entries) -> Iterator[WhatIf]:
    """For each line where a what-if can, shows that it must grow by a square."""
    for slot, drawn in enumerate(position.lengths):
        if drawn < solution[slot] and (what_if := refutation(position, Supposition(slot, drawn + 1, gets_there=False))):
            yield what_if


def shortenings(position: Position, solution: Entries) -> Iterator[WhatIf]:
    """For each line, shows the least length that it cannot have."""
    for slot, furthest in enumerate(position.furthest):
        for length in range(solution[slot] + 1, furthest + 1):
            if what_if := refutation(position, Supposition(slot, length, gets_there=True)):
                yield what_if
                break


def needed(earlier: list[WhatIf], stops: list[Stop]) -> list[WhatIf]:
    """Those shortenings that the stops rest on, directly or through one another."""
    wanted: set[int] = set()

    def want(stops: list[Stop], before: int) -> None:
        for stop in stops:
            index = next((index for index in range(before) if _rules_out(earlier[index], stop)), None)
            if index is not None and index not in wanted:
                wanted.add(index)
                want(earlier[index].stops, index)

    want(stops, len(earlier))
    return [earlier[index] for index in sorted(wanted)]


def _rules_out(shortening: WhatIf, stop: Stop) -> bool:
    supposed = shortening.supposition
    return stop.cause is Cause.RULED_OUT and stop.slot == supposed.slot and stop.length >= supposed.length


def _to_a_dead_end(trial: Position, most_rounds: int | None) -> list[list[Deduction]] | None:
    path: list[list[Deduction]] = []
    for deductions in islice(iter(lambda: new_claims(trial) + new_counts(trial), []), most_rounds):
        if dead_ends := [deduction for deduction in deductions if not deduction.lines]:
            return [*path, dead_ends]
        path.append(deductions)
        for deduction in deductions:
            apply(trial, deduction)
    return None


def _trimmed(position: Position, supposition: Supposition, path: list[list[Deduction]]) -> WhatIf:
    chain = _followed(supposition.imposed_on(position), (deduction for found in path for deduction in found))
    while len(fewer := essential(supposition.imposed_on(position), chain)) < len(chain):
        chain = _followed(supposition.imposed_on(position), fewer)
    return WhatIf(supposition, chain)


def _followed(trial: Position, deductions: Iterable[Deduction]) -> list[Link]:
    """The deductions made one at a time, as a player would, as far as the first dead end."""
    chain = []
    for earlier in deductions:
        if deduction := afresh(trial, earlier):
            chain.append(Link(deduction, stops_behind(trial, deduction)))
            if not deduction.lines:
                break
            apply(trial, deduction)
    return chain


def essential(start: Position, chain: list[Link]) -> list[Deduction]:
    """Works back from the last link, keeping each deduction that first drew a line that a kept one cites."""
    drawn_by: dict[tuple[int, int], int] = {}
    for index, link in enumerate(chain):
        for slot, length in link.deduction.lines:
            for part in range(start.lengths[slot] + 1, length + 1):
                drawn_by.setdefault((slot, part), index)
    kept = {len(chain) - 1}
    for index in reversed(range(len(chain))):
        if index in kept:
            kept.update(drawn_by[line] for stop in chain[index].stops for line in stop.lines if line in drawn_by)
    return [chain[index].deduction for index in sorted(kept)]
