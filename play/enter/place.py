"""A reader's place in a solve. It is all in the address, so Back works after a reload and from a shared link.

The address gives the entries at the start of its part, and one hop to each other bookmark that it needs. A hop is the
bookmark's `skip`, and then a slot and its value for each entry that differs.
"""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import HttpRequest

from play.enter.walk import Bookmark
from play.guards.refusals import Refusal
from play.guards.untrusted import check_entries, parse_numbers, read_entries, read_numbers
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Puzzle


@dataclass(frozen=True)
class Place:
    puzzle: Puzzle
    start: Bookmark
    earlier: tuple[str, ...] = ()
    """For each part before this one, the hop back to its start from the start of the next."""
    end: Bookmark | None = None
    """Known only to a reader who has come back to this part."""

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    def after(self, following: Bookmark) -> "Place":
        return Place(self.puzzle, following, (*self.earlier, _hop(following, self.start)))

    def before(self) -> "Place":
        return Place(self.puzzle, _follow(self.puzzle, self.start, self.earlier[-1]), self.earlier[:-1], self.start)

    def query(self) -> str:
        fields = {
            "skip": self.start.skip,
            "entries": ".".join(map(str, self.start.entries)),
            "earlier": "-".join(self.earlier),
            "end": _hop(self.start, self.end) if self.end else "",
        }
        return urlencode({name: value for name, value in fields.items() if value})


def read_place(request: HttpRequest, puzzle: Puzzle) -> Place:
    if "entries" not in request.GET:
        return Place(puzzle, Bookmark((0,) * len(kind_of(puzzle).limits(puzzle))))
    start = Bookmark(read_entries(request, puzzle), next(iter(read_numbers(request, "skip")), 0))
    earlier, end = request.GET.get("earlier"), request.GET.get("end")
    return Place(
        puzzle, start, tuple(earlier.split("-")) if earlier else (), _follow(puzzle, start, end) if end else None
    )


def _hop(start: Bookmark, to: Bookmark) -> str:
    changes = (f"{slot}.{value}" for slot, value in enumerate(to.entries) if value != start.entries[slot])
    return ".".join([str(to.skip), *changes])


def _follow(puzzle: Puzzle, start: Bookmark, hop: str) -> Bookmark:
    numbers = parse_numbers(hop, "The place of a part")
    slots, values = numbers[1::2], numbers[2::2]
    if len(numbers) % 2 == 0 or any(slot >= len(start.entries) for slot in slots):
        raise Refusal("This address names no part of the solve.")
    changed = dict(zip(slots, values, strict=True))
    entries = [changed.get(slot, value) for slot, value in enumerate(start.entries)]
    return Bookmark(check_entries(puzzle, entries), numbers[0])
