"""Seeded puzzles of every preset. REVIEW_SEEDS=50 in the environment makes the tests that use them search further."""

import os
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random

import pytest

from puzzles.kinds.registry import KINDS, kind_of
from puzzles.starter import starter_codes
from tests.puzzles.kinds.reviewing.rules import rules_of

SEEDS = range(int(os.environ.get("REVIEW_SEEDS", "1")))
PRESETS = [f"{kind.slug}/{preset}" for kind in KINDS.values() for preset in kind.presets]
every_preset = pytest.mark.parametrize("preset", PRESETS)


@dataclass
class Sample:
    puzzle: object

    def __post_init__(self):
        self.kind = kind_of(self.puzzle)
        (self.solution,) = self.kind.prove(self.puzzle).solutions
        self.rules = rules_of(self.puzzle, self.solution)

    @cached_property
    def path(self):
        """Explain's answers in order, as (slot, value, technique)."""
        path, board = [], (0,) * len(self.solution)
        while board != self.solution:
            step = self.kind.explain(self.puzzle, self.solution, board)
            path += [(slot, value, step.technique) for slot, value in step.move]
            board = step.applied_to(board)
        return path


@cache
def sample(preset, seed=0):
    slug, name = preset.split("/")
    kind, random = KINDS[slug], Random(f"{preset} {seed}")
    return Sample(random.choice(kind.versions(kind.decode(random.choice(starter_codes(slug, name))))))


def cases(preset, each):
    """So many seeded generators for each sampled puzzle."""
    for seed in SEEDS:
        for number in range(each):
            yield sample(preset, seed), Random(f"{preset} {seed} {number}")
