"""What a browser sends about a puzzle."""

from typing import Any

from puzzles.kinds.registry import decode, kind_of

DAY = "2026-03-10"


def _label(code: str) -> dict[str, Any]:
    return {"format": 1, "attempt": "a" * 32, "code": code, "context": "free", "kind": decode(code).kind, "preset": ""}


def _solution(code: str) -> list[int]:
    puzzle = decode(code)
    return list(kind_of(puzzle).prove(puzzle).solutions[0])


def game(code: str, moves: int) -> dict[str, Any]:
    solution = _solution(code)
    changes = [[slot, 0, value] for slot, value in enumerate(solution) if value][:moves]
    log = [{"at": 5000 * number, "deed": "move", "changes": [change]} for number, change in enumerate(changes)]
    history = {"base": [0] * len(solution), "folded": 0, "log": log, "clock": 5000 * moves, "help": []}
    dates = {"startedOn": DAY, "finished": None, "createdAt": 1, "updatedAt": 2}
    return _label(code) | {"fingerprint": "0f", "title": "A puzzle"} | history | dates


def result(code: str) -> dict[str, Any]:
    dates = {"startedOn": DAY, "finishedOn": DAY, "finishedAt": 1}
    return _label(code) | {"entries": _solution(code), "clock": 300_000, "assisted": False} | dates
