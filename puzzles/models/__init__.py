from puzzles.models.bank import Bank
from puzzles.models.daily import Daily
from puzzles.models.drill import Drill
from puzzles.models.heartbeat import WorkerHeartbeat
from puzzles.models.job import ImportLine, Job, Outcome, Upload
from puzzles.models.puzzle import StoredPuzzle
from puzzles.models.report import Report
from puzzles.models.tally import CountedAttempt, DayTally, Tally

__all__ = [
    "Bank",
    "CountedAttempt",
    "Daily",
    "DayTally",
    "Drill",
    "ImportLine",
    "Job",
    "Outcome",
    "Report",
    "StoredPuzzle",
    "Tally",
    "Upload",
    "WorkerHeartbeat",
]
