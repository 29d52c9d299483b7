"""A review as its page shows it, and the summary that the browser keeps of it."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from play.learn.positions import Position
from puzzles.kinds.registry import encode
from puzzles.kinds.reviewing.finds import MOST_GROUNDWORK
from puzzles.kinds.reviewing.review import Retry, Review, TurningPoint
from puzzles.kinds.reviewing.solve import Solve
from puzzles.kinds.teaching import Technique

MOST_STEPS_QUOTED = 3
MOST_HELP_LISTED = 40


@dataclass(frozen=True)
class Card:
    point: TurningPoint
    solve: Solve
    attempt: str

    @property
    def entry(self) -> str:
        solve, entry = self.solve, self.point.entry
        return solve.kind.describe_entry(solve.puzzle, solve.solution, *entry) if entry else ""

    @property
    def technique(self) -> Technique | None:
        return self.solve.kind.techniques.get(self.point.reason.technique) if self.point.reason else None

    @property
    def quoted(self) -> list[str]:
        """The whole reason, if it is short."""
        steps = self.point.reason.steps if self.point.reason else ()
        return [step.text for step in steps] if len(steps) <= MOST_STEPS_QUOTED else []

    @property
    def is_far_ahead(self) -> bool:
        return bool(self.point.reason and self.point.reason.groundwork > MOST_GROUNDWORK)

    @property
    def why_query(self) -> str:
        return "?" + urlencode(Position(encode(self.solve.puzzle), self.point.board, self.point.asked).query())

    @property
    def retry_url(self) -> str:
        if not (retry := self.point.retry):
            return ""
        position = _position(self.solve, retry)
        return reverse("try-again", args=[position.code], query=position.query() | {"from": self.attempt})


def page_context(solve: Solve, review: Review, attempt: str, is_in_a_bank: bool) -> dict[str, Any]:
    kind, is_smooth = solve.kind, all(point.sort == "find" for point in review.points)
    return {
        "kind": kind,
        "is_whole": solve.is_whole,
        "cards": [Card(point, solve, attempt) for point in review.points],
        "is_smooth": is_smooth,
        "had_slips": is_smooth and any(solve.wrong(moment.after) for moment in solve.moments() if moment.answers),
        "techniques": [kind.techniques[slug] for slug in review.grade.techniques],
        "may_need_more": review.grade.level == kind.levels[-1] and not is_in_a_bank,
        "help": [(help, kind.techniques.get(help.technique)) for help in review.help[:MOST_HELP_LISTED]],
        "more_help": max(0, len(review.help) - MOST_HELP_LISTED),
    }


def summary(solve: Solve, review: Review) -> dict[str, Any]:
    """docs/training.md describes it."""
    retries = dict.fromkeys(point.retry for point in review.points if point.sort != "find")
    positions = [_position(solve, retry).as_json(retry.technique) for retry in retries if retry]
    return {"tries": review.tries, "positions": positions}


def _position(solve: Solve, retry: Retry) -> Position:
    return Position(encode(solve.puzzle), retry.board, retry.aim)
