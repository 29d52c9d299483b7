"""A progress file of any length up to 30,000 solves, each of another puzzle and each with its game, log and review."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from functools import cache
from random import Random
from typing import Any

from puzzles.kinds.registry import KINDS, decode, kind_of
from puzzles.starter import originals, starter_codes

ONE_DAILY_IN = 16
ONE_UNFINISHED_IN = 10


@cache
def _dealt() -> list[tuple[str, str]]:
    """Every version of every starter puzzle, with its preset."""
    puzzles = {
        kind.encode(version): preset
        for kind in KINDS.values()
        for preset in kind.presets
        for code in starter_codes(kind.slug, preset)
        for version in kind.versions(kind.decode(code))
    }
    return Random(1).sample(sorted(puzzles.items()), len(puzzles))


@cache
def _facts(code: str) -> tuple[str, str, list[int]]:
    puzzle = decode(code)
    kind = kind_of(puzzle)
    return kind.slug, kind.fingerprint(puzzle), list(kind.prove(puzzle).solutions[0])


def _solves(count: int) -> Iterator[tuple[str, str, str, date]]:
    """Latest first, with a daily on every day, so the streak is as long as the history."""
    dealt, today = iter(_dealt()), datetime.now(UTC).date()
    for number in range(count):
        day = today - timedelta(1 + number // ONE_DAILY_IN)
        if number % ONE_DAILY_IN == 0:
            yield originals()[(day - date(1970, 1, 1)).days % len(originals())], "", f"daily:4x4:{day}", day
        else:
            code, preset = next(dealt)
            yield code, preset, f"level:{preset}" if preset.isdecimal() else "free", day


def _training(result: dict[str, Any], number: int) -> dict[str, Any]:
    """What a solve's review leaves for Learn and Train: two techniques tried, and a position from halfway."""
    kind, solution = KINDS[result["kind"]], result["entries"]
    techniques = list(kind.techniques)
    used, missed = (techniques[(number + step) % len(techniques)] for step in (0, 1))
    half = solution[: len([value for value in solution if value]) // 2]
    entries = half + [0] * (len(kind.limits(decode(result["code"]))) - len(half))
    position = {"code": result["code"], "entries": ".".join(map(str, entries)), "aim": "", "technique": missed}
    label = {"format": 1, "id": result["attempt"], "source": "review", "kind": kind.slug}
    dates = {"at": result["finishedAt"], "on": result["finishedOn"]}
    return label | dates | {"tries": {used: True, missed: False}, "positions": [position]}


def progress(count: int) -> dict[str, Any]:
    games, results, logs = [], [], []
    for number, (code, preset, context, day) in enumerate(_solves(count)):
        kind, fingerprint, solution = _facts(code)
        at = (day - date(1970, 1, 1)).days * 86_400_000 + number % ONE_DAILY_IN
        moves = [[slot, 0, value] for slot, value in enumerate(solution) if value]
        blank, clock = [0] * len(solution), 4000 * len(moves) + number % 9000
        name = {"format": 1, "attempt": f"{number:032x}", "code": code}
        label = name | {"context": context, "kind": kind, "preset": preset, "clock": clock, "startedOn": str(day)}
        game = label | {"fingerprint": fingerprint, "title": "A puzzle", "help": [], "createdAt": at, "updatedAt": at}
        games.append(game | {"base": solution, "folded": len(moves), "log": [], "finished": {"at": at, "on": str(day)}})
        results.append(label | {"entries": solution, "assisted": False, "finishedOn": str(day), "finishedAt": at})
        lines = [[4000 * turn, 0, *move] for turn, move in enumerate(moves)]
        logs.append(name | {"base": blank, "folded": 0, "lines": lines, "help": []})
        if number % ONE_UNFINISHED_IN == 1:
            log = [{"at": 4000 * turn, "deed": "move", "changes": [move]} for turn, move in enumerate(moves[:8])]
            begun: dict[str, Any] = {"attempt": f"{count + number:032x}", "context": "free", "finished": None}
            # A second go at the puzzle takes the place of a finished game in the same context.
            if context == "free":
                begun["round"] = 1
                games.pop()
            games.append(game | begun | {"base": blank, "folded": 0, "log": log})
    training = [_training(result, number) for number, result in enumerate(results)]
    parts = {"games": games, "results": results, "logs": logs, "training": training, "settings": None}
    return {"orderfern": "progress", "format": 1} | parts
