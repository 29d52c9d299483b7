"""Each kind's cases, which hold its Python and its JavaScript to the same rules."""

import json
from pathlib import Path

from puzzles.kinds.registry import KINDS


class Cases:
    def __init__(self, file):
        data = json.loads(file.read_text(encoding="utf-8"))
        self.kind = KINDS[file.stem]
        self.puzzle = self.kind.from_json(data["puzzle"])
        self.code = self.kind.encode(self.puzzle)
        self.path = f"/p/{self.code}/"
        self.moves = data["moves"]
        self.blank = [0] * len(self.kind.limits(self.puzzle))
        self.positions = [position | {"entries": self.entries(position["entries"])} for position in data["positions"]]

    def entries(self, values):
        return [values.get(str(slot), 0) for slot in range(len(self.blank))]

    @property
    def solution(self):
        return list(self.kind.prove(self.puzzle).solutions[0])

    @property
    def saved_solution(self):
        """As a browser saves it when no move has used an optional slot."""
        return self.solution[: self.kind.required_slots(self.puzzle)]


CASES = {file.stem: Cases(file) for file in sorted(Path(__file__).parent.glob("*.json"))}
