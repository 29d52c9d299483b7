"""Runs in a child process too, so it uses no model."""

from puzzles.kinds.registry import decode, kind_of
from puzzles.kinds.terms import Proof


def prove_all(codes: list[str]) -> dict[str, Proof]:
    return {code: kind_of(puzzle := decode(code)).prove(puzzle) for code in codes}
