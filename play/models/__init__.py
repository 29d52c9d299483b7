from play.models.saves import Game, Ledger, Result, SolveLog, Stamp, TrainingRecord
from play.models.sets import PuzzleSet

__all__ = ["Game", "Ledger", "PuzzleSet", "Result", "SolveLog", "Stamp", "TrainingRecord"]
