"""What a browser would send."""

from uuid import uuid4

PASSWORD = "three green fronds"


def record(cases, moves=0, **changed):
    slot = next(slot for slot, value in enumerate(cases.solution) if value)
    log = [{"at": move, "deed": "move", "changes": [[slot, move % 2, 1 - move % 2]]} for move in range(moves)]
    label = {"code": cases.code, "context": "free", "kind": cases.kind.slug, "preset": "", "fingerprint": "0f"}
    progress = {"base": cases.blank, "folded": 0, "log": log, "clock": 5000, "help": [], "finished": None}
    dates = {"startedOn": "2026-03-10", "createdAt": 1, "updatedAt": 2}
    return {"format": 1, "attempt": "a" * 32, "title": "A puzzle"} | label | progress | dates | changed


def save(record, base=0):
    return {"id": uuid4().hex, "base": base, "record": record}


def result(cases, day="2026-03-10", **changed):
    label = {"code": cases.code, "context": "free", "kind": cases.kind.slug, "preset": ""}
    dates = {"startedOn": str(day), "finishedOn": str(day), "finishedAt": 1000}
    solve = {"entries": cases.solution, "clock": 60_000, "assisted": False}
    return {"format": 1, "attempt": uuid4().hex} | label | solve | dates | changed


def log(cases, **changed):
    lines = [[1000 * slot, 0, slot, 0, value] for slot, value in enumerate(cases.solution) if value]
    history = {"base": cases.blank, "folded": 0, "lines": lines, "help": []}
    return {"format": 1, "attempt": uuid4().hex, "code": cases.code} | history | changed


def position(cases, **changed):
    """The blank board."""
    simplest = cases.kind.explain(cases.kind.decode(cases.code), tuple(cases.solution), tuple(cases.blank))
    entries = ".".join(map(str, cases.blank))
    return {"code": cases.code, "entries": entries, "aim": "", "technique": simplest.technique} | changed


def training(cases, **changed):
    label = {"format": 1, "id": uuid4().hex, "source": "review", "kind": cases.kind.slug}
    tries = {next(iter(cases.kind.techniques)): True}
    return label | {"at": 1000, "on": "2026-03-10", "tries": tries, "positions": [position(cases)]} | changed


def other_puzzles(cases, count):
    """What makes each result that of another puzzle, since a second finish of one is a repeat."""
    from puzzles.starter import starter_codes  # Some callers import this module before Django is set up.

    kind = cases.kind
    codes = starter_codes(kind.slug, next(iter(kind.presets)))[:count]
    return [{"code": code, "entries": list(kind.prove(kind.decode(code)).solutions[0])} for code in codes]


def post(client, path, document):
    return client.post(path, document, content_type="application/json")
