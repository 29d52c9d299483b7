"""What the host sees: everyone's progress, who is stuck and on what, and whose board holds a mistake."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from django.utils import timezone

from play.boards.explain import explanation_of
from play.guards.refusals import Refusal
from play.guards.untrusted import read_code
from play.models import Participant, Room, RoomGame
from play.models.rooms import RoomPuzzle
from play.rooms.summary import help_text
from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import Technique
from puzzles.kinds.terms import Entries

TOO_LONG = timedelta(minutes=2)
AWAY_AFTER = timedelta(minutes=1)
# A tablet goes to sleep just when its owner is stuck, so a short absence clears no flag.
LONGEST_ABSENCE = timedelta(minutes=15)
SECONDS_FOR_TECHNIQUES = 1


@dataclass
class Cell:
    """One person on one puzzle."""

    number: int
    puzzle: RoomPuzzle
    game: RoomGame | None
    is_current: bool = False
    minutes_still: int = 0
    minutes_mistaken: int = 0
    technique: Technique | None = None

    @property
    def entries(self) -> Entries:
        if self.game:
            return tuple(self.game.entries)
        puzzle = read_code(self.puzzle["code"])
        return (0,) * len(kind_of(puzzle).limits(puzzle))

    @property
    def help(self) -> str:
        return help_text(self.game.help) if self.game else ""

    @property
    def has_mistake(self) -> bool:
        return bool(self.game and self.game.mistaken_since)

    @property
    def is_solved(self) -> bool:
        return bool(self.game and self.game.is_solved)


@dataclass
class Row:
    person: Participant
    is_away: bool
    cells: list[Cell]


@dataclass
class StickingPoint:
    """People who need one technique next, on one puzzle. The step that is shown is from `cell`."""

    count: int
    cell: Cell


def rows_of(room: Room, people: list[Participant]) -> list[Row]:
    """With one query, however many people there are."""
    now = timezone.now()
    saved = RoomGame.objects.filter(participant__in=people).defer("record")
    games = {(game.participant_id, game.code): game for game in saved}
    rows = []
    for person in sorted(people, key=lambda each: (each.has_left, each.nickname.casefold())):
        cells = [
            Cell(number, puzzle, games.get((person.pk, puzzle["code"])))
            for number, puzzle in enumerate(room.puzzles, start=1)
        ]
        if not (room.closed_at or person.has_left or now - person.heard_at > LONGEST_ABSENCE):
            _flag(person, cells, now)
        rows.append(Row(person, not room.closed_at and now - person.heard_at > AWAY_AFTER, cells))
    return rows


def _flag(person: Participant, cells: list[Cell], now: datetime) -> None:
    for cell in cells:
        game = cell.game
        if game and game.mistaken_since:
            cell.minutes_mistaken = _minutes_if_long(now - game.mistaken_since)
        cell.is_current = cell.number == person.puzzle_number and not cell.is_solved
        if cell.is_current:
            moved_at = game.moved_at if game and game.moved_at else person.arrived_at
            cell.minutes_still = _minutes_if_long(now - max(moved_at, person.arrived_at))


def _minutes_if_long(length: timedelta) -> int:
    return length // timedelta(minutes=1) if length >= TOO_LONG else 0


def name_techniques(rows: list[Row]) -> None:
    """For a second at most. Each answer is cached, so the next look at the page gets further."""
    deadline = time.monotonic() + SECONDS_FOR_TECHNIQUES
    for cell in _stuck(rows):
        if time.monotonic() > deadline:
            return
        cell.technique = technique_needed(cell)


def technique_needed(cell: Cell) -> Technique | None:
    try:
        return None if cell.has_mistake or cell.is_solved else _next_technique(cell.puzzle["code"], cell.entries)
    except Refusal:
        # The server is busy, and will be asked again.
        return None


@lru_cache(maxsize=2048)
def _next_technique(code: str, entries: Entries) -> Technique | None:
    try:
        explanation = explanation_of(code, entries)
    except Refusal as refusal:
        if refusal.status == 429:
            raise
        return None
    return kind_of(read_code(code)).techniques.get(explanation.technique) if explanation else None


def _stuck(rows: list[Row]) -> Iterator[Cell]:
    return (cell for row in rows for cell in row.cells if cell.minutes_still)


def sticking_points(rows: list[Row]) -> list[StickingPoint]:
    """The one that holds up most people first."""
    groups: dict[tuple[int, str], list[Cell]] = defaultdict(list)
    for cell in _stuck(rows):
        if cell.technique:
            groups[cell.number, cell.technique.slug].append(cell)
    # The emptiest board gives away least to those who are behind.
    points = [
        StickingPoint(len(cells), min(cells, key=lambda cell: cell.game.percent if cell.game else 0))
        for cells in groups.values()
    ]
    return sorted(points, key=lambda point: (-point.count, point.cell.number))
