from play.models.rooms import Participant, Room, RoomGame, RoomStamp
from play.models.saves import Game, Ledger, Result, SolveLog, Stamp, TrainingRecord
from play.models.sets import PuzzleSet, SetReport, SetTally

__all__ = [
    "Game",
    "Ledger",
    "Participant",
    "PuzzleSet",
    "Result",
    "Room",
    "RoomGame",
    "RoomStamp",
    "SetReport",
    "SetTally",
    "SolveLog",
    "Stamp",
    "TrainingRecord",
]
